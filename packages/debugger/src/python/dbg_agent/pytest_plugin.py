"""Fits the agent to pytest. PYTEST_DONT_REWRITE"""

import os
from types import CodeType
from typing import Any

from . import breakpoints, failures
from .project import is_users


def install(config: Any) -> None:
    # Not through PYTEST_PLUGINS: that would break a pytest which inherits the variable but not our PYTHONPATH.
    config.default_plugins = (*config.default_plugins, __name__)


def pytest_exception_interact(node: Any, call: Any) -> None:
    if call.excinfo:
        failures.report(call.excinfo.value, node.nodeid)


def share_test_files(rewriter: Any) -> None:
    """pytest compiles and caches test files itself. The user's get both its assertions and our probes, uncached."""
    plain_rewrite, plain_read, plain_write = rewriter._rewrite_test, rewriter._read_pyc, rewriter._write_pyc

    def rewrite(path: Any, config: object) -> Any:
        filename = str(path)
        if not is_users(filename):
            return plain_rewrite(path, config)
        text = path.read_bytes()
        code = breakpoints.load(filename, text, lambda tree: rewriter.rewrite_asserts(tree, text, filename, config))
        return os.stat(path), code

    def read(path: Any, *rest: object) -> Any:
        return None if is_users(str(path)) else plain_read(path, *rest)

    def write(state: object, code: CodeType, *rest: object) -> Any:
        return False if is_users(code.co_filename) else plain_write(state, code, *rest)

    rewriter._rewrite_test, rewriter._read_pyc, rewriter._write_pyc = rewrite, read, write
