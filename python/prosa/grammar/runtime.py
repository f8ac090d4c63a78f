"""Finding SWI-Prolog: the user's choice, else the copy that a wheel carries, else the system's."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path
from typing import Any

from prosa.errors import ProsaError
from prosa.files import PROLOG

_CARRIED = PROLOG.with_name("swipl")
_MISSING = (
    "SWI-Prolog 9 was not found; install it with `apt install swi-prolog-nox`, "
    "`brew install swi-prolog` or `conda install -c conda-forge swi-prolog`"
)


def import_pyswip() -> Any:
    """Import pyswip, which starts the SWI-Prolog that the environment then points to."""
    settings = _settings()
    before = {name: os.environ[name] for name in settings if name in os.environ}
    os.environ.update(settings)
    try:
        core = importlib.import_module("pyswip.core") if "pyswip" in sys.modules else _started()
    except Exception as error:  # pyswip raises several types, some of them its own.
        raise ProsaError(_MISSING) from error
    finally:
        for name in settings:
            del os.environ[name]
        os.environ.update(before)
    return core


def _started() -> Any:
    """Start Prolog before pyswip does, since it would load the user's `init.pl` and packs."""
    spec: Any = importlib.util.find_spec("pyswip")
    package = sys.modules["pyswip"] = importlib.util.module_from_spec(spec)
    try:
        core = importlib.import_module("pyswip.core")
        home = [f"--home={core.SWI_HOME_DIR}"] if core.SWI_HOME_DIR else []
        arguments = ["./", "-q", "--nosignals", "-f", "none", "--no-packs", *home]
        core.PL_initialise(len(arguments), arguments)
        spec.loader.exec_module(package)
    except BaseException:
        del sys.modules["pyswip"]
        raise
    return core


def _settings() -> dict[str, str]:
    if os.environ.get("LIBSWIPL_PATH") and os.environ.get("SWI_HOME_DIR"):
        return {}
    if chosen := os.environ.get("PROSA_SWIPL"):
        program = shutil.which(chosen)
        if program is None or Path(program).name != "swipl":
            raise ProsaError(f"PROSA_SWIPL is {chosen!r}, which is not a program named swipl")
        return _looking_first_beside(program)
    if _CARRIED.is_dir():
        return {"LIBSWIPL_PATH": str(_CARRIED / "libswipl.so"), "SWI_HOME_DIR": str(_CARRIED)}
    return _looking_first_beside(sys.executable)


def _looking_first_beside(program: str) -> dict[str, str]:
    return {"PATH": os.pathsep.join([str(Path(program).parent), os.environ.get("PATH", "")])}
