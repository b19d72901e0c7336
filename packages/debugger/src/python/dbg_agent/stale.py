"""Frames that began before a breakpoint was added have no probe for it. They are traced, for as long as it matters."""

from types import CodeType, FrameType
from typing import Optional

from .breakpoints import changed, sources
from .project import real_path
from .syntax import Site, nested_code, probes_in, scope_of


def missing_sites(code: CodeType) -> list[tuple[int, Site]]:
    path = real_path(code.co_filename)
    if path not in changed:
        return []
    scope = scope_of(code)
    here = [(number, site) for number, site in sources[path].sites if site.scope == scope]
    return [(number, site) for number, site in here if number not in probes_in(code)]


def is_stale(frame: FrameType) -> bool:
    """Whether it may yet pass a breakpoint without a probe, or define a function that would."""
    if real_path(frame.f_code.co_filename) not in changed:
        return False
    return _may_reach(frame, [site.line for _, site in missing_sites(frame.f_code)]) or defines_old_code(frame)


def defines_old_code(frame: FrameType) -> bool:
    children = (value for value in frame.f_code.co_consts if isinstance(value, CodeType))
    old = [child for child in children if any(map(missing_sites, [child, *nested_code(child)]))]
    return _may_reach(frame, [_def_line(child) for child in old])


def passed(frame: FrameType, previous: Optional[int]) -> list[int]:
    """The breakpoints without a probe that a frame reaches by coming to its line from `previous`."""
    line = frame.f_lineno
    here = [(number, site) for number, site in missing_sites(frame.f_code) if site.line == line]
    if not here or previous is None:
        return [number for number, _ in here]
    # Python comes back to the first line of a statement that has several.
    lines = sources[real_path(frame.f_code.co_filename)].outline.lines
    if previous > line and lines.get(previous) is lines.get(line):
        return []
    return [number for number, site in here if not site.entry or previous < line]


def names_with_breakpoints() -> set[str]:
    return {site.scope[0] for path in list(changed) for _, site in sources[path].sites}


def _may_reach(frame: FrameType, lines: list[int]) -> bool:
    outline = sources[real_path(frame.f_code.co_filename)].outline
    return bool(lines) and max(lines) >= outline.earliest_after(frame.f_lineno or 0)


def _def_line(code: CodeType) -> int:
    """A decorated function is made on this line, after its first."""
    functions = sources[real_path(code.co_filename)].outline.functions
    return next((line for _, line, site in functions if site.scope == scope_of(code)), code.co_firstlineno)
