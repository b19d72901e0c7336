"""Puts the agent's hooks in place, before any of the program has run."""

import builtins
import os
import sys

from . import breakpoints, control, failures, imports, launch, pytest_plugin, watchdog
from .session import session
from .syntax import PROBE


def start() -> None:
    if not session.is_alive():
        return
    breakpoints.refresh()
    setattr(builtins, PROBE, control.probe)
    if "PYTHONBREAKPOINT" not in os.environ:
        sys.breakpointhook = control.breakpoint_hook
    imports.install(
        {
            "pytest": pytest_plugin.install,
            "unittest.result": failures.watch_unittest,
            "multiprocessing.process": failures.watch_multiprocessing,
        }
    )
    launch.install()
    failures.install()
    watchdog.install()
