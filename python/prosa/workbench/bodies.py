"""The bodies of the API's requests and responses. No request has a place for a file or a rule."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from prosa.descriptions import ALGORITHMS, DOMAINS
from prosa.errors import ProsaError, check_among
from prosa.messages import export
from prosa.messages.tokens import Role
from prosa.realiser import SYSTEMS
from prosa.realiser.sources import FORMATS
from prosa.tables.dates import DATE_ORDERS
from prosa.tables.numbers import NOTATIONS

MAX_SENTENCES = 500
MAX_CANDIDATES = 20
MAX_OBJECTS = 1000
MAX_ROWS = 5000
MAX_ANSWER = 10_000_000
MAX_PRINTED = 50_000


def _choice(choices: tuple[str, ...], description: str) -> Any:
    enum: dict[str, Any] = {"enum": [*choices, None]}
    return Field(None, description=description, json_schema_extra=enum)


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _is_plain(cls, body: Any) -> Any:
        if not isinstance(body, dict):
            raise ValueError("the body must be a JSON object")
        try:
            json.dumps(body, ensure_ascii=False, default=str).encode()
        except (UnicodeError, RecursionError):
            raise ValueError("the body has half of a surrogate pair, or nests too deeply") from None
        for name, value in body.items():
            check_among("field", name, list(cls.model_fields))
            extra: Any = cls.model_fields[name].json_schema_extra
            if extra and value is not None:
                check_among(name, value, extra["enum"][:-1])
        return body


class RealiseRequest(_Request):
    input: str | dict[str, Any] | list[Any] = Field(
        description="Text in `format`, or a sentence or a list of them as /input.schema.json says"
    )
    format: str | None = _choice(FORMATS, "The format of a text; by default pl, which is clauses")
    system: str | None = _choice(SYSTEMS, "What picks the order; by default the server's")
    disabled_rules: list[str] | None = Field(
        None, max_length=100, description="Ordering rules to switch off; by default the server's"
    )
    n_best: int = Field(1, ge=1, le=MAX_CANDIDATES, description="Candidates for each sentence")
    explain: bool = Field(False, description="Add agreement, removed orders, word scores and tree")
    tokenised: bool = Field(False, description="Give syntactic words, with no contractions")


class DescribeRequest(_Request):
    scene: dict[str, Any] | list[Any] = Field(description="A scene, or its objects alone")
    target: str | int | list[str | int] | None = Field(
        None, description="An object's id, or a list of several; by default the scene's"
    )
    domain: str | None = _choice(DOMAINS, "A shipped phrase dictionary; by default it is guessed")
    algorithm: str | None = _choice(ALGORITHMS, "What selects the attributes")
    system: str | None = _choice(SYSTEMS, "What words the description; by default ranked")


class InflectRequest(_Request):
    lemma: str
    tag: str | None = Field(None, description="A UD tag, such as VERB; by default the likeliest")
    features: str | dict[str, str | int] | None = Field(
        None, description="UD features, as in Gender=Fem|Number=Plur; without any, the paradigm"
    )


class FormatRequest(_Request):
    template: str = Field(description="A sentence in Portuguese, with {fields}")
    values: dict[str, Any] = Field({}, description="The value of each field; common to all `rows`")
    rows: list[dict[str, Any]] | None = Field(None, description="Values for many messages")
    escape: str | None = _choice(("html",), "Escape the values, and only them")
    guess_gender: bool = Field(True, description="Let a name tell a person's gender")
    seed: int | str | None = Field(None, description="Vary the choices of wording")
    timezone: str | None = Field(None, description="Where instants are told, as America/Manaus")
    numbers: str | None = _choice(NOTATIONS, "How to read a text such as 1.250")
    dates: str | None = _choice(DATE_ORDERS, "How to read a text such as 03/04/2026")


class ExportRequest(_Request):
    template: str
    to: str | None = _choice(export.FORMATS, "The format; by default icu")
    id: str = Field("message", description="The message's name in Fluent")


class Correction(_Request):
    start: int
    end: int
    field: str = Field(description='What the word agrees with: a, a+b, or "" for nothing')


class Recast(_Request):
    field: str
    role: Role


class LinksRequest(_Request):
    template: str
    correction: Correction | None = Field(None, description="A link to write into the template")
    recast: Recast | None = Field(None, description="A role to write into the template")


class Fault(BaseModel):
    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = Field(default=None, description="Counted in characters, from 1")

    @classmethod
    def of(cls, error: ProsaError) -> "Fault":
        return cls(message=error.message, file=error.file, line=error.line, column=error.column)


class Refusal(BaseModel):
    error: Fault


class WordScore(BaseModel):
    form: str
    log_probability: float
    level: str


class Candidate(BaseModel):
    text: str
    score: float = Field(description="The sum of `parts`")
    parts: dict[str, float]
    words: list[WordScore]


class Agreement(BaseModel):
    word: str
    gender: str
    gender_source: str
    number: str
    number_source: str


class Removal(BaseModel):
    phrase: str
    rule: str
    orders: int
    example: str


class ExplainedWord(BaseModel):
    form: str
    lemma: str
    tag: str
    features: str
    relation: str
    dependents: list["ExplainedWord"]


class Explanation(BaseModel):
    agreement: list[Agreement]
    removed: list[Removal]
    tree: ExplainedWord


class Sentence(BaseModel):
    text: str = Field(description="The best candidate, or nothing after an error")
    line: int | None = Field(description="Where the sentence starts in a text")
    candidates: list[Candidate]
    explanation: Explanation | None
    error: Fault | None
    expected: str | None = Field(description="The `%>` line above the sentence")
    passed: bool


class RealiseResponse(BaseModel):
    text: str = Field(description="A line for each sentence")
    sentences: list[Sentence]
    errors: list[Fault] = Field(description="Every fault, also those outside any sentence")
    error: Fault | None = Field(description="The first fault")
    printed: str = Field(description="What the server's own rules printed meanwhile")


class DescribeResponse(BaseModel):
    text: str
    attributes: dict[str, str]
    unique: bool
    target: str
    landmarks: list[dict[str, Any]]
    confused_with: list[str]
    warnings: list[str]
    clause: str
    targets: list[str] = []
    groups: list[dict[str, Any]] = []


class RowFault(Fault):
    field: str | None
    row: int | None = Field(description="The index in `rows`, from 0")


class FormatResponse(BaseModel):
    text: str = Field(description="The message, or those of all rows with a line feed between them")
    texts: list[str] = Field(description="The message of each row, or nothing after an error")
    errors: list[RowFault]
    error: RowFault | None = Field(description="The first fault")


class ExportResponse(BaseModel):
    text: str


class Token(BaseModel):
    kind: str
    text: str
    start: int = Field(description="An index in the template, in code points")
    end: int
    before: str = Field(description="What parts it from the last token: a space, a bar or nothing")
    field: str | None = Field(description="What it agrees with")
    marked: bool = Field(description="Whether the writer settled that")


class Doubt(BaseModel):
    words: str
    field: str
    reason: str
    start: int
    end: int
    mark: str = Field(description="What to write in their place to keep them as they are")


class LinksResponse(BaseModel):
    template: str = Field(description="The template, with any correction")
    marked: str = Field(description="The template with every link as a mark")
    fields: list[str]
    roles: dict[str, Role] = Field(description="What each printed field holds")
    tokens: list[Token]
    doubts: list[Doubt]
    warnings: list[Fault] = Field(description="Marks that seem to misspell a field")
    previews: list[str]
    preview_error: Fault | None


class InflectResponse(BaseModel):
    tag: str
    form: str | None = None
    paradigm: dict[str, str] | None = None


class Status(BaseModel):
    version: str
    revision: int = Field(description="Grows each time that edited files are loaded")
    files: list[str]
    faults: list[Fault] = Field(description="Why the latest edit is not in use")
    warnings: list[Fault]
    system: str
    systems: list[str]
    untrained_systems: dict[str, str] = Field(
        description="Systems that the server's model lacks, each with the command that trains it"
    )
    rules: dict[str, str]
    disabled_rules: list[str]
    algorithms: list[str]
