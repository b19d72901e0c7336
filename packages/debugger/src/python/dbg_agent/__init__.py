"""The debugger's agent inside a Python program. It speaks protocol.ts, and uses only the standard library."""

import builtins
import os
import sys

from . import breakpoints, control, failures, imports, launch, pytest_plugin, watchdog
from .session import session
from .syntax import PROBE


def start() -> None:
    """Puts the agent's hooks in place, before any of the program has run."""
    if not session.is_alive():
        return
    breakpoints.refresh()
    setattr(builtins, PROBE, control.probe)
    if "PYTHONBREAKPOINT" not in os.environ:
        sys.breakpointhook = control.breakpoint_hook
    imports.install(
        {
            # Not `pytest` itself, which its script may never import.
            "_pytest.config": pytest_plugin.install,
            "_pytest.assertion.rewrite": pytest_plugin.share_test_files,
            "unittest.result": failures.watch_unittest,
            "multiprocessing.process": failures.watch_multiprocessing,
        }
    )
    launch.install()
    failures.install()
    watchdog.install()
