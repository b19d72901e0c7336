"""What a sandbox needs of every Python process in it. Every process pays for an import here, so there are few."""

import os
import sys

from . import bytecode, editable, files, network, policy, programs

_installed = False


def install() -> None:
    global _installed
    if _installed:
        return
    _installed = True
    words = command_line()
    is_guarded = policy.rule("setup") != "" and not _is_setup(words)
    if is_guarded and policy.rules("wrapper") and "DBG_GUARD_WRAPPED" not in os.environ:
        command = [*policy.rules("wrapper"), sys.executable, *words[1:]]
        os.execve(command[0], command, {**os.environ, "DBG_GUARD_WRAPPED": "1"})
    copy = os.environ["DBG_COPY"]
    bytecode.keep_in(os.environ["DBG_PYTHON_CACHE"], copy)
    editable.redirect(os.environ["DBG_ORIGINAL"], copy)
    programs.keep_children_in_sandbox(os.environ["DBG_PYTHON_PATH"], is_guarded)
    if is_guarded:
        _guard()
    for script in filter(None, os.environ.get("DBG_PYTHON_PRELOADS", "").split("\n")):
        _preload(script)


def command_line() -> "list[str]":
    """How this process was started. It is empty where the system does not tell."""
    words: list[str] = getattr(sys, "orig_argv", [])
    return words or policy.read("/proc/self/cmdline").split("\0")[:-1]


def _is_setup(words: "list[str]") -> bool:
    program = next((word for word in words[1:] if not word.startswith("-")), "")
    name = os.path.basename(program).rstrip("0123456789.")
    # A file of the project may have any name.
    is_own = os.path.abspath(program).startswith(os.environ["DBG_COPY"]) and os.path.isfile(program)
    is_installed = not is_own or os.path.islink(program)
    return name in policy.rules("setup") and is_installed and policy.PARENT_VARIABLE not in os.environ


def _guard() -> None:
    policy.log("guard", "python")
    network.guard()
    files.redirect_to_private_copies()
    audits = {**files.audits(), **programs.audits()}

    def hook(event: str, args: "tuple[object, ...]") -> None:
        if event in audits:
            audits[event](*args)

    sys.addaudithook(hook)


def _preload(script: str) -> None:
    folder, name = os.path.split(script)
    sys.path.insert(0, folder)
    try:
        __import__(os.path.splitext(name)[0])
    finally:
        sys.path.remove(folder)
