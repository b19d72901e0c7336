"""Runs the main script, which Python would otherwise compile without asking any loader.

Python first asks the path hooks whether the script is an archive. If one says so, it puts the script's path at the
front of `sys.path` and calls `runpy._run_module_as_main`, as for `-m`. So a hook says so, and that function is ours.
"""

import os
import runpy
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any, Optional

from . import breakpoints, failures
from .project import is_users


def install() -> None:
    runner: Any = runpy
    plain_run_module = runner._run_module_as_main
    script: Optional[str] = None

    def claim_script(path: str) -> Any:
        nonlocal script
        if os.path.abspath(path) != os.path.abspath(sys.argv[0]):
            raise ImportError(path)
        # A new list, because Python is iterating over this one.
        sys.path_hooks = [hook for hook in sys.path_hooks if hook is not claim_script]
        script = path
        return object()

    def run_main(*arguments: Any) -> None:
        try:
            if script:
                exec(_prepare_script(script), vars(sys.modules["__main__"]))
            else:
                plain_run_module(*arguments)
        except Exception as error:
            # Here, and not only in `sys.excepthook`, which many programs replace.
            failures.report(error)
            raise

    runner._run_module_as_main = run_main
    runner.compile = _compile_for_run_path
    if _is_users_script(sys.argv[0]):
        sys.path_hooks.append(claim_script)  # Last, so that a real archive stays one.


def _is_users_script(path: str) -> bool:
    return os.path.isfile(path) and not path.endswith(".pyc") and is_users(os.path.abspath(path))


def _prepare_script(path: str) -> CodeType:
    """Leaves everything as Python does for a script."""
    sys.path_importer_cache.pop(path, None)
    if getattr(sys.flags, "safe_path", False):
        del sys.path[0]
    else:
        sys.path[0] = os.path.dirname(os.path.realpath(path))
    loader = SourceFileLoader("__main__", path)
    vars(sys.modules["__main__"]).update(__file__=path, __cached__=None, __loader__=loader)
    return breakpoints.load(path, loader.get_data(path))


def _compile_for_run_path(text: bytes, filename: str, mode: str) -> Any:
    """`runpy.run_path` is how multiprocessing loads the script in a spawned child."""
    return breakpoints.load(filename, text) if is_users(filename) else compile(text, filename, mode)
