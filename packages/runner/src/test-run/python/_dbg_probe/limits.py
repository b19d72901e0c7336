"""Cuts off a trial that takes too much time or memory, at less cost than ending its process."""

from __future__ import annotations

import random
import resource
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from signal import setitimer
from time import monotonic, process_time, sleep

from . import journal, runtime

_TICK = 0.1
# Code that takes this many steps in a tick will meet the step limit by itself.
_STEPS_OF_PROGRESS = 1000
# On a busy machine, how many times its time limit a trial may take while it is still computing.
_PATIENCE = 5
_SPARE_BYTES = 512 * 2**20


class Timeout(BaseException):
    """Not an `Exception`, so that the user's `except Exception` lets it through."""


class Timer:
    """Times one trial after another. Python hears signals within long arithmetic too, such as `10 ** 10 ** 8`."""

    def __init__(self) -> None:
        self.expired = False
        self._armed = False
        self._seconds = self._started = self._cpu_started = self._cpu_seen = 0.0
        self._steps_seen = 0

    def start(self, seconds: float, cpu_seconds: float) -> None:
        self.expired, self._seconds, self._steps_seen = False, seconds, 0
        self._started = monotonic()
        self._cpu_started = self._cpu_seen = process_time()
        try:
            # Each time, as a test may set handlers of its own.
            signal.signal(signal.SIGALRM, self._on_clock)
            signal.signal(signal.SIGPROF, self._on_cpu)
        except ValueError:
            return  # Only the main thread can. In another, dbg's watchdog is the limit.
        self._armed = True
        setitimer(signal.ITIMER_REAL, seconds, _TICK)
        setitimer(signal.ITIMER_PROF, max(cpu_seconds, _TICK), _TICK)

    def stop(self) -> None:
        self._armed = False
        setitimer(signal.ITIMER_REAL, 0)
        setitimer(signal.ITIMER_PROF, 0)

    def sleep(self, seconds: float) -> None:
        if self._armed and seconds > self._seconds:
            self._expire()
        sleep(seconds)

    def _on_cpu(self, _signal: int, frame: object) -> None:
        progress, self._steps_seen = runtime.steps - self._steps_seen, runtime.steps
        if progress < _STEPS_OF_PROGRESS:
            self._expire(frame)

    def _on_clock(self, _signal: int, frame: object) -> None:
        cpu = process_time()
        waiting, self._cpu_seen = cpu - self._cpu_seen < _TICK / 100, cpu
        overdue = monotonic() - self._started > self._seconds * _PATIENCE
        if waiting or overdue or cpu - self._cpu_started > self._seconds:
            self._expire(frame)
        elif self._armed:
            journal.write(event="alive")

    def _expire(self, frame: object = None) -> None:
        # In these frames the trial has ended, or not begun, and nothing would catch the error.
        in_probe = getattr(frame, "f_globals", {}).get("__name__") in (__name__, f"{__package__}.repeater")
        if self._armed and not in_probe:
            self.expired = True
            raise Timeout("The test was still running at its time limit.")


timer = Timer()


def prepare_process() -> None:
    """Call this before the project's code loads: it may take `sleep` for itself, and its own seed must win."""
    time.sleep = timer.sleep
    random.seed(0)


@contextmanager
def memory_limit() -> Iterator[None]:
    """Lets the process grow by its own size and some more. Address space that is merely reserved does not count."""
    before = resource.getrlimit(resource.RLIMIT_DATA)
    with suppress(OSError, ValueError):
        with open("/proc/self/statm", encoding="ascii") as file:
            limit = 2 * int(file.read().split()[5]) * resource.getpagesize() + _SPARE_BYTES
        if before[0] == resource.RLIM_INFINITY or limit < before[0]:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
