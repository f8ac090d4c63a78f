"""Numbers, amounts and times, read back from their text."""

import re
from decimal import Decimal

from prosa.lab.conversion.ledger import Ledger, atom, options
from prosa.lab.corpus.nodes import LinkedWord
from prosa.parsing.tables import table

_DIGITS = re.compile(r"(0|[1-9][0-9]{0,2}(\.[0-9]{3}){0,4})(,(?P<decimals>[0-9]{1,6}))?")
_LABEL = re.compile(r"[1-9][0-9]{0,8}")
_ORDINAL = re.compile(r"([1-9][0-9]{0,2})[ºª°]")
_TIME = re.compile(r"([01]?[0-9]|2[0-3])h([0-5][0-9])?")


def join_values(ledger: Ledger) -> None:
    """Make one node of each value, such as *cerca de R$ 4,5 milhões*, with its item as `value`."""
    for node in ledger.nodes[1:]:
        if node not in ledger.unstated or node.tag in ("PUNCT", "PROPN"):
            continue
        if match := _ORDINAL.fullmatch(node.form):
            node.value = f"ordinal({match[1]}, digits)"
        elif match := _TIME.fullmatch(node.form):
            node.value = f"time({int(match[1])}, {int(match[2] or 0)})"
        elif node.tag == "NUM" and not _in_name(node):
            _join_number(ledger, node)


def _in_name(node: LinkedWord) -> bool:
    return node.is_a("flat") and node.head is not None and node.head.tag == "PROPN"


def _join_number(ledger: Ledger, number: LinkedWord) -> None:
    digits = _DIGITS.fullmatch(number.form)
    if not digits and number.form.lower() not in table("numbers"):
        if _LABEL.fullmatch(number.form):
            number.value = f"numeral({number.form})"
        return
    words, kind, unit, settings = [number], "count", "", []
    if digits:
        amount = Decimal(number.form.replace(".", "").replace(",", "."))
    else:
        amount, settings = Decimal(table("numbers")[number.form.lower()]), ["words"]
    before, after = ledger.nodes[number.id - 1], ledger.nodes[number.id + 1 :]
    if after and (power := table("scales").get(after[0].form.lower())):
        amount, words = amount.scaleb(power), [*words, after.pop(0)]
        settings += ["scaled"] * bool(digits)
    places = len(digits["decimals"] or "") if digits else 0
    if digits and (code := table("currencies").get(before.form)):
        kind, words = "money", [before, *words]
        settings += [f"currency({atom(code)})"] * (code != "BRL")
    elif digits and after and after[0].form == "%":
        kind, words = "percent", [*words, after[0]]
    elif digits and after and after[0].form in table("units") and after[0].tag != "ADP":
        kind, unit, words = "measure", f", {atom(after[0].form)}", [*words, after[0]]
    if places > 1 or number.form.endswith(",0") or (kind == "money" and "scaled" not in settings):
        settings.append(f"decimals({places})")
    if any(word not in ledger.unstated for word in words):
        return
    top = _merged(ledger, words)
    if bound := _bound(ledger, top, words[0].id):
        settings.append(f"adv({atom(ledger.take_text(bound.subtree()).lower())})")
        for word in list(bound.subtree()):
            word.hang(top, "value")
    top.tag = "NUM"
    if kind == "count" and not settings and not top.is_a("nummod") and _names(top):
        top.value = f"numeral({amount:f})"
    else:
        top.value = f"{kind}({amount.normalize():f}{unit}{options(settings)})"


def _bound(ledger: Ledger, number: LinkedWord, start: int) -> LinkedWord | None:
    """The adverb just before a number: *cerca de*, *pouco mais de*, *até*."""
    counted = number.head.children if number.head and number.is_a("nummod") else []
    for node in (*number.children, *counted):
        words = list(node.subtree())
        if max(word.id for word in words) != start - 1 or node not in ledger.unstated:
            continue
        if node.is_a("advmod") and all(word.is_a("advmod", "fixed") for word in words):
            is_listed = ledger.text(words).lower() in table("bounds")
            return node if node.head is number or is_listed else None
        after_preposition = ledger.nodes[node.id - 1].tag == "ADP"
        if after_preposition and node.lemma.lower() in table("bounding_prepositions"):
            return node
    return None


def _names(number: LinkedWord) -> bool:
    """*o dia 18* and *em 2 de maio* count nothing."""
    return bool(_LABEL.fullmatch(number.form)) and not number.is_a("nsubj", "obj", "conj")


def _merged(ledger: Ledger, words: list[LinkedWord]) -> LinkedWord:
    """The highest of the words stands for all, and the others stay only to mark its span."""
    top = max(words, key=lambda word: sum(below in words for below in word.subtree()))
    for word in words:
        if word is not top:
            for child in list(word.children):
                if child not in words:
                    child.hang(top, child.relation)
            word.hang(top, "value")
            ledger.take(word)
    return top
