"""The small parts of a model: JSON objects that carry the version of their format."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from prosa.errors import ProsaError
from prosa.files import write_text


def write(path: Path, content: Mapping[str, object], version: int = 1) -> None:
    """Store a part."""
    text = json.dumps({"version": version, **content}, ensure_ascii=False, indent=0)
    write_text(path, text + "\n")


@contextmanager
def reading(path: Path, newest: int = 1, remedy: str = "run `prosa train` again") -> Iterator[Any]:
    """Give the content of a part. Whatever goes wrong in making sense of it is a ProsaError."""
    try:
        content = json.loads(path.read_bytes())
        if (version := content["version"]) not in range(1, newest + 1):
            raise ValueError(f"it has format {version!r:.20}, and this Prosa reads up to {newest}")
        yield content
    except Exception as error:  # NumPy's header parser raises errors of many kinds.
        raise ProsaError(f"cannot read it: {error}; {remedy}", str(path)) from None
