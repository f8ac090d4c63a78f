"""Messages over HTTP: filling one, and laying out its links for a writer to correct."""

import html
import re
from collections.abc import Iterator
from typing import Any

from starlette.exceptions import HTTPException

from prosa.errors import ProsaError, check_among, suggestion
from prosa.messages import Link, Message, Token, notation
from prosa.workbench import bodies
from prosa.workbench.bench import Version
from prosa.workbench.bodies import MAX_ANSWER, MAX_ROWS, Fault

_LINKABLE = ("word", "field")


def formatted(body: bodies.FormatRequest, version: Version) -> bodies.FormatResponse:
    """Return the text of each row. One that fails leaves "" and its error."""
    if len(body.rows or ()) > MAX_ROWS:
        raise HTTPException(413, f"the request is past the limit of {MAX_ROWS} rows")
    escape = html.escape if body.escape else None
    options = body.model_dump(include={"guess_gender", "seed", "timezone"})
    message = version.message(body.template, escape=escape, **options)
    rows = [body.values | row for row in ([{}] if body.rows is None else body.rows)]
    settings: Any = body.model_dump(include={"numbers", "dates"})
    texts, errors, size = [], [], 0
    for index, text in enumerate(message.format_many(rows, "return", **settings)):
        if isinstance(text, ProsaError):
            field, number = getattr(text, "field", None), index if body.rows else None
            errors.append(bodies.RowFault(message=text.message, field=field, row=number))
        texts.append(text if isinstance(text, str) else "")
        if (size := size + len(texts[-1])) > MAX_ANSWER:
            raise HTTPException(413, f"the answer is past the limit of {MAX_ANSWER} characters")
    return bodies.FormatResponse(
        text="\n".join(texts), texts=texts, errors=errors, error=next(iter(errors), None)
    )


def links(body: bodies.LinksRequest, version: Version) -> bodies.LinksResponse:
    """Return what Prosa makes of a template, after any correction."""
    message = version.message(body.template)
    if change := body.correction:
        spans = [(each.start, each.end) for each in _pieces(message) if each.kind in _LINKABLE]
        starts, ends = {start for start, _ in spans}, {end for _, end in spans}
        if not (change.start in starts and change.end in ends and change.start < change.end):
            raise ProsaError("a correction takes the start and the end of a word in `tokens`")
        choices = [choice.name for choice in notation.read(body.template).choices]
        for field in change.field.split("+") if change.field else ():
            check_among("field", field, [*message.fields, *choices])
        message = version.message(message.relinked(change.start, change.end, change.field))
    if body.recast:
        message = version.message(message.recast(body.recast.field, body.recast.role))
    try:
        previews, fault = message.preview(), None
    except ProsaError as error:  # The links are still worth seeing.
        previews, fault = [], Fault.of(error)
    return bodies.LinksResponse(
        template=message.template,
        marked=message.marked,
        fields=list(message.fields),
        roles=message.roles,
        tokens=list(_pieces(message)),
        doubts=[bodies.Doubt.model_validate(each, from_attributes=True) for each in message.doubts],
        warnings=[Fault.of(each) for each in _misspelt(message.template)],
        previews=previews,
        preview_error=fault,
    )


def _misspelt(template: str) -> Iterator[ProsaError]:
    """A mark may name a field that is not printed, but one so like a printed field is a slip."""
    read = notation.read(template)
    printed = [field.path.name for field in read.fields]
    for name, at in {target.path.name: target.start for target in read.targets}.items():
        if name not in printed and (hint := suggestion(name, printed)):
            yield notation.placed(ProsaError(f"{{{name}}} is not printed{hint}"), template, at + 1)


def _pieces(message: Message) -> Iterator[bodies.Token]:
    """Yield the tokens, each word with the field that a mark or the parser links it to."""
    template, end = message.template, 0
    inferred = {link.start: link for link in message.links}
    marks = notation.read(template).marks  # An inner mark comes before the one around it.
    for whole in message.tokens:
        for token in _parts(whole, template, inferred):
            field, mark = None, None
            if token.kind in _LINKABLE:
                mark = next((m for m in marks if m.start < token.start < m.end), None)
                link = inferred.get(token.start)
                field = mark.field or None if mark else link and link.field
            gap, end = template[end : token.start], token.end
            yield bodies.Token(
                kind=token.kind,
                text=token.text,
                start=token.start,
                end=token.end,
                before=" | " if "|" in gap else " " * bool(re.search(r"\s", gap)),
                field=field or None,
                marked=mark is not None,
            )


def _parts(token: Token, template: str, inferred: dict[int, Link]) -> Iterator[Token]:
    """The pronoun of *pague-o* has a link of its own, so a word parts at its hyphens."""
    link = inferred.get(token.start)
    if token.kind != "word" or "-" not in token.text or (link and link.end >= token.end):
        yield token
        return
    at = token.start
    for part in re.split(r"(-)", token.text):
        start = template.find(part, at, token.end)
        if part and start >= 0:
            at = start + len(part)
            yield Token("punctuation" if part == "-" else "word", part, start, at)
