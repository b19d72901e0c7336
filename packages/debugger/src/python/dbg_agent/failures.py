"""Stops at uncaught exceptions and failing tests. A traceback keeps its frames' locals, so they can still be read."""

import sys
import threading
from contextlib import suppress
from types import TracebackType
from typing import Any, Callable, Optional

from . import control
from .evaluate import describe_error
from .project import AGENT_FOLDER, is_users, user_frames
from .session import session
from .stops import Position, position_of

_last_reported: Optional[BaseException] = None


def report(error: BaseException, test: Optional[str] = None) -> None:
    global _last_reported
    if error is _last_reported or session.agent.busy or isinstance(error, (SystemExit, KeyboardInterrupt)):
        return
    _last_reported = error
    with session.working():
        # A runner may wrap the user's error in its own, as pytest does when an import fails.
        for candidate in (error, error.__cause__ or error.__context__):
            stack = _stack_of(candidate) if candidate else []
            if candidate and stack:
                reason = {"kind": "exception", "error": describe_error(candidate), **({"test": test} if test else {})}
                control.stop_and_continue(reason, stack)
                return


def install() -> None:
    plain_hook, plain_thread_hook = sys.excepthook, threading.excepthook

    def hook(kind: type[BaseException], error: BaseException, traceback: Optional[TracebackType]) -> None:
        report(error)
        traceback = _without_agent(traceback)
        plain_hook(kind, error.with_traceback(traceback), traceback)

    def thread_hook(arguments: Any) -> None:
        if arguments.exc_value:
            report(arguments.exc_value)
        plain_thread_hook(arguments)

    sys.excepthook, threading.excepthook = hook, thread_hook


def watch_unittest(module: Any) -> None:
    def reporting(plain: Callable[..., None]) -> Callable[..., None]:
        def add(result: object, *arguments: Any, **named: Any) -> None:
            # The last two are the test, or the subtest, and its `exc_info`, which is None when a subtest passes.
            with suppress(Exception):
                test, failure = [*arguments, *named.values()][-2:]
                if failure:
                    report(failure[1], test.id())
            plain(result, *arguments, **named)

        return add

    for name in ("addError", "addFailure", "addSubTest"):
        setattr(module.TestResult, name, reporting(getattr(module.TestResult, name)))


def watch_multiprocessing(module: Any) -> None:
    """A child prints its own uncaught exception, without `sys.excepthook`."""
    plain_bootstrap = module.BaseProcess._bootstrap

    def bootstrap(process: Any, *arguments: Any, **named: Any) -> Any:
        plain_run = process.run

        def run() -> None:
            try:
                plain_run()
            except Exception as error:
                report(error)
                raise

        process.run = run
        return plain_bootstrap(process, *arguments, **named)

    module.BaseProcess._bootstrap = bootstrap


def _stack_of(error: BaseException) -> list[Position]:
    entries = _entries(error.__traceback__)
    thrown = [Position(entry.tb_frame, entry.tb_lineno) for entry in reversed(entries)]
    ours = [position for position in thrown if is_users(position.frame.f_code.co_filename)]
    return ours + [position_of(frame) for frame in user_frames(entries[0].tb_frame.f_back)] if ours else []


def _without_agent(traceback: Optional[TracebackType]) -> Optional[TracebackType]:
    kept = None
    for entry in reversed(_entries(traceback)):
        if not entry.tb_frame.f_code.co_filename.startswith(AGENT_FOLDER):
            entry.tb_next, kept = kept, entry
    return kept


def _entries(traceback: Optional[TracebackType]) -> list[TracebackType]:
    entries = []
    while traceback:
        entries.append(traceback)
        traceback = traceback.tb_next
    return entries
