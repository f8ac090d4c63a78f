"""Output that appears whole or not at all."""

import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TextIO

from prosa.files import replacing, workshop


def new_file(name: str | None) -> AbstractContextManager[TextIO]:
    """Standard output, or a file that replaces `name` once it is complete."""
    return nullcontext(sys.stdout) if name is None or name == "-" else replacing(name)


@contextmanager
def new_folder(target: Path, superseded: Collection[str]) -> Iterator[Path]:
    """A folder that replaces `target` once it is complete.

    What `target` holds besides the `superseded` names is kept.
    """
    target = target.resolve()
    with workshop(target) as folder:
        new, old = folder / "new", folder / "old"
        new.mkdir()
        yield new
        if target.exists():
            shutil.copytree(
                target,
                new,
                symlinks=True,
                ignore=lambda folder, _: superseded if Path(folder) == target else (),
                dirs_exist_ok=True,
            )
        try:
            if target.exists():
                target.rename(old)
            new.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)
