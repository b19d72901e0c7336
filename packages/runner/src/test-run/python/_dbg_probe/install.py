"""Starts the probe. A runner's adapter is loaded only when the program imports that runner."""

from __future__ import annotations

import builtins
import gc
import os
import sys

from _dbg_sandbox import command_line
from _dbg_sandbox.bytecode import SourceFileLoader
from _dbg_sandbox.imports import around, when_imported

from . import conditions, journal, plan, recorder, runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def install() -> None:
    vars(builtins)["_dbg_"] = runtime
    _hush_instrumented_source()
    recorder.install()
    conditions.impose()
    if plan.owner is not None:
        return
    journal.write(event="process", pid=os.getpid(), command=_command(), cwd=os.getcwd(), env=dict(os.environ))
    if plan.trials:
        from . import limits

        limits.prepare_process()
    _hasten_pytest()
    when_imported("_pytest.config", _adapt_pytest)
    when_imported("unittest", _adapt_unittest)


def _adapt_pytest(config: Any) -> None:
    from . import pytest_adapter

    pytest_adapter.adapt(config)


def _adapt_unittest(unittest: Any) -> None:
    from . import unittest_adapter

    unittest_adapter.adapt(unittest)


def _command() -> list[str]:
    """How to start this process again. It is empty where the system does not tell."""
    words = command_line()
    if not words:
        return []
    recorder.restartable = len(words) > 1 and "-" not in words
    return [sys.executable, *words[1:]]


def _hasten_pytest() -> None:
    """pytest's own modules never become garbage, yet the collector would walk them again and again."""

    def resume(_: object) -> None:
        gc.freeze()
        gc.enable()

    def pause(_: object) -> None:
        if gc.isenabled() and "pytest" in sys.modules:
            gc.disable()
            # Among the last that `import pytest` loads.
            when_imported("_pytest.tmpdir", resume)

    when_imported("_pytest", pause)


def _hush_instrumented_source() -> None:
    """A variant such as `x is 1` draws a warning, which the project's settings may turn into an error."""

    @around(SourceFileLoader, "source_to_code")
    def source_to_code(to_code: Any, loader: Any, data: Any, *args: Any, **options: Any) -> Any:
        if not isinstance(data, bytes) or b"_dbg_" not in data:
            return to_code(loader, data, *args, **options)
        import warnings

        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return to_code(loader, data, *args, **options)
