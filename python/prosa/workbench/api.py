"""The HTTP API, and the page that uses it."""

import json
from collections.abc import Callable, Coroutine, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from prosa import __version__
from prosa.checking import expectations
from prosa.descriptions import ALGORITHMS, Scene
from prosa.errors import ProsaError
from prosa.grammar import printed_by_rules
from prosa.inputs import specs
from prosa.inputs.schema import json_schema
from prosa.realiser import SYSTEMS, sources
from prosa.realiser.explanations import as_json
from prosa.workbench import bodies, formatting
from prosa.workbench.bench import Bench, Version
from prosa.workbench.bodies import MAX_OBJECTS, MAX_PRINTED, MAX_SENTENCES, Fault
from prosa.workbench.guard import Guard, refusal

_STATIC = Path(__file__).with_name("static")
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": bodies.Refusal, "description": description}
    for status, description in {
        400: "The body is not valid JSON",
        413: "The request is past a limit",
        415: "The body is not declared to be JSON",
        422: "The input has a fault",
    }.items()
}


class _ExactRequest(Request):
    async def json(self) -> Any:
        return json.loads(await self.body(), parse_float=Decimal)


class _ExactRoute(APIRoute):
    """Reads a number's every digit, of which a float would keep about 15."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            return await handler(_ExactRequest(request.scope, request.receive))

        return handle


def application(bench: Bench, local: bool = True) -> FastAPI:
    """Return the server. One that is `local` answers only to the names of this machine."""
    # FastAPI's own documentation pages would load scripts from outside.
    app = FastAPI(title="Prosa", version=__version__, docs_url=None, redoc_url=None)
    app.router.route_class = _ExactRoute
    app.add_middleware(Guard, local=local)
    app.mount("/static", StaticFiles(directory=_STATIC))
    for kind in (ProsaError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _refuse)

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    @app.get("/input.schema.json")
    def input_schema() -> dict[str, Any]:
        """The JSON Schema of a sentence."""
        return json_schema()

    @app.post("/api/realise", responses=_REFUSALS)
    def realise(body: bodies.RealiseRequest, response: Response) -> bodies.RealiseResponse:
        """Turn sentences into text. If one fails, the status is 422, and the others still come."""
        with bench.use() as state:
            answer = _realised(body, state.version)
        if answer.error:
            response.status_code = 422
        return answer

    @app.post("/api/format", responses=_REFUSALS)
    def format(body: bodies.FormatRequest, response: Response) -> bodies.FormatResponse:
        """Fill a message. If a row fails, the status is 422, and the others still come."""
        with bench.use() as state:
            answer = formatting.formatted(body, state.version)
        if answer.error:
            response.status_code = 422
        return answer

    @app.post("/api/links", responses=_REFUSALS)
    def links(body: bodies.LinksRequest) -> bodies.LinksResponse:
        """Show which words of a message agree with which field, with doubts and previews."""
        with bench.use() as state:
            return formatting.links(body, state.version)

    @app.post("/api/export", responses=_REFUSALS)
    def export(body: bodies.ExportRequest) -> bodies.ExportResponse:
        """Write a message's branches for a client that has no Prosa."""
        with bench.use() as state:
            message = state.version.message(body.template)
            return bodies.ExportResponse(text=message.export(body.to or "icu", id=body.id))

    @app.post("/api/describe", responses=_REFUSALS, response_model_exclude_unset=True)
    def describe(body: bodies.DescribeRequest) -> bodies.DescribeResponse:
        """Say a noun phrase that singles out an object of a scene."""
        scene = Scene.from_dict(body.scene)
        if len(scene.objects) > MAX_OBJECTS:
            raise HTTPException(413, f"the scene is past the limit of {MAX_OBJECTS} objects")
        with bench.use() as state:
            describer = state.version.describer(
                body.domain, body.algorithm, body.system or "ranked"
            )
            return bodies.DescribeResponse(**describer.describe(scene, body.target).to_dict())

    @app.post("/api/inflect", responses=_REFUSALS, response_model_exclude_none=True)
    def inflect(body: bodies.InflectRequest) -> bodies.InflectResponse:
        """Give one form of a word, or all of them."""
        with bench.use() as state:
            inflector = state.version.inflector
            tag = (body.tag or inflector.likeliest_tag(body.lemma)).upper()
            if body.features is None:
                return bodies.InflectResponse(tag=tag, paradigm=inflector.paradigm(body.lemma, tag))
            form = inflector.inflect(body.lemma, tag, body.features)
            return bodies.InflectResponse(tag=tag, form=form)

    @app.get("/api/status")
    def status() -> bodies.Status:
        """The server's choices, and the state of its grammar and lexicon files."""
        with bench.use() as state:
            return bodies.Status(
                version=__version__,
                revision=state.number,
                files=bench.files,
                faults=[Fault.of(fault) for fault in state.faults],
                warnings=[Fault.of(fault) for fault in state.version.warnings],
                system=bench.settings.system,
                systems=list(SYSTEMS),
                untrained_systems=state.version.untrained_systems,
                rules=state.version.rules,
                disabled_rules=list(bench.settings.disabled_rules),
                algorithms=list(ALGORITHMS),
            )

    return app


def _realised(body: bodies.RealiseRequest, version: Version) -> bodies.RealiseResponse:
    requests = list(_within_limit(_requests(body)))
    realiser = version.realiser(body.system, body.disabled_rules)
    results = realiser.results(requests, body.n_best, True, body.explain, body.tokenised)
    results = (r._replace(error=_in_request(r.error, version)) if r.error else r for r in results)
    text = body.input if isinstance(body.input, str) else ""
    if body.explain and version.has_own_rules:
        realiser.grammar.call("extensions", "forget_answers")
    with printed_by_rules() as printed:
        cases = expectations.cases(text, None, requests, results)
    sentences = [_sentence(case) for case in cases if case.result.spoken]
    errors = [Fault.of(case.error) for case in cases if case.error]
    if not sentences and not errors:
        errors.append(Fault(message="there is no sentence(..) or paragraph(..) to realise"))
    return bodies.RealiseResponse(
        text="\n".join(sentence.text for sentence in sentences),
        sentences=sentences,
        errors=errors,
        error=next(iter(errors), None),
        printed=_shortened(printed.getvalue()),
    )


def _requests(body: bodies.RealiseRequest) -> Iterator[Any]:
    if isinstance(body.input, str):
        return sources.read(body.input.replace("\r\n", "\n"), None, body.format or "pl")
    return map(specs.request, body.input if isinstance(body.input, list) else [body.input])


def _within_limit(requests: Iterator[Any]) -> Iterator[Any]:
    """Definitions do not count, as the limit on the body's size holds them."""
    sentences = 0
    for request in requests:
        sentences += getattr(request, "spoken", True)
        if sentences > MAX_SENTENCES:
            raise HTTPException(413, f"the input is past the limit of {MAX_SENTENCES} sentences")
        yield request


def _shortened(printed: str) -> str:
    rest = len(printed) - MAX_PRINTED
    return f"{printed[:MAX_PRINTED]}\n... and {rest:,} more characters" if rest > 0 else printed


def _sentence(case: expectations.Case) -> bodies.Sentence:
    return bodies.Sentence(
        text=case.text,
        line=case.line,
        candidates=as_json(case.result.candidates),
        explanation=as_json(case.result.explanation),
        error=Fault.of(case.error) if case.error else None,
        expected=case.expected,
        passed=case.passed,
    )


def _in_request(error: ProsaError, version: Version) -> ProsaError:
    """A fault with no file is in the request itself."""
    return error.replace(file=None) if error.file == "<text>" else version.with_users_names(error)


def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = refusal(error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, ProsaError):
        return JSONResponse({"error": Fault.of(error).model_dump()}, 422)
    if not isinstance(error, RequestValidationError):
        return refusal(500, "Prosa has a fault of its own here; the server's log has the details")
    first, *others = error.errors()
    if first["type"] == "json_invalid":
        return refusal(400, f"the body is not JSON: {first['ctx']['error']} at {first['loc'][1]}")
    if first["type"] == "value_error":
        return refusal(422, str(first["ctx"]["error"]))
    # A field that may have several types fails once for each.
    causes = [
        each["msg"].lower() for each in (first, *others) if each["loc"][:2] == first["loc"][:2]
    ]
    return refusal(422, f"{first['loc'][:2][-1]}: {', or '.join(dict.fromkeys(causes))}")
