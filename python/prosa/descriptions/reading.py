"""The data of scenes in files: JSON, JSON Lines, CSV, Prolog facts, corpus XML, folders of XML."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prosa import json_text
from prosa.descriptions.facts import SceneData, read_facts
from prosa.errors import ProsaError
from prosa.files import read_text
from prosa.tables import read_table

if TYPE_CHECKING:
    from prosa.descriptions.corpora import CorpusReader

_HEADER_HINTS = ("id", "tipo", "type")


def scene_data(path: str | os.PathLike[str]) -> Iterator[SceneData | ProsaError]:
    """Yield the data of each scene at a path, or the fault that stands in its place."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        yield from _scenes_of_file(os.fspath(path), None)
        return
    files = sorted(Path(path).rglob("*.xml"))
    if not files:
        yield ProsaError("the folder has no .xml file; name the files to read", os.fspath(path))
    reader = _corpus_reader()
    for file in files:
        yield from _scenes_of_file(str(file), reader)


def _scenes_of_file(file: str, reader: "CorpusReader | None") -> Iterator[SceneData | ProsaError]:
    suffix = Path(file).suffix.lower()
    try:
        if suffix in (".csv", ".tsv", ".txt", ".xls", ".xlsx", ".xlsm", ".ods"):
            yield _table(file)
            return
        text = read_text(file)
        file = "<stdin>" if file == "-" else file
        opening = text.lstrip()[:1]
        if suffix == ".pl":
            yield _facts(text, file)
        elif suffix == ".xml" or opening == "<":
            yield from (reader or _corpus_reader()).scenes(text, file)
        elif suffix in (".json", ".jsonl") or opening in ("{", "["):
            yield from _json(text, file, lines=suffix == ".jsonl")
        else:
            raise ProsaError("expected JSON or XML, or a file that ends in .csv or .pl", file)
    except ProsaError as error:
        yield error


def _corpus_reader() -> "CorpusReader":
    from prosa.descriptions.corpora import CorpusReader  # lxml is slow to import.

    return CorpusReader()


def _json(text: str, file: str, lines: bool) -> Iterator[SceneData | ProsaError]:
    """Each value is a scene, unless the values are themselves the objects of one scene."""
    found = list(
        json_text.line_values(text.split("\n"), file) if lines else json_text.values(text, file)
    )
    if any(_is_scene(value) for _, value in found):
        for line, value in found:
            yield value if isinstance(value, ProsaError) else SceneData(value, file, line)
    else:
        faults = (value for _, value in found if isinstance(value, ProsaError))
        yield next(faults, None) or SceneData([value for _, value in found], file, None)


def _is_scene(value: object) -> bool:
    if not isinstance(value, dict):
        return isinstance(value, list)
    nested = [key for key, member in value.items() if isinstance(member, dict)]
    return "objects" in value or nested not in ([], ["attributes"])


def _table(file: str) -> SceneData | ProsaError:
    rows = list(read_table(file, _HEADER_HINTS))
    faults = (row.error for row in rows if row.error)
    return next(faults, None) or SceneData([row.cells for row in rows], file, None)


def _facts(text: str, file: str) -> SceneData | ProsaError:
    objects: dict[str, dict[str, list[str]]] = {}
    data: dict[str, Any] = {"objects": objects}
    for kind, name, *stated in read_facts("read_scene", text, file):
        if kind == "property":
            objects.setdefault(name, {}).setdefault(stated[0], []).append(stated[1])
        elif kind == "object":
            objects.setdefault(name, {})
        elif kind == "target":
            data["target"] = [*data.get("target", ()), name]
        elif data.setdefault(kind, name) != name:
            return ProsaError(f"the scene has more than one {kind}; keep one", file)
    return SceneData(data, file, None)
