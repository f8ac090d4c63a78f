"""`prosa export`: a message, or a JSON file of them, as ICU MessageFormat or Fluent."""

import argparse
import json
import sys

from prosa import files
from prosa.cli.format import template_of
from prosa.errors import ProsaError
from prosa.hosts import catalogues
from prosa.hosts.catalogues import Entry
from prosa.messages import Message
from prosa.messages.export import FORMATS, fluent
from prosa.realiser import Realiser

Key = tuple[str, ...]


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("template", metavar="TEMPLATE", help="the template, its file, or a .json file of many")
    add("--to", choices=FORMATS, help="the format (icu, or fluent if the output is a .ftl file)")
    add("--id", default="message", help="a single template's name in Fluent (message)")
    add("-o", "--output", metavar="FILE", help="write to a file, if every message converts")
    add("--model", metavar="DIR", help="a model from `prosa train`, in place of the default")
    add("--grammar", metavar="FILE", action="append", help="your own Prolog rules; may repeat")
    add("--lexicon", metavar="FILE", action="append", help="your own words; may repeat")


def run(arguments: argparse.Namespace) -> int:
    to = arguments.to or ("fluent" if (arguments.output or "").endswith(".ftl") else "icu")
    text, file = template_of(arguments.template)
    realiser = Realiser(model=arguments.model, grammar=arguments.grammar, lexicon=arguments.lexicon)
    is_catalogue = (file or "").lower().endswith(".json")
    done: dict[Key, str] = {}
    ids: dict[str, Key] = {}
    found = _templates(text, file) if file and is_catalogue else [((), 0, text)]
    for key, line, template in found:
        id = fluent.identifier("-".join(key), "message-", "-") if key else arguments.id
        try:
            if to == "fluent" and ids.setdefault(id, key) != key:
                raise ProsaError(f"{'.'.join(ids[id])} also has the id {id} in Fluent; rename one")
            message = Message(template, realiser)
            done[key] = message.export(to, id=id)
            notes = [ProsaError(f"doubt: {each}", line=each.line) for each in message.doubts]
        except ProsaError as error:
            notes = [error]
        for note in notes:
            said = f"{'.'.join(key)}: {note.message}" if key else note.message
            place = {"file": file or "template", "line": line or note.line or 1}
            print(note.replace(message=said, **place), file=sys.stderr)
    if to == "fluent":
        output = "".join(done.values())
    elif is_catalogue:
        output = json.dumps(_replaced(json.loads(text), done), ensure_ascii=False, indent=2) + "\n"
    else:
        output = done.get((), "") + "\n"
    if not arguments.output:
        print(output, end="")
    elif len(done) == len(found):
        files.write_text(arguments.output, output)
    return int(len(done) < len(found))


def _templates(text: str, file: str) -> list[tuple[Key, int, str]]:
    try:
        entries = [each for each in catalogues.entries(text, file) if isinstance(each, Entry)]
    except ProsaError as error:
        raise error.replace(file=file) from None
    return [(entry.key, entry.line, entry.template) for entry in entries]


def _replaced(node: object, done: dict[Key, str], key: Key = ()) -> object:
    """Return a catalogue of the same shape, in which a message that failed is empty."""
    if isinstance(node, dict):
        return {name: _replaced(each, done, (*key, name)) for name, each in node.items()}
    return done.get(key, "")
