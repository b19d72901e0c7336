"""Runs one test again and again, each time from the same start and within limits."""

from __future__ import annotations

import functools
import os
import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from random import getstate, setstate
from time import process_time
from typing import Any, NamedTuple

from . import plan, runtime
from .errors import message_of, plain_error
from .limits import Timeout, timer

_ADDRESS = re.compile(r"0x[0-9a-f]{6,}")
_CACHED = type(functools.lru_cache(len))


class Failure(NamedTuple):
    type: str
    message: str


class Outcome(NamedTuple):
    failure: Failure | None
    hits: list[tuple[int, int]]
    values: list[tuple[int, str]]
    asked: set[int]
    cpu_seconds: float


class Repeater:
    def __init__(self, attempt: Callable[[], object], max_steps: int, seconds: float) -> None:
        """`attempt` runs the test with its set-up and tear-down, and raises if it fails."""
        self.cpu_seconds = seconds
        # About what it takes to use up the steps. A trial that is granted many must not be cut by the clock instead.
        self.seconds_for_steps = min(seconds, max_steps / 2_000_000)
        self._attempt, self._max_steps, self._seconds = attempt, max_steps, seconds
        self._random = getstate()
        self._caches = list(_project_caches())

    def run_once(self, picks: Iterable[tuple[int, int]] = (), slack: int = 1, explain: bool = False) -> Outcome:
        for cache in self._caches:
            cache.cache_clear()
        setstate(self._random)
        runtime.reset(self._max_steps, picks)
        failure = None
        started = process_time()
        timer.start(self._seconds * slack, self.cpu_seconds * slack)
        try:
            self._attempt()
        except BaseException as error:
            cause = plain_error(error)
            failure = Failure(type(cause).__name__, _ADDRESS.sub("0x", message_of(cause)) if explain else "")
        timer.stop()
        # A limit counts even if the code caught it.
        if runtime.over_limit or timer.expired:
            failure = Failure((runtime.StepLimit if runtime.over_limit else Timeout).__name__, "It did not end.")
        seconds = process_time() - started
        outcome = Outcome(failure, list(runtime.hits.items()), runtime.values(), set(runtime.asked), seconds)
        runtime.reset(None)
        return outcome

    def reseed(self, seed: int) -> bool:
        """Gives later runs other random numbers. False if the last one drew none."""
        if getstate() == self._random:
            return False
        self._random = random.Random(seed).getstate()
        return True


@contextmanager
def silence() -> Iterator[None]:
    streams = sys.stdout, sys.stderr
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    # Left open, since a logger that is made in a trial keeps it.
    sys.stdout = sys.stderr = void = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
    for descriptor in saved:
        os.dup2(void.fileno(), descriptor)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = streams
        for descriptor, copy in saved.items():
            os.dup2(copy, descriptor)
            os.close(copy)


def _project_caches() -> Iterator[Any]:
    """Functions under `functools.cache`, which would answer a trial with what an earlier one computed."""
    for module in list(sys.modules.values()):
        members = vars(module) if type(module) is type(sys) else {}
        file = members.get("__file__") or ""
        if not file.startswith(plan.root) or "site-packages" in file:
            continue
        for member in list(members.values()):
            for value in vars(member).values() if issubclass(type(member), type) else [member]:
                if type(value) is _CACHED and value.__module__ == members["__name__"]:
                    yield value
