"""Python imports this at start-up, from PYTHONPATH. Every version must be able to parse it, 2.7 too."""

import os
import sys


def _start():
    # type: () -> None
    folder = os.path.dirname(os.path.abspath(__file__))
    # A slice, so that checkers do not take the other branch for dead code.
    supported = tuple(sys.version_info)[:2] >= (3, 8)
    sandbox = _import_sandbox() if supported and "DBG_GUARD" in os.environ else None
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != folder]
    if sandbox:
        sys.modules[sandbox].install()


def _import_sandbox():
    # type: () -> str
    """This folder is read-only, so its bytecode is kept in the snapshot's cache."""
    before = sys.pycache_prefix, sys.dont_write_bytecode
    sys.pycache_prefix, sys.dont_write_bytecode = os.environ["DBG_PYTHON_CACHE"], False
    try:
        return __import__("_dbg_sandbox").__name__
    finally:
        sys.pycache_prefix, sys.dont_write_bytecode = before


_start()
