"""Pins chance and the clock, where the plan asks for it."""

from __future__ import annotations

import os
import sys

from . import plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Unset again once the program seeds `random` itself: its numbers are then none of dbg's business.
_set_seed: Callable[[str], None] | None = None


def impose() -> None:
    if "seed" in plan.conditions:
        _pin_random()
    if "now" in plan.conditions:
        _stop_clock(plan.conditions["now"])


def reseed(name: str) -> None:
    """Each test draws its own numbers, so that they do not change with the tests before it."""
    if _set_seed:
        _set_seed(f"{plan.conditions['seed']} {name}")


def _pin_random() -> None:
    import random

    global _set_seed
    _set_seed = set_seed = random.seed

    def seed(a: Any = None, version: int = 2) -> None:
        global _set_seed
        if a is not None:
            _set_seed = None
            set_seed(a, version)

    vars(random)["seed"] = seed
    reseed(os.path.basename(sys.argv[0]) if getattr(sys, "argv", None) else "")


def _stop_clock(milliseconds: int) -> None:
    import datetime
    import time

    seconds = milliseconds / 1000
    real: Any = datetime.datetime

    class AnyDatetime(type):
        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(instance, real) if cls is stopped else super().__instancecheck__(instance)

    def now(_: Any, tz: Any = None) -> Any:
        return real.fromtimestamp(seconds, tz)

    def utcnow(_: Any) -> Any:
        return real.fromtimestamp(seconds, datetime.timezone.utc).replace(tzinfo=None)

    # The class is written in C, so its methods cannot be replaced.
    members = {"now": classmethod(now), "utcnow": classmethod(utcnow), "__module__": "datetime"}
    stopped = AnyDatetime("datetime", (real,), members)
    vars(datetime)["datetime"] = stopped
    vars(time).update(time=lambda: seconds, time_ns=lambda: milliseconds * 1_000_000)
