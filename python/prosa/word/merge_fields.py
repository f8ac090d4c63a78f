"""Word's own merge fields, rewritten as the fields of a message.

As in Word, one that is empty prints nothing. An IF, a mask or a change of case is computed apart.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement

from prosa.errors import ProsaError
from prosa.messages import compose
from prosa.tables.numbers import readings
from prosa.tables.workbooks.formats import masked

Cells = Callable[[str], str]
"""The text of a row's cell, by its field's name."""
Computed = dict[str, Callable[[Cells], str]]

_SIMPLE, _MARK, _CODE, _TEXT = map(qn, ("w:fldSimple", "w:fldChar", "w:instrText", "w:t"))
_WORDS = re.compile(r'["“]([^"”]*)["”]|(<>|[<>]=?|=|\\.|[^\s"“<>=\\]+)')
_INNER = re.compile("\0([0-9]+)\0")
_NEEDS_WORD = {"NEXT", "NEXTIF", "SKIPIF", "GREETINGLINE", "ADDRESSBLOCK", "MERGEREC", "MERGESEQ"}
_TESTS = {"=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_CASES = {"upper": str.upper, "lower": str.lower, "caps": str.title, "firstcap": str.capitalize}
_STYLES = {"cardtext": "words", "dollartext": "money,words", "ordtext": "ordinal,words"}
# The first pattern that a picture of a date has gives its spec.
_DATES = {
    "dddd.*MM": "full",
    "dddd": "weekday",
    "d.*MMM.*[ya]{2}": "date",
    "d.*MMM": "day_month",
    "MMM.*[ya]{2}": "month_year",
    "d.*M.*[ya]{2}": "numeric",
    "^[Hh]+.mm": "time",
}


@dataclass
class _Field:
    """In `code`, the number of each inner field stands between two NULs."""

    elements: list[Any] = field(default_factory=list)
    code: str = ""
    inner: list["_Field"] = field(default_factory=list)
    has_result: bool = False

    @property
    def words(self) -> list[str]:
        return [quoted or bare for quoted, bare in _WORDS.findall(self.code)] + [""] * 6

    @property
    def merges(self) -> bool:
        return self.words[0].upper() in {"MERGEFIELD", *_NEEDS_WORD} or any(
            each.merges for each in self.inner
        )


class _Merged(NamedTuple):
    name: str
    specs: str = ""
    change: Callable[[str], str] | None = None
    before: str = ""
    after: str = ""


def rewrite(tree: Any, computed: Computed) -> None:
    """Put a message's field in the place of each merge field, in the format of its result."""
    for simple in list(tree.iter(_SIMPLE)):
        if _Field(code=simple.get(qn("w:instr"), "")).merges:
            _expand(simple)
    stack: list[_Field] = []
    for element in list(tree.iter(_MARK, _CODE, _TEXT)):
        kind = element.get(qn("w:fldCharType"))
        stack += [_Field()] * (kind == "begin")
        if not stack:
            continue
        stack[0].elements.append(element)
        if kind == "end" and (ended := stack.pop()):
            if stack and not stack[-1].has_result:
                stack[-1].code += f"\0{len(stack[-1].inner)}\0"
                stack[-1].inner.append(ended)
            elif not stack and ended.merges:
                _replace(ended, computed)
            elif ended.merges:
                raise _unsupported(stack[-1])
        elif not stack[-1].has_result:
            stack[-1].code += element.text or ""
            stack[-1].has_result = kind == "separate"


def _expand(simple: Any) -> None:
    """A simple field becomes one that has marks for its start, its result and its end."""
    first, last = OxmlElement("w:r"), OxmlElement("w:r")
    for run, kind in ((first, "begin"), (first, "separate"), (last, "end")):
        run.append(OxmlElement("w:fldChar", {qn("w:fldCharType"): kind}))
    first.insert(1, OxmlElement("w:instrText"))
    first[1].text = simple.get(qn("w:instr"))
    for each in (first, *simple, last):
        simple.addprevious(each)
    simple.getparent().remove(simple)


def _replace(found: _Field, computed: Computed) -> None:
    if len({next(each.iterancestors(qn("w:p"))) for each in found.elements}) > 1:
        raise _unsupported(found)
    is_plain = found.words[0].upper() == "MERGEFIELD"
    name, specs, change, before, after = _merged(found) if is_plain else _Merged("IF", "text")
    if change or not is_plain:
        name = f"{name} #{len(computed) + 1}"
        computed[name] = _reckoning(found)
    kept = next((each for each in found.elements if each.tag == _TEXT), found.elements[0])
    kept.addnext(text := OxmlElement("w:t"))
    text.text = f"^?[{compose([before, (name, specs), after], marks=False)}]"
    for each in found.elements:
        each.getparent().remove(each)


def _merged(found: _Field) -> _Merged:
    _, name, *switches = found.words
    merged = _Merged(re.sub(r"\W", "_", name))
    for switch, argument in pairwise(switches):
        if switch in ("\\b", "\\f"):
            side = "before" if switch == "\\b" else "after"
            merged = merged._replace(**{side: argument})  # type: ignore[arg-type]
        elif switch == "\\*":
            change, specs = _CASES.get(argument.lower()), _STYLES.get(argument.lower())
            merged = merged._replace(change=change or merged.change, specs=specs or merged.specs)
        elif switch == "\\@":
            specs = next((spec for each, spec in _DATES.items() if re.search(each, argument)), None)
            if not specs:
                raise _unsupported(found)
            merged = merged._replace(specs=specs)
        elif switch == "\\#":
            merged = _with_picture(merged, argument.split(";")[0].replace("'", ""))
    return merged


def _with_picture(merged: _Merged, picture: str) -> _Merged:
    """A picture such as `R$ #.##0,00` is an amount, and one such as `00000-000` is a code."""
    before, digits, after = re.split("([0#](?:.*[0#])?|$)", picture, maxsplit=1)
    if not re.fullmatch(r"(#[#.,]*)?[0#]([.,][0#]+)?", digits):
        return merged._replace(specs="text", change=partial(_code, picture))
    places = len((re.findall("[.,](0+#*)$", digits) or [""])[0])
    if "R$" in before:
        return merged._replace(specs=f"money=BRL,decimals={places}")
    around = {"before": merged.before + before, "after": after + merged.after}
    return merged._replace(specs=f"decimals={places}", **around)  # type: ignore[arg-type]


def _code(picture: str, cell: str) -> str:
    return masked(picture, cell) if cell.isdecimal() else cell


def _reckoning(found: _Field) -> Callable[[Cells], str]:
    """Return what gives the text of a MERGEFIELD or of an IF, as Word would."""
    kind, left, sign, right, then, otherwise, *_ = found.words
    if kind.upper() == "MERGEFIELD" and (merged := _merged(found)).specs in ("", "text"):
        return lambda cells: (merged.change or str)(cells(merged.name))
    if kind.upper() != "IF" or sign not in _TESTS or re.search("[*?]", right):
        raise _unsupported(found)
    inner, test = list(map(_reckoning, found.inner)), getattr(operator, _TESTS[sign])

    def reckon(cells: Cells) -> str:
        def filled(text: str) -> str:
            return _INNER.sub(lambda match: inner[int(match[1])](cells), text)

        sides = filled(left), filled(right)
        numbers = [number for side in sides for number in [*readings(side).values()][:1]]
        chosen = then if test(*(numbers if len(numbers) == 2 else sides)) else otherwise
        return "" if chosen == "\\*" else filled(chosen)

    return reckon


def _unsupported(found: _Field) -> ProsaError:
    code = " ".join(_INNER.sub("…", found.code).split())
    return ProsaError(f"Prosa does not fill Word's field {code:.80}; write it with {{fields}}")
