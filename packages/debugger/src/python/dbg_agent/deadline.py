"""Ends an expression or a `__repr__` that would not end by itself."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

REPEAT_SECONDS = 0.1

_deadlines: dict[int, float] = {}


class OutOfTime(BaseException):
    """Not an `Exception`, which the user's code might swallow."""


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    thread = threading.get_ident()
    if thread == threading.main_thread().ident and hasattr(signal, "setitimer"):
        with _alarm(seconds):
            yield
        return
    _deadlines[thread] = monotonic() + seconds
    try:
        yield
    finally:
        del _deadlines[thread]


def interrupt_overdue_threads() -> None:
    """Signals reach only the main thread. This reaches the others, though not inside a blocking call."""
    for thread, end in list(_deadlines.items()):
        if monotonic() > end:
            with suppress(ImportError):
                import ctypes

                if _deadlines.get(thread) == end:
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(OutOfTime))


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Borrows the program's alarm, and gives it back."""

    def ring(*_: object) -> None:
        raise OutOfTime

    their_handler = signal.signal(signal.SIGALRM, ring)
    their_timer = signal.setitimer(signal.ITIMER_REAL, seconds, REPEAT_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL if their_handler is None else their_handler)
        signal.setitimer(signal.ITIMER_REAL, *their_timer)
