"""pytest 8 and 9, watched by a plugin."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import Any

from _dbg_sandbox.imports import around
from pluggy import HookimplMarker

from . import plan, recorder
from .errors import describe_error
from .names import SEPARATOR, TestName, file_id

_hook = HookimplMarker("pytest")
_NO_TESTS_COLLECTED = 5


def adapt(config_module: Any) -> None:
    """Registers the plugin directly: `-p` and PYTEST_PLUGINS would reach children that cannot import it."""

    @around(config_module, "get_config")
    def get_watched_config(get_config: Any, *args: Any, **options: Any) -> Any:
        config = get_config(*args, **options)
        # A test of a plugin runs pytest within pytest.
        if recorder.running is None:
            recorder.announce("pytest", os.getppid() if "PYTEST_XDIST_WORKER" in os.environ else None)
            config.pluginmanager.register(_Plugin(), "dbg-probe")
        return config


class _Plugin:
    def __init__(self) -> None:
        self._names: dict[Any, TestName] = {}
        self._uses: dict[str, int] = {}
        self._files = None if plan.only is None else {test_id.partition(SEPARATOR)[0] for test_id in plan.only}
        self._sides: tuple[object, object] | None = None
        self._status = "passed"
        self._error: dict[str, str] | None = None
        self._seconds = 0.0
        self._in_call = False
        # In a trial, the failures that pytest reports without raising them, as it does for subtests.
        self._reported: list[BaseException] = []

    @_hook(hookwrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:
            recorder.report_error(_cause(outcome.excinfo[1]))

    def pytest_ignore_collect(self, collection_path: Any) -> bool | None:
        if collection_path.suffix != ".py" or collection_path.name == "__init__.py":
            return None
        file = file_id(str(collection_path))
        return None if (self._files is None or file in self._files) and file not in plan.except_files else True

    def pytest_itemcollected(self, item: Any) -> None:
        self._name(item)

    @_hook(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        items[:] = [item for item in items if plan.wants(self._name(item).id)]

    @_hook(hookwrapper=True, tryfirst=True, specname="pytest_collection_modifyitems")
    def pytest_collection_modifyitems_ordered(self, items: list[Any]) -> Generator[None, Any, None]:
        """It has the last word, also after a plugin that shuffles."""
        yield
        ranks = {test_id: rank for rank, test_id in enumerate(plan.conditions.get("order", []))}
        if ranks:
            items.sort(key=lambda item: ranks.get(self._name(item).id, len(ranks)))

    def pytest_exception_interact(self, call: Any, report: Any) -> None:
        if report.when == "collect":
            recorder.report_error(_cause(call.excinfo.value))

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self._sides = (left, right) if op == "==" else None

    @_hook(tryfirst=True)
    def pytest_runtest_protocol(self, item: Any, nextitem: Any) -> bool | None:
        if not plan.trials:
            return None
        from .pytest_repeat import repeat

        repeat(item, nextitem, self._name(item).id, self._reported)
        return True

    @_hook(hookwrapper=True, tryfirst=True, specname="pytest_runtest_protocol")
    def pytest_runtest_protocol_recorded(self, item: Any) -> Generator[None, Any, None]:
        if plan.trials:
            yield
            return
        self._status, self._error, self._sides, self._seconds = "passed", None, None, 0.0
        recorder.start(self._name(item))
        outcome = yield
        if outcome.excinfo:
            self._fail(describe_error(outcome.excinfo[1]))
        recorder.end(self._status, self._error, self._seconds)
        if plan.has_bailed():
            item.session.shouldfail = "stopping after the first failure"

    @_hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, None]:
        sides = self._sides
        outcome = yield
        if outcome.excinfo:
            return
        report = outcome.get_result()
        # A subtest's time is part of its test's, and its being skipped does not skip the test.
        is_subtest = call.when == "call" and self._in_call
        self._seconds += 0 if is_subtest else call.duration
        if report.failed:
            error = call.excinfo.value if call.excinfo else AssertionError(str(report.longrepr))
            if plan.trials:
                self._reported.append(error)
            else:
                self._fail(describe_error(error, sides))
        elif (report.skipped or hasattr(report, "wasxfail")) and self._status == "passed" and not is_subtest:
            self._status = "skipped"

    @_hook(hookwrapper=True)
    def pytest_runtest_call(self) -> Generator[None, Any, None]:
        self._in_call = True
        yield
        self._in_call = False

    def pytest_sessionfinish(self, session: Any) -> None:
        # The tests that were asked for may belong to a later command of the same script.
        if (plan.only is not None or plan.except_files) and session.exitstatus == _NO_TESTS_COLLECTED:
            session.exitstatus = 0

    def _fail(self, error: dict[str, str]) -> None:
        self._status, self._error = "failed", self._error or error

    def _name(self, item: Any) -> TestName:
        if item not in self._names:
            from _pytest.nodes import FSCollector

            titles = [node.name for node in item.listchain()[1:] if not isinstance(node, FSCollector)]
            self._names[item] = TestName(str(item.path), titles, self._uses)
        return self._names[item]


def _cause(error: BaseException) -> BaseException:
    """pytest wraps the error of a file that does not load."""
    wraps = type(error).__name__ in ("CollectError", "ConftestImportFailure")
    return error.__cause__ if wraps and error.__cause__ else error
