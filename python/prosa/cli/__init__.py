"""The `prosa` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import errno
import importlib
import os
import signal
import sys
from collections.abc import Sequence

from prosa.cli import process
from prosa.errors import ProsaError

_COMMANDS = {
    "format": "fill a message: a template in Portuguese, which is kept in agreement",
    "export": "write messages as ICU MessageFormat or Fluent, for clients that have no Prosa",
    "realise": "turn clauses, JSON or dependency trees into text",
    "describe": "say a noun phrase that singles out an object of a scene",
    "inflect": "inflect a word, or print its paradigm",
    "parse": "turn text into dependency trees, as CoNLL-U",
    "check": "find faults in templates, catalogues, inputs and grammars; run %%> lines",
    "serve": "run the workbench and the HTTP API",
    "train": "train a whole model from corpora",
    "tune": "tune the weights of the ranked system on development data",
    "corpus": "convert and correct corpora",
    "corpus convert": "turn CoNLL-U into clauses or factored text",
    "corpus correct": "apply a list of tag corrections to a corpus",
    "lm": "train and use single language models",
    "lm train": "train a factored language model",
    "lm score": "score sentences",
    "lm perplexity": "measure perplexity on a corpus",
    "lm export": "write a word model as ARPA",
    "evaluate": "run the experiments",
    "evaluate headlines": "compare the systems on headlines",
    "evaluate messages": "score the links that messages infer",
    "evaluate trees": "score realisation from dependency trees",
    "evaluate coverage": "measure how much of a treebank clauses can say",
    "evaluate selection": "compare the attribute selection algorithms",
    "evaluate descriptions": "score descriptions against people's",
    "evaluate morphology": "score inflection against a treebank or a dictionary",
    "evaluate names": "score the articles of proper names against a treebank",
}
_GROUPS = {name.split()[0] for name in _COMMANDS if " " in name}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    process.prepare_streams()
    # The matrices are too small to gain from threads, which would compete with --jobs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["realize"]:
        words[0] = "realise"
    try:
        arguments = _parser(words).parse_args(words)
        with process.unwinding_when_terminated():
            status: int = arguments.run(arguments)
        sys.stdout.flush()
    except ProsaError as error:
        print(error if error.file else f"prosa: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except OSError as error:
        cause = "standard output is closed" if error.errno == errno.EBADF else error.strerror
        print(f"{error.filename or 'prosa'}: {cause or error}", file=sys.stderr)
        return 1
    finally:
        process.drop_unwritable_output()
    return status


def _parser(words: list[str]) -> argparse.ArgumentParser:
    """List every command, but import only the one that was asked for."""
    from prosa import __version__

    parser = argparse.ArgumentParser(
        prog="prosa", description="Turn meaning into Brazilian Portuguese."
    )
    parser.add_argument("--version", action="version", version=f"prosa {__version__}")
    groups = {"": parser.add_subparsers(required=True, metavar="COMMAND")}
    for name, summary in _COMMANDS.items():
        group, _, last = name.rpartition(" ")
        description = summary.replace("%%", "%")
        command = groups[group].add_parser(last, help=summary, description=description)
        if name in _GROUPS:
            groups[name] = command.add_subparsers(required=True, metavar="COMMAND")
        elif words[: len(name.split())] == name.split():
            module = importlib.import_module(f"{__name__}.{name.replace(' ', '_')}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser
