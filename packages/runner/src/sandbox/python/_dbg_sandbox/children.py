"""Keeps a child process in the sandbox when its parent gives it an environment of its own."""

import os

from .imports import when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HANDED_DOWN = ("DBG_COPY", "DBG_ORIGINAL", "DBG_NETWORK", "DBG_CONNECTIONS", "DBG_PYTHON_", "DBG_PROBE_")


def keep_in_sandbox(start_folder: str) -> None:
    at_start = _own_variables()

    def complete(env: "Any") -> "dict[str, str]":
        given = {os.fsdecode(name): os.fsdecode(value) for name, value in env.items()}
        path = given.get("PYTHONPATH", "")
        if start_folder not in path.split(os.pathsep):
            given["PYTHONPATH"] = start_folder + (path and os.pathsep + path)
        return {"PYTHONDONTWRITEBYTECODE": "1", **at_start, **_own_variables(), **given}

    def change(subprocess: "Any") -> None:
        import functools

        start = subprocess.Popen.__init__

        @functools.wraps(start)
        def start_in_sandbox(self: "Any", *args: "Any", **options: "Any") -> None:
            if options.get("env") is not None:
                options["env"] = complete(options["env"])
            start(self, *args, **options)

        subprocess.Popen.__init__ = start_in_sandbox

    when_imported("subprocess", change)


def _own_variables() -> "dict[str, str]":
    return {name: value for name, value in os.environ.items() if name.startswith(_HANDED_DOWN)}
