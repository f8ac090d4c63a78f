"""Results as Markdown tables for people, or as JSON for programs."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

ACRONYMS = {"bleu", "nist", "dist", "masi"}
DECIMALS = 3


@dataclass(frozen=True)
class Table:
    """Rows keyed by column. `name` is the table's key in JSON, and `title` heads it in text."""

    name: str
    title: str
    rows: Sequence[Mapping[str, object]]
    decimals: int | Mapping[str, int] = DECIMALS

    def __str__(self) -> str:
        keys = dict.fromkeys(key for row in self.rows for key in row)
        lines = zip(*map(self._column, keys), strict=True)
        return "\n".join([self.title, "", *(f"| {' | '.join(line)} |" for line in lines)])

    def _column(self, key: str) -> list[str]:
        """The heading, the rule and the cells, padded to one width."""
        places = self.decimals
        if not isinstance(places, int):
            places = places.get(key, DECIMALS)
        values = [_defined(row.get(key)) for row in self.rows]
        name = " ".join(word.upper() if word in ACRONYMS else word for word in key.split("_"))
        heading = name[:1].upper() + name[1:]
        cells = [_cell(value, places) for value in values]
        width = max(3, len(heading), *map(len, cells))
        if any(isinstance(value, int | float) for value in values):
            return [heading.rjust(width), ":".rjust(width, "-"), *(c.rjust(width) for c in cells)]
        return [heading.ljust(width), "-" * width, *(cell.ljust(width) for cell in cells)]


def report(tables: Iterable[Table], as_json: bool = False) -> str:
    """The tables as text, or as one JSON object from each table's name to its rows."""
    if not as_json:
        return "\n\n".join(map(str, tables))
    rows = {
        table.name: [{key: _defined(value) for key, value in row.items()} for row in table.rows]
        for table in tables
    }
    return json.dumps(rows, ensure_ascii=False, indent=2)


def _defined(value: object) -> object:
    """JSON has no NaN."""
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _cell(value: object, places: int) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.{places}f}"
        case int():
            return f"{value:,}"
        case list() | tuple():
            return ", ".join(_cell(item, places) for item in value)
    return str(value)
