"""The one door to SWI-Prolog: text in, text out, from any thread or forked process."""

import atexit
import concurrent.futures.thread  # noqa: F401  (its fork hooks break if added as a fork waits)
import ctypes
import functools
import os
import sys
import threading
from typing import Any

from prosa.errors import ProsaError
from prosa.files import PROLOG
from prosa.grammar import compiled
from prosa.grammar.runtime import import_pyswip

_CVT_STRING = 0x2

lock = threading.RLock()
"""Held during each query, so that a forked child never inherits the engine in the middle of one."""
os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)


def serve(*arguments: str) -> str:
    """Return the reply of `serve/5` in `prolog/protocol.pl`."""
    with lock:
        core = _start()
        with _Frame(core):
            terms = _solve(core, "prosa_protocol", "serve", *arguments, None)
            return _string(core, terms + len(arguments))


@functools.cache
def _start() -> Any:
    started_here = "pyswip" not in sys.modules
    core = import_pyswip()
    if started_here:
        # pyswip's shutdown warns if the thread that started Prolog has ended, and fails after
        # sys.exit("message"). All that the process needs of it is to flush Prolog's streams.
        atexit.unregister(core.cleanupProlog)
        atexit.register(_flush, core)
    with _Frame(core):
        if started_here:  # An application's own Prolog code must not get into the shared file.
            compiled.load(functools.partial(_run, core), f"{core._path} {core.PL_VERSION}")
        _solve(core, "prosa_start", "use_module", str(PROLOG / "protocol.pl"))
    return core


def _flush(core: Any) -> None:
    with lock, _Frame(core):
        _solve(core, "prosa_protocol", "flush_streams")


class _Frame:
    """Gives this thread an engine if it has none, and frees the terms and text made meanwhile."""

    __slots__ = ("_borrowed", "_core", "_frame", "_strings")

    def __init__(self, core: Any) -> None:
        self._core, self._borrowed = core, core.PL_thread_self() < 0
        if self._borrowed:
            core.PL_thread_attach_engine(None)

    def __enter__(self) -> None:
        self._frame, self._strings = self._core.PL_open_foreign_frame(), self._core.buf_mark_t()
        self._core.PL_mark_string_buffers(ctypes.byref(self._strings))

    def __exit__(self, *_: object) -> None:
        self._core.PL_release_string_buffers_from_mark(self._strings)
        self._core.PL_discard_foreign_frame(self._frame)
        if self._borrowed:  # A thread that ends would leak its engine, and warn at exit.
            self._core._lib.PL_thread_destroy_engine()


@functools.cache
def _predicate(core: Any, module: str, name: str, arity: int) -> Any:
    return core.PL_predicate(name, arity, module)


def _run(core: Any, goal: str) -> bool:
    """Whether a goal of Prosa's own succeeds."""
    term, data = core.PL_new_term_ref(), goal.encode("utf-8", "replace")
    core._lib.PL_put_term_from_chars(
        ctypes.c_void_p(term), core.REP_UTF8, ctypes.c_size_t(len(data)), data
    )
    flags = core.PL_Q_NODEBUG | core.PL_Q_CATCH_EXCEPTION
    return bool(core.PL_call_predicate(None, flags, core.PL_predicate("call", 1, "system"), term))


def _solve(core: Any, module: str, name: str, *arguments: str | None) -> int:
    """Call a predicate on strings (None is a variable), and return its first argument's handle."""
    terms: int = core.PL_new_term_refs(len(arguments))
    for index, text in enumerate(arguments):
        if text is not None:
            data = text.encode("utf-8", "replace")
            core.PL_put_chars(terms + index, core.PL_STRING | core.REP_UTF8, len(data), data)
    predicate = _predicate(core, module, name, len(arguments))
    flags = core.PL_Q_NODEBUG | core.PL_Q_CATCH_EXCEPTION
    if not core.PL_call_predicate(None, flags, predicate, terms):
        raise ProsaError(f"SWI-Prolog could not run {name}; Prosa needs version 9 or later")
    return terms


def _string(core: Any, term: int) -> str:
    size, data = ctypes.c_size_t(), ctypes.c_void_p()
    flags = _CVT_STRING | core.REP_UTF8
    core._lib.PL_get_nchars(ctypes.c_void_p(term), ctypes.byref(size), ctypes.byref(data), flags)
    return ctypes.string_at(data, size.value).decode("utf-8", "replace")
