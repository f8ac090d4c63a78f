"""The previews of a project's messages in one file, so that a change in them shows as a diff."""

import difflib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from prosa import files
from prosa.errors import ProsaError

_HEADING = "# What each message gives. `prosa check --snapshot THIS_FILE --update` writes it."

Previews = Mapping[str, Sequence[str]]
"""The texts of each template."""


def changes(snapshot: str, found: Mapping[str, Previews], update: bool) -> str:
    """Return the diff that some files' previews make to a snapshot, and with `update`, make it.

    What it has of other files stays, unless they are gone.
    """
    home = Path(snapshot).resolve().parent
    if not (update or Path(snapshot).exists()):
        raise ProsaError("there is no such snapshot yet; write it with --update", snapshot)
    old = files.read_text(snapshot) if Path(snapshot).exists() else ""
    if old.strip() and not old.startswith(_HEADING[:20]):
        raise ProsaError("this file is not a snapshot; name another", snapshot)
    old_lines = [line.rstrip() for line in old.strip().splitlines()]
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in filter(None, old_lines[1:]):
        if line.startswith(" "):
            lines.append(line)
        else:
            lines = sections.setdefault(line, [])
    sections = {name: lines for name, lines in sections.items() if (home / name).exists()}
    for file, previews in found.items():
        sections[Path(os.path.relpath(Path(file).resolve(), home)).as_posix()] = [
            _line(indent, text)
            for template, texts in previews.items()
            for indent, text in [("  ", template), *(("    ", text) for text in texts)]
        ]
    new = [_HEADING]
    new += [
        each for name, lines in sorted(sections.items()) if lines for each in ("", name, *lines)
    ]
    if update and new != old_lines:
        files.write_text(snapshot, "\n".join([*new, ""]))
    return "\n".join(difflib.unified_diff(old_lines, new, snapshot, "now", lineterm=""))


def _line(indent: str, text: str) -> str:
    return indent + ("\\n".join(text.strip().splitlines()) or "(nothing)")
