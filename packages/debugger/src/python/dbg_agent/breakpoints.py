"""Compiles the user's files with their breakpoints, and again when the breakpoints change."""

import ast
import gc
import sys
import warnings
from contextlib import suppress
from types import AsyncGeneratorType, CodeType, CoroutineType, FrameType, FunctionType, GeneratorType, ModuleType
from typing import Callable, Optional

from .project import named_files, real_path
from .session import Message, session
from .syntax import Outline, Site, insert_probes, nested_code, scope_of

# A change that the file's loader makes to the tree, as pytest does to assertions.
Rewrite = Callable[[ast.Module], None]

FRAME_ATTRIBUTES = {GeneratorType: "gi_frame", CoroutineType: "cr_frame", AsyncGeneratorType: "ag_frame"}


class Source:
    """A file as it was when the program loaded it."""

    def __init__(self, filename: str, text: bytes, rewrite: Optional[Rewrite] = None) -> None:
        self.filename, self.text, self.rewrite = filename, text, rewrite
        self.path = real_path(filename)
        self.sites: list[tuple[int, Site]] = []
        self.code = self._compile()

    def rebind(self) -> bool:
        """Compiles again, if the breakpoints in this file are no longer the same."""
        if self._find_sites() == self.sites:
            return False
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # The first compilation gave them.
            self.code = self._compile()
        return True

    def _compile(self) -> CodeType:
        tree = compile(self.text, self.filename, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
        assert isinstance(tree, ast.Module)
        known = {number for number, _ in self.sites}
        self.outline = Outline(tree)
        self.sites = self._find_sites()
        if self.sites:
            insert_probes(tree, self.sites)
        if self.rewrite:
            self.rewrite(tree)
        code = compile(tree, self.filename, "exec", dont_inherit=True)
        functions = [{"name": name, "line": line} for name, line, _ in self.outline.functions]
        session.send("loaded", file=self.path, functions=functions, lines=sorted(self.outline.lines))
        for number, site in self.sites:
            if number not in known:
                session.send("bound", id=number, file=self.path, line=site.line)
        return code

    def _find_sites(self) -> list[tuple[int, Site]]:
        targets = [(number, point["target"]) for number, point in active.items()]
        here = [(number, target) for number, target in targets if target.get("file", self.path) == self.path]
        return [(number, site) for number, target in here for site in self.outline.find(target)]


active: dict[int, Message] = {}
sources: dict[str, Source] = {}
# Files that may still have code from before their latest breakpoint.
changed: set[str] = set()
on_change: list[Callable[[], None]] = []
_retired: set[int] = set()


def load(filename: str, text: bytes, rewrite: Optional[Rewrite] = None) -> CodeType:
    """Always from source and never cached, so no bytecode is stale and none with probes is left behind."""
    refresh()
    with session.lock:
        source = sources[real_path(filename)] = Source(filename, text, rewrite)
    return source.code


def refresh() -> None:
    """Brings the code that is loaded in line with the controller's breakpoints."""
    with session.lock, session.working():
        session.reload_setup()
        points = [] if session.detached else session.setup["breakpoints"]
        wanted = [point for point in points if point["id"] not in _retired]
        if wanted == list(active.values()):
            return
        for number in active.keys() - {point["id"] for point in wanted}:
            del active[number]
        active.update({point["id"]: point for point in wanted})
        files = {point["target"]["file"] for point in wanted if "file" in point["target"]}
        adopted = _adopt_libraries(files - named_files - sources.keys())
        named_files.update(files)
        rebound = adopted | {path for path, source in sources.items() if source.rebind()}
        if rebound:
            changed.update(rebound)
            update_functions()
            for listener in on_change:
                listener()


def retire(number: int) -> None:
    """Removes a tracepoint that has recorded enough."""
    _retired.add(number)
    refresh()


def update_functions() -> None:
    """Gives existing functions their latest code. Frames that have already begun keep the old."""
    latest = {
        (path, scope_of(code)): code
        for path in list(changed)
        for code in nested_code(sources[path].code)
        if code.co_name.isidentifier()  # Lambdas hold no statements, and two may share a line.
    }
    for value in gc.get_objects():
        if type(value) is FunctionType:
            old = value.__code__
            new = latest.get((real_path(old.co_filename), scope_of(old)))
            if new and new.co_freevars == old.co_freevars and new.co_flags == old.co_flags:
                value.__code__ = new


def suspended_frames() -> list[FrameType]:
    """Those of generators and coroutines."""
    values = (value for value in gc.get_objects() if type(value) in FRAME_ATTRIBUTES)
    return [frame for frame in (getattr(value, FRAME_ATTRIBUTES[type(value)]) for value in values) if frame]


def _adopt_libraries(paths: set[str]) -> set[str]:
    """Takes on those of these files that were imported before a breakpoint named them."""
    for module in list(sys.modules.values()) if paths else []:
        filename = vars(module).get("__file__") if type(module) is ModuleType else None
        if isinstance(filename, str) and filename.endswith(".py") and real_path(filename) in paths:
            with suppress(OSError, SyntaxError), open(filename, "rb") as file:
                sources[real_path(filename)] = Source(filename, file.read())
    return paths & sources.keys()
