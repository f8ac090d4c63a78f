"""Prolog text: quoting, what its reader must be spared, and its syntax errors in plain words."""

import re
from collections import Counter

from prosa.errors import ProsaError

MAX_BRACKETS = 400
MAX_OPERATORS = 5000
MAX_DIGITS = 100

COMMENT = r"%[^\n]*+|/\*[\s\S]*?\*/"
ESCAPE = r"\\x[0-9a-fA-F]++\\?|\\[0-7]++\\?|\\[\s\S]"
_QUOTED = "|".join(rf"{m}(?:[^{m}\\]++|{ESCAPE}|{m}{m})*+{m}?" for m in "'\"`")
# Digits may come in groups, as in 1_000 and 1 000, and in any base, as in 0xFF and 16'FF.
_DIGIT = rf"_(?:\s++|{COMMENT})*+|\w|[ .](?=\d)"
_LONG_NUMBER = re.compile(rf"\d(?<!\w\d)(?:{_DIGIT}|'){{{MAX_DIGITS}}}")
_TOKEN = re.compile(
    rf"""%[^\n]*+|/\*[\s\S]*?(?:\*/|\Z)
    | (?P<number>0'(?:{ESCAPE}|''|[\s\S])|(?:(?:[12]\d|3[0-6]|[2-9])'(?=\w)|\d)(?:{_DIGIT})*+)
    | (?P<word>\w++) | (?P<quoted>{_QUOTED}) | (?P<open>[(\[{{]) | (?P<close>[)\]}}])
    | (?P<comma>,) | (?P<stop>\.(?=[\s%]|\Z)) | (?P<symbol>[-+*/\\^<>=~:.?@\#&$]++|\S)""",
    re.VERBOSE,
)
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_CAUSES = {
    "end_of_file": "the clause does not end with a full stop",
    "end_of_file_in_quoted": "a quote is not closed",
    "long_string": "a quote is not closed",
    "end_of_file_in_block_comment": "a comment is not closed; end it with */",
    "undefined_char_escape": "write a backslash between quotes twice",
}

Token = re.Match[str]


def quote(text: str, mark: str = "'") -> str:
    """Return any text as a quoted atom on one line, which Prolog reads back as that text."""
    text = text.replace("\\", "\\\\").replace(mark, "\\" + mark)
    if not text.isprintable():
        text = _UNPRINTABLE.sub(lambda match: f"\\x{ord(match[0]):x}\\", text)
    return f"{mark}{text}{mark}"


def excess(text: str) -> ProsaError | None:
    """Return the first thing that Prolog's reader would be slow over, or run out of stack on."""
    brackets = text.count("(") + text.count("[") + text.count("{")
    if len(text) <= MAX_OPERATORS and brackets <= MAX_BRACKETS and not _LONG_NUMBER.search(text):
        return None
    opened: list[int] = []  # For each open bracket, the operators that wait outside it.
    operators, previous = 0, None
    for token in _TOKEN.finditer(text):
        kind, limit = token.lastgroup, ""
        if kind == "open":
            opened.append(operators)
        elif kind == "close" and opened:
            opened.pop()
        elif kind == "comma" and opened:
            operators = opened[-1]
        elif kind == "stop":
            opened, operators = [], 0
        elif kind in ("symbol", "comma") or (kind == "word" and previous not in ("open", "comma")):
            operators += 1
        previous = kind or previous
        if len(opened) > MAX_BRACKETS:
            limit = f"{MAX_BRACKETS} levels of nesting in brackets"
        elif operators > MAX_OPERATORS:
            limit = f"{MAX_OPERATORS} operators in one term"
        elif kind == "number" and len(token[0]) > MAX_DIGITS:
            limit = f"{MAX_DIGITS} digits in a number as written"
        if limit:
            return error_at(f"past the limit of {limit}", text, token.start(), "limit")
    return None


def error_at(message: str, text: str, offset: int, kind: str = "syntax") -> ProsaError:
    """Return an error with the line and column of an offset in some text."""
    error = ProsaError(message, None, text.count("\n", 0, offset) + 1)
    return error.replace(kind=kind, column=offset - text.rfind("\n", 0, offset))


def syntax_cause(cause: str, clause: str, offset: int) -> str | None:
    """Say what is wrong with a clause that Prolog read only up to `offset`, if that is plain."""
    if cause in _CAUSES:
        return _CAUSES[cause]
    tokens = [token for token in _TOKEN.finditer(clause) if token.lastgroup]
    at = next((index for index, token in enumerate(tokens) if token.end() > offset), 0)
    if not at:
        return None
    last, found = tokens[at - 1 : at + 1]
    if (last[0] == "," and found[0] in ",)]") or (last[0] in "([" and found[0] == ","):
        return "there is a comma too many"
    if found.lastgroup == "number" and found.start() < offset:
        return f"{found[0]:.40} is not a number; put it between quotes"
    opened = _still_open(tokens[:at])
    if found.lastgroup in ("close", "stop"):
        return _bracket_cause(tokens, found, opened)
    if cause != "operator_expected":
        return None
    if last.lastgroup == "word" and found[0] == "(":
        return f"remove the space between {last[0]:.40} and its ("
    missing = "a comma" if opened else "a full stop or a comma"
    is_bare = "(" not in clause[found.start() : found.end() + 1] and last.lastgroup != "close"
    hint = "; if this is one text, put it between quotes" if is_bare and opened else ""
    return f"{missing} is missing before {found[0]:.40}{hint}"


def _still_open(tokens: list[Token]) -> list[Token]:
    opened = []
    for token in tokens:
        if token.lastgroup == "open":
            opened.append(token)
        elif token.lastgroup == "close" and opened:
            opened.pop()
    return opened


def _bracket_cause(tokens: list[Token], found: Token, opened: list[Token]) -> str | None:
    if opened and _CLOSERS[opened[-1][0]] == found[0]:
        return f"something is missing before this {found[0]}"
    marks = Counter(token[0] for token in tokens)
    unclosed = {closer: marks[opener] - marks[closer] for opener, closer in _CLOSERS.items()}
    if unclosed.get(found[0], 0) < 0 and max(unclosed.values()) <= 0:
        return f"this {found[0]} closes nothing; remove it, or add the bracket that it should close"
    if not opened:
        return None
    bracket = opened[-1]
    before = bracket.string[max(bracket.start() - 40, 0) : bracket.end()]
    start = re.search(r"\w*[(\[]*.\Z", before)
    return f"a {_CLOSERS[bracket[0]]} is missing, to close {start[0] if start else bracket[0]}"
