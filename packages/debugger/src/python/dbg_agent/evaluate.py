"""Runs the user's expressions in a frame. Whatever they do, the result is a value or an error, in time."""

from contextlib import suppress
from functools import cache
from time import monotonic
from types import CodeType, FrameType
from typing import Callable, Optional

from .deadline import OutOfTime, deadline
from .render import cut, render
from .session import Message, session

SHORTEST_TURN_SECONDS = 0.05


def evaluate(expression: str, frame: FrameType, length: int, pretty: bool = False) -> Message:
    return _attempt(lambda: render(_run(expression, frame), length, pretty))


def show(value: object, length: int) -> Message:
    return _attempt(lambda: render(value, length))


def show_briefly(value: object, end: float) -> str:
    """For values that share the time until `end`. Each gets half of what is left, so a slow one spares the rest."""
    seconds = (end - monotonic()) / 2
    if seconds >= SHORTEST_TURN_SECONDS:
        with suppress(BaseException), deadline(seconds):
            return render(value, session.limit("briefLength"))
    return f"<{type(value).__name__}>"


def holds(condition: str, frame: FrameType) -> tuple[bool, Optional[str]]:
    """Whether it is true, and the error if it threw."""
    result = _attempt(lambda: bool(_run(condition, frame)))
    return result.get("text", False), result.get("error")


def describe_error(error: BaseException) -> str:
    try:
        with deadline(session.limit("evaluateMs") / 1000):
            message = cut(str(error), session.limit("valueLength"))
    except BaseException:
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def _attempt(action: Callable[[], object]) -> Message:
    milliseconds = session.limit("evaluateMs")
    try:
        with deadline(milliseconds / 1000):
            return {"text": action()}
    except OutOfTime:
        return {"error": f"TimeoutError: it did not finish in {milliseconds} ms"}
    except BaseException as error:  # `p exit()` must not end the program.
        return {"error": describe_error(error)}


def _run(expression: str, frame: FrameType) -> object:
    # One namespace, because a comprehension or a lambda in the expression would not see separate locals.
    return eval(_compile(expression), {**frame.f_globals, **frame.f_locals})


@cache
def _compile(expression: str) -> CodeType:
    return compile(expression.strip(), "<expression>", "eval")
