"""Decides when a thread stops. Tracing slows every call, so it is on only for a step or a stale frame."""

import sys
import threading
from types import FrameType
from typing import Any, Optional

from . import breakpoints, stale
from .evaluate import evaluate, holds, show
from .project import real_path, user_frames
from .session import Message, session
from .stepping import Step, how_it_leaves
from .stops import Position, position_of, stand
from .syntax import probes_in


class ThreadState(threading.local):
    def __init__(self) -> None:
        self.step: Optional[Step] = None
        self.stale_frames: set[FrameType] = set()
        self.displaced_tracer: Any = None


_thread = ThreadState()
_passes: dict[int, int] = {}
# The names of functions that a stale frame may define without their probes.
_watched_names: set[str] = set()
# Written in C, takes any arguments and returns None: the cheapest way to keep line events on for chosen frames.
_ignore_call: Any = ().__init__  # type: ignore[misc]


def probe(mark: tuple[Any, ...]) -> None:
    """What the inserted calls call."""
    try:
        if not session.agent.busy:
            frame = sys._getframe(1)
            with session.working():
                _arrive(frame, list(mark[1:]))
    except RecursionError:
        pass  # There was no room even to begin.


def breakpoint_hook(*_arguments: object, **_named: object) -> None:
    frame = next(user_frames(sys._getframe(1)), None)
    if frame and not session.agent.busy:
        with session.working():
            _stop({"kind": "breakpoint", "ids": []}, frame)


def stop_and_continue(reason: Message, stack: list[Position]) -> None:
    """A stop from which there is nowhere to step."""
    stand(reason, stack)
    _thread.step = None
    adjust_tracing(sys._getframe())


def _arrive(frame: FrameType, ids: list[int]) -> None:
    """The frame is about to run a line that has these breakpoints."""
    reason: Message = {"kind": "breakpoint", "ids": []}
    for point in filter(None, map(breakpoints.active.get, ids)):
        is_met, error = holds(point["condition"], frame) if point.get("condition") else (True, None)
        if point.get("trace") and (is_met or error):
            _record(point, frame, error)
        elif is_met or error:
            reason["ids"].append(point["id"])
            reason.update({"conditionError": error} if error else {})
    if reason["ids"]:
        _stop(reason, frame)
    elif _thread.step and _thread.step.ends_at_line(frame):
        _stop({"kind": "step"}, frame)


def _record(point: Message, frame: FrameType, error: Optional[str]) -> None:
    passes = _passes[point["id"]] = _passes.get(point["id"], 0) + 1
    value = {"error": error} if error else evaluate(point["trace"], frame, session.limit("briefLength"))
    session.send("traced", id=point["id"], value=value)
    if passes >= session.limit("tracePasses"):
        breakpoints.retire(point["id"])


def _stop(reason: Message, frame: FrameType) -> None:
    stack = [position_of(each) for each in user_frames(frame)]
    request = stand(reason, stack)
    step = None
    if request["type"] in ("step", "next", "return"):
        step = Step(request["type"], *stack[request.get("frame", 0)])
        if reason["kind"] == "return" and step.frame is frame:
            step = step.in_caller(step.kind)
    _thread.step = step
    adjust_tracing(frame, leaving=reason["kind"] == "return")


def adjust_tracing(current: FrameType, leaving: bool = False) -> None:
    """Turns this thread's tracing on or off, to suit its step and its stale frames."""
    running = list(user_frames(current.f_back if leaving else current))
    if _thread.stale_frames:
        breakpoints.update_functions()  # They may have defined functions from old code.
    candidates = running + breakpoints.suspended_frames() if breakpoints.changed else []
    _thread.stale_frames = {frame for frame in candidates if stale.is_stale(frame)}
    if leaving:
        _thread.stale_frames.discard(current)
    is_tracing = sys.gettrace() in (_on_call, _on_watched_call, _ignore_call)
    if _thread.step or _thread.stale_frames:
        for frame in (*running, *_thread.stale_frames):
            if _needs_tracing(frame) and not isinstance(frame.f_trace, FrameTracer):
                frame.f_trace = FrameTracer(frame.f_lineno)
        if not is_tracing:
            _thread.displaced_tracer = sys.gettrace()
        sys.settrace(_cheapest_call_tracer())
    elif is_tracing:
        sys.settrace(_thread.displaced_tracer)


def _cheapest_call_tracer() -> Any:
    if _thread.step and _thread.step.kind == "step":
        return _on_call
    if any(map(stale.defines_old_code, _thread.stale_frames)):
        _watched_names.update(stale.names_with_breakpoints())
        return _on_watched_call
    return _ignore_call


def _needs_tracing(frame: FrameType) -> bool:
    if _thread.step and _thread.step.follows(frame):
        return True
    return bool(_thread.stale_frames) and (frame in _thread.stale_frames or bool(stale.missing_sites(frame.f_code)))


def _on_watched_call(frame: FrameType, event: str, argument: object) -> Any:
    """Runs at every call of the program, so it does as little as it can."""
    return _on_call(frame, event, argument) if frame.f_code.co_name in _watched_names else None


def _on_call(frame: FrameType, _event: str, _argument: object) -> Any:
    try:
        if session.agent.busy or not _needs_tracing(frame):
            return None
        return frame.f_trace if isinstance(frame.f_trace, FrameTracer) else FrameTracer(None)
    except RecursionError:
        return None


class FrameTracer:
    """Follows the lines of one frame."""

    def __init__(self, line: Optional[int]) -> None:
        self.previous_line = line

    def __call__(self, frame: FrameType, event: str, argument: object) -> Any:
        if not session.agent.busy:
            with session.working():
                if event == "line":
                    self._on_line(frame)
                elif event == "return":
                    self._on_return(frame, argument)
        return self

    def _on_line(self, frame: FrameType) -> None:
        ids = stale.passed(frame, self.previous_line)
        self.previous_line = frame.f_lineno
        # A probe that is about to run ends the step itself. Otherwise the line would stop twice.
        if ids or (_thread.step and not _has_probe_here(frame)):
            _arrive(frame, ids)
        if frame in _thread.stale_frames and not stale.is_stale(frame):
            adjust_tracing(frame)

    def _on_return(self, frame: FrameType, value: object) -> None:
        how, step = how_it_leaves(frame), _thread.step
        if how == "suspends":
            return
        if step and step.frame is frame:
            if how == "returns":
                _stop({"kind": "return", "value": show(value, session.limit("valueLength"))}, frame)
                return
            _thread.step = step.in_caller("step" if step.kind == "step" else "next")
        elif frame not in _thread.stale_frames:
            return
        adjust_tracing(frame, leaving=True)


def _has_probe_here(frame: FrameType) -> bool:
    code = frame.f_code
    source = breakpoints.sources.get(real_path(code.co_filename))
    here = [number for number, site in source.sites if site.line == frame.f_lineno] if source else []
    return not probes_in(code).isdisjoint(here)
