"""`prosa check`: every fault of some files, and the sentences whose output has changed.

A file named alone is read as data, and its kind is guessed. A grammar is code, so it runs only
after `--grammar`. No sentence is realised while a lexicon or a grammar has faults.
"""

import argparse
from collections import Counter
from pathlib import Path

from prosa.checking import expectations, faults, sites
from prosa.checking.expectations import Case
from prosa.cli import check_messages, realiser_options, table_options
from prosa.errors import ProsaError
from prosa.files import read_text, write_text
from prosa.hosts.filling import Messages
from prosa.realiser import Realiser, sources
from prosa.words import dictionaries

_NOT_RUN = "this is a grammar, which is code; to run it, write --grammar before its name"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="inputs, lexicons, dictionaries, templates, catalogues, .py, .docx, folders",
    )
    add("--domain", metavar="FILE", action="append", help="a phrase dictionary; may repeat")
    add("--update", action="store_true", help="write the present output as the expected one")
    check_messages.add_options(parser)
    realiser_options.add_options(parser)
    table_options.add_options(parser, output=False)


@dictionaries.unwarned()
def run(arguments: argparse.Namespace) -> int:
    if not (arguments.files or arguments.grammar or arguments.lexicon or arguments.domain):
        arguments.refuse_usage("name at least one file to check")
    table_options.check_usage(arguments)
    if arguments.update and "-" in arguments.files:
        arguments.refuse_usage("--update needs a file, not standard input")
    named: dict[faults.Kind, list[str]] = {"input": [], "lexicon": [], "grammar": [], "phrases": []}
    with_messages: list[str] = []
    for file in arguments.files:
        if Path(file).is_dir():
            with_messages += sites.files_in(file)
        elif sites.has_messages(file):
            with_messages.append(file)
        else:
            named[faults.kind_of(file)].append(file)
    arguments.lexicon = [*(arguments.lexicon or ()), *named["lexicon"]]
    grammars, domains = arguments.grammar or [], [*(arguments.domain or ()), *named["phrases"]]

    found = [ProsaError(_NOT_RUN, file) for file in named["grammar"]]
    found += faults.extension_faults(arguments.lexicon, grammars)
    realiser = None if found else realiser_options.realiser(arguments)
    if realiser and (failures := faults.trial_faults(realiser, grammars)):
        realiser, found = None, failures
    if realiser:
        found += [*realiser.grammar.warnings, *faults.skipped_lines(arguments.lexicon)]
    found += [fault for file in domains for fault in faults.phrase_faults(file)]
    for fault in found:
        print(fault)

    tally = Counter(fault=len(found))
    if realiser:
        for file in named["input"]:
            tally += _check_input(file, realiser, arguments)
        tally += check_messages.check(with_messages, Messages(realiser), arguments)
    elif named["input"] or with_messages:
        print("The sentences were not run, because the lexicon or the grammar has faults.")
    count = len([*named["input"], *named["grammar"], *arguments.lexicon, *grammars, *domains])
    outcome = "was updated" if arguments.update else "differs; --update accepts the changes"
    snapshot = f"; the snapshot {outcome}" * tally["snapshot"]
    print(_summary(count + len(with_messages), tally) + snapshot)
    changed = tally["changed"] or (tally["snapshot"] and not arguments.update)
    return int(bool(tally["fault"] or changed or (arguments.strict and tally["doubt"])))


def _check_input(file: str, realiser: Realiser, arguments: argparse.Namespace) -> Counter[str]:
    try:
        text = read_text(file)
        cases = _cases(text, file, realiser, arguments)
    except ProsaError as error:
        print(error)
        return Counter(fault=1)
    updating = arguments.update and sources.format_of(file) == "pl"
    # A faulty definition fails each sentence that uses it, and once is enough to say so.
    for report in dict.fromkeys(str(case) for case in cases if not case.passed):
        print(report)
    if updating and (new := expectations.updated(text, cases)) != text:
        write_text(file, new, "\r\n" if b"\r\n" in Path(file).read_bytes() else "\n")
    return Counter(_verdict(case, updating) for case in cases)


def _cases(text: str, file: str, realiser: Realiser, arguments: argparse.Namespace) -> list[Case]:
    name = "<stdin>" if file == "-" else file
    requests = list(sources.read(text, name, sources.format_of(file)))
    if not requests:
        raise ProsaError("there is nothing to check in this file", name)
    if arguments.data:
        template, table = table_options.template_and_table(requests, arguments)
        requests = list(template.fill_table(table))
    return expectations.cases(text, name, requests, realiser.results(requests))


def _verdict(case: Case, updating: bool) -> str:
    if case.passed and case.expectation:
        return "as expected"
    if case.error:
        return "fault"
    if updating:
        return "updated"
    return "changed" if case.expectation else "with no expectation"


def _summary(files: int, tally: Counter[str]) -> str:
    verdicts = ("as expected", "changed", "updated", "with no expectation")
    counts = [f"{tally[verdict]} {verdict}" for verdict in verdicts if tally[verdict]]
    sentences = f"; sentences: {', '.join(counts)}" if counts else ""
    if tally["message"]:
        marked = f", {tally['marked']} marked" if tally["marked"] else ""
        doubts = _counted(tally["doubt"], "doubt")
        sentences += f"; {_counted(tally['message'], 'message')}, {doubts}{marked}"
    if tally["need"]:
        sentences += f"; Prosa is needed in {_counted(tally['need'], 'string')}"
    return f"{_counted(files, 'file')}, {_counted(tally['fault'], 'fault')}{sentences}"


def _counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
