"""What the network is told of a word, and how a lemma becomes a label."""

import re

ROOT, END = "<root>", "<end>"
BLANK = "<blank>"
"""Opens the form of a template's field."""

_QUOTES = str.maketrans(
    dict.fromkeys("“”«»", '"') | dict.fromkeys("‘’", "'") | {"–": "-", "—": "-"}
)


def field_form(name: str, spec: str = "") -> str:
    """A field as a word: the blank, the spec of its role if that is known, and its name's words."""
    words = re.findall(r"[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*", name)
    return " ".join([BLANK, spec, *(words or [""])]).lower()


def is_field(form: str) -> bool:
    return form.startswith(BLANK)


def key(form: str) -> str:
    """The form without the differences that do not matter to syntax."""
    if is_field(form):
        return form.rpartition(" ")[2]
    return _plain(form).lower() if form != "1" else form


def traits(form: str) -> list[str]:
    """The word itself, then its shape, its start and its endings."""
    word = key(form)
    if form in (ROOT, END):
        return [f"w {word}", *[""] * 7]
    if is_field(form):
        _, spec, first, *_ = form.split(" ")
        name = [f"n {word}", f"f {first}", f"b {first[:4]}", f"e {word[-3:]}"]
        return [f"w {BLANK}", f"r {spec}", *name, "", ""]
    shape = "".join("X" if c.isupper() else "x" if c.isalpha() else c for c in _plain(form))
    shape = re.sub(r"(.)\1+", r"\1\1", shape)[:6]
    return [f"w {word}", f"s {shape}", f"p {word[:3]}", *(f"{n} {word[-n:]}" for n in range(1, 6))]


def lemma_rule(form: str, lemma: str) -> str:
    """The ending to cut and the one to add, with a tab between. A bare `=` keeps the form."""
    if lemma == form != form.lower():
        return "="
    form, lemma = form.lower(), lemma.lower()
    stem = max(n for n in range(len(form) + 1) if lemma.startswith(form[:n]))
    return f"{form[stem:]}\t{lemma[stem:]}"


def lemma_by(rule: str, form: str) -> str | None:
    """The lemma that a rule gives, if it applies."""
    if rule == "=":
        return form
    cut, added = rule.split("\t")
    return (form.lower().removesuffix(cut) + added or None) if form.lower().endswith(cut) else None


def _plain(form: str) -> str:
    return re.sub(r"\d", "0", form.translate(_QUOTES))
