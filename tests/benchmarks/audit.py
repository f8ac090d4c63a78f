"""How often `prosa check` raises an alarm on plural pairs, as they are and with one word broken.

Takes a `plurals.jsonl`, or any `.po` and `.mo` files, and prints a row of docs/results/audit.md.
Each alarm on an unbroken pair is printed too, since it may be a translator's real fault.
"""

import argparse
import json
import random
import re
import tempfile
from pathlib import Path

import polib

from prosa.checking.messages import Review
from prosa.hosts.filling import Messages
from prosa.hosts.placeholders import style_of

WORD = re.compile(r"((?<![%\w{()<])[^\W\d_]+(?![\w})>]))")
PARTICIPLE = re.compile(r"(\w+[ai]d)([oa])(s?)")


def pairs_in(file):
    """Each is a source text, and the forms for 1 and for 2."""
    if file.suffix == ".jsonl":
        for case in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            singular = re.sub(r"(?<![\w.,])1(?![\w.,]\w)", "{n}", case["expected"][0], count=1)
            yield "{n}", singular, case["template"]
        return
    for entry in (polib.mofile if file.suffix == ".mo" else polib.pofile)(str(file)):
        forms = list(entry.msgstr_plural.values())
        is_used = forms and all(forms) and not (entry.obsolete or "fuzzy" in entry.flags)
        if (
            is_used
            and style_of(forms[-1])
            and {*forms}.isdisjoint([entry.msgid, entry.msgid_plural])
        ):
            yield f"{entry.msgid} {entry.msgid_plural}", forms[0], forms[-1]


def broken(pair, how, chance):
    """A word that the forms have in different numbers gets the other's, or the other gender."""
    source, *forms = pair
    parts = [WORD.split(form) for form in forms]
    if len(parts[0]) != len(parts[1]):
        return None
    places = [at for at in range(1, len(parts[0]), 2) if parts[0][at] != parts[1][at]]
    side = chance.randrange(2) if how == "gender" else ("singular", "plural").index(how)
    if how == "gender":  # The first may be the noun, or a word that stands for one.
        places = [at for at in places[1:] if PARTICIPLE.fullmatch(parts[side][at])]
    if not places:
        return None
    at = chance.choice(places)
    if how == "gender":
        stem, vowel, ending = PARTICIPLE.fullmatch(parts[side][at]).groups()
        parts[side][at] = stem + {"o": "a", "a": "o"}[vowel] + ending
    else:
        parts[side][at] = parts[1 - side][at]
    return source, *map("".join, parts)


def alarms(pairs, messages):
    """The faults of form that `prosa check` reports for each pair."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "pt_BR.po")
        for source, *forms in pairs:
            entry = polib.POEntry(
                msgid=source, msgid_plural=source, msgstr_plural=dict(enumerate(forms))
            )
            file.write_text(str(entry), encoding="utf-8")
            notes = Review(str(file), messages).notes.values()
            yield [note.message for note in notes if " form is wrong" in note.message]


def share(count, total):
    return f"{count} of {total} ({count / max(total, 1):.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="print the faults that were missed")
    arguments, messages, chance = parser.parse_args(), Messages(), random.Random(1)
    pairs = {tuple(pair[1:]): pair for file in arguments.files for pair in pairs_in(file)}.values()
    found = dict(zip(pairs, alarms(pairs, messages), strict=True))
    print(*(fault for faults in found.values() for fault in faults), sep="\n")
    cells = [share(sum(map(bool, found.values())), len(found))]
    for how in ("singular", "plural", "gender"):
        cases = {new: old for old in pairs if not found[old] and (new := broken(old, how, chance))}
        caught = mended = 0
        for case, faults in zip(cases, alarms(cases, messages), strict=True):
            words = zip(
                *(WORD.findall(" ".join(each[1:]).lower()) for each in (cases[case], case)),
                strict=True,
            )
            [remedy] = (
                f"write “{right}” for “{wrong}”\n" for right, wrong in words if right != wrong
            )
            caught += bool(faults)
            mended += (is_mended := len(faults) == 1 and remedy in faults[0])
            if arguments.misses and not is_mended:
                print(how, case[1:], faults)
        cells.append(f"{share(caught, len(cases))}; {mended} mended")
    print("| Alarms, unbroken | Singular broken | Plural broken | Gender broken |")
    print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
