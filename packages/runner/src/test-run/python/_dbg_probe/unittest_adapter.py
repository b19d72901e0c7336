"""unittest, and the runners built on it, watched where a suite calls a test."""

from __future__ import annotations

import sys
from typing import Any

from . import plan, recorder
from .errors import describe_error
from .names import TestName

_uses: dict[str, int] = {}


def adapt(unittest: Any) -> None:
    call = unittest.TestCase.__call__

    def call_watched(test: Any, result: Any = None) -> Any:
        # `_FailedTest` stands for a module that did not load, which has been reported.
        if result is None or not _is_in_charge() or type(test).__module__ == "unittest.loader":
            return call(test, result)
        recorder.announce("unittest")
        name = _name(test)
        if plan.has_bailed():
            result.stop()
        elif plan.trials:
            _repeat(test, name, unittest.TestResult)
        elif plan.wants(name.id):
            recorder.start(name)
            outcome = _Outcome(result, describes=True)
            call(test, outcome)
            recorder.end(outcome.status, outcome.described)
        return result

    unittest.TestCase.__call__ = call_watched
    _report_errors_of(unittest.loader, "_make_failed_test")
    _report_errors_of(unittest.suite.TestSuite, "_createClassOrModuleLevelException")


def _is_in_charge() -> bool:
    return recorder.running is None and recorder.runner != "pytest"


def _report_errors_of(owner: Any, name: str) -> None:
    """Wraps a function that unittest calls while it handles an error that belongs to no test."""
    handle = getattr(owner, name, None)
    if handle is None:
        return

    def report_and_handle(*args: Any, **options: Any) -> Any:
        error = sys.exc_info()[1]
        if error and _is_in_charge() and type(error).__name__ != "SkipTest":
            recorder.announce("unittest")
            recorder.report_error(error)
        return handle(*args, **options)

    setattr(owner, name, report_and_handle)


def _name(test: Any) -> TestName:
    kind = type(test)
    if kind.__module__ == "doctest":
        return TestName(test._dt_test.filename or "", [test.id()], _uses)
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return TestName(file, [kind.__qualname__, test._testMethodName], _uses)


def _repeat(test: Any, name: TestName, new_result: Any) -> None:
    from .trial_loop import loop_over_trials

    def attempt() -> None:
        # A copy of a test that has not run, since its constructor may take anything.
        twin = object.__new__(type(test))
        vars(twin).update(vars(test), _cleanups=[])
        outcome = _Outcome(new_result(), describes=False)
        twin(outcome)
        if outcome.error or outcome.status != "passed":
            raise outcome.error or AssertionError("The test was skipped.")

    loop_over_trials(name.id, attempt)


class _Outcome:
    """Stands between a test and its `TestResult`. In a trial it passes no error on, as that would be formatted."""

    def __init__(self, result: Any, describes: bool) -> None:
        self.status = "passed"
        self.error: BaseException | None = None
        self.described: dict[str, str] | None = None
        self._result, self._describes = result, describes

    def __getattr__(self, name: str) -> Any:
        return getattr(self._result, name)

    def addError(self, test: Any, info: Any) -> None:
        self._fail(info[1], "addError", test, info)

    def addFailure(self, test: Any, info: Any) -> None:
        self._fail(info[1], "addFailure", test, info)

    def addSubTest(self, test: Any, subtest: Any, info: Any) -> None:
        if info:
            self._fail(info[1], "addSubTest", test, subtest, info)
        else:
            self._result.addSubTest(test, subtest, info)

    def addUnexpectedSuccess(self, test: Any) -> None:
        self._fail(AssertionError("The test passed, and was expected to fail."), "addUnexpectedSuccess", test)

    def addSkip(self, test: Any, reason: str) -> None:
        if self.status == "passed" and type(test).__name__ != "_SubTest":
            self.status = "skipped"
        self._result.addSkip(test, reason)

    def addExpectedFailure(self, test: Any, info: Any) -> None:
        self.status = "skipped"
        self._result.addExpectedFailure(test, info)

    def _fail(self, error: BaseException, method: str, *args: Any) -> None:
        self.status, self.error = "failed", self.error or error
        if self._describes:
            # First, since the result cuts unittest's own frames from the traceback.
            self.described = self.described or describe_error(error)
            getattr(self._result, method)(*args)
