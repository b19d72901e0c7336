"""Stands at a stop, and answers the controller's questions."""

import dis
import sys
from time import monotonic
from types import CodeType, FrameType
from typing import NamedTuple

from . import breakpoints
from .evaluate import describe_error, evaluate, show_briefly
from .project import real_path
from .session import Message, session

QUESTIONS = ("evaluate", "arguments", "locals", "sync")
VARIABLE_ARGUMENTS, VARIABLE_KEYWORDS = 0x04, 0x08  # From `inspect`, which is slow to import.


class Position(NamedTuple):
    """A frame and its line, which for an exception is not where the frame ended."""

    frame: FrameType
    line: int


def stand(reason: Message, stack: list[Position]) -> Message:
    """Returns the request that resumes the program."""
    if not session.detached:
        frames = [_place(position) for position in stack]
        session.send("stopped", reason=reason, frames=frames, script=str(sys.argv[0]) if sys.argv else "")
    while (request := session.receive())["type"] in QUESTIONS:
        try:
            answer = _answer(request, stack)
        except Exception as error:
            answer = {"value": {"error": describe_error(error)}}
        session.send("reply", n=session.agent.requests, **answer)
    if request["type"] == "detach":
        session.detached = True
    breakpoints.refresh()
    return request


def position_of(frame: FrameType) -> Position:
    if frame.f_lineno:
        return Position(frame, frame.f_lineno)
    # The jump that closes a loop may have no line, and that is just where an interrupt lands.
    passed = [line for offset, line in dis.findlinestarts(frame.f_code) if line and offset <= frame.f_lasti]
    return Position(frame, passed[-1] if passed else frame.f_code.co_firstlineno)


def _answer(request: Message, stack: list[Position]) -> Message:
    if request["type"] == "sync":
        breakpoints.refresh()
        return {}
    frame = stack[request["frame"]].frame
    if request["type"] == "evaluate":
        return {"value": evaluate(request["expression"], frame, session.limit("valueLength"), request["pretty"])}
    values = dict(frame.f_locals)
    names = _parameters(frame.f_code)
    if request["type"] == "locals":
        # pytest's rewritten assertions keep their parts in names like `@py_assert1`.
        names += [name for name in values if name not in names and not name.startswith(("__", "@"))]
    # The controller waits three times the limit for the whole reply.
    end = monotonic() + 2 * session.limit("evaluateMs") / 1000
    return {"variables": [{"name": name, "text": show_briefly(values[name], end)} for name in names if name in values]}


def _parameters(code: CodeType) -> list[str]:
    """In the order written: the code object lists `*args` after the keyword-only ones."""
    positional, named = code.co_argcount, code.co_argcount + code.co_kwonlyargcount
    rest = iter(code.co_varnames[named:])
    arguments = [next(rest)] if code.co_flags & VARIABLE_ARGUMENTS else []
    keywords = [next(rest)] if code.co_flags & VARIABLE_KEYWORDS else []
    names = [*code.co_varnames[:positional], *arguments, *code.co_varnames[positional:named], *keywords]
    return [name for name in names if name.isidentifier()]


def _place(position: Position) -> Message:
    code = position.frame.f_code
    name = "<anonymous>" if code.co_name == "<lambda>" else code.co_name
    return {"file": real_path(code.co_filename), "line": position.line, "function": name}
