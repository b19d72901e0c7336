"""Notes the programs that a run starts. In a confined run, changed code starts no new one, and signals no stranger.

`guard/programs.ts` spells command lines in the same way.
"""

import os
import sys

from . import files, policy
from .imports import when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_HANDED_DOWN = ("DBG_COPY", "DBG_ORIGINAL", "DBG_GUARD", "DBG_PYTHON_", "DBG_PROBE_", "DBG_NODE_OPTIONS")


def audits() -> "dict[str, Callable[..., None]]":
    return {
        "subprocess.Popen": lambda _program, words, *_: _admit(words),
        "os.system": lambda script: _admit(["sh", "-c", script]),
        "os.exec": lambda program, words, _env: _admit([program, *words[1:]]),
        "os.posix_spawn": lambda program, words, _env: _admit([program, *words[1:]]),
        "os.kill": _audit_signal,
        "os.killpg": _audit_signal,
    }


def _admit(words: "Any") -> None:
    line = _line_of([os.fsdecode(word) for word in (words if isinstance(words, (list, tuple)) else [words])])
    if policy.is_confined and not _is_known(line) and policy.is_changed_code():
        raise policy.refusal("start", line, "EPERM")
    policy.log("start", line)


def _line_of(words: "list[str]") -> str:
    """A command as a shell's line, less what differs from run to run: the sandbox, temporary names and numbers."""
    import re

    name, args = os.path.basename(words[0]), words[1:]
    is_script = len(args) > 1 and re.fullmatch("(ba|da|z|k)?sh", name) and re.fullmatch(r"-\w*c", args[0])
    line = args[1] if is_script else re.sub(r"[;&|`(\n]", " ", " ".join([name, *args]))
    line = line.replace("\n", ";").replace(policy.rule("writable"), "<sandbox>/")
    return re.sub(r"\d{3,}", "0", re.sub(r"<sandbox>/tmp/[^\s/]+(/pytest-\d+)?", "<tmp>", line))


def _programs_in(line: str) -> "list[str]":
    import re

    first_word = re.compile(r"""[\s("']*(?:\w+=\S*\s+)*(?:[^\s"']*/)?([^\s"']+)""")
    return [found[1] for found in map(first_word.match, re.split(r"\$\(|(?<!>)[;&|`]", line)) if found]


def _is_known(line: str) -> bool:
    if line in policy.rules("start"):
        return True
    known = {name for earlier in policy.rules("start") for name in _programs_in(earlier)}

    def is_held(name: str) -> bool:
        return not policy.rule("strict") or (name.rstrip("0123456789.") in ("node", "python") and ">" not in line)

    return all(name in known and is_held(name) for name in _programs_in(line))


def _audit_signal(pid: int, signal: int) -> None:
    if policy.is_confined and signal != 0 and not _is_of_this_run(pid):
        raise policy.refusal("signal", str(pid), "EPERM")


def _is_of_this_run(pid: int) -> bool:
    """A negative number is the group that that process leads, but -1 is every process."""
    if pid in (0, -1):
        return pid == 0
    try:
        if os.getsid(abs(pid)) == os.getsid(0) or os.getpid() == abs(pid):
            return True
    except OSError:
        return True  # One that has ended cannot be harmed.
    if sys.platform != "linux":
        return False
    # That of a child which has ended, and has not been waited for, is empty.
    environment = policy.read(f"/proc/{abs(pid)}/environ")
    is_gone = not files.exists(f"/proc/{abs(pid)}") or ") Z " in policy.read(f"/proc/{abs(pid)}/stat")
    return is_gone or f"DBG_GUARD={policy.FILE}\0" in environment


def keep_children_in_sandbox(start_folder: str, is_guarded: bool) -> None:
    """Also when their parent gives them an environment of its own."""
    at_start = _own_variables()

    def complete(env: "Any") -> "dict[str, str]":
        given = {os.fsdecode(name): os.fsdecode(value) for name, value in env.items()}
        for name, own, separator in (
            ("PYTHONPATH", start_folder, os.pathsep),
            ("NODE_OPTIONS", at_start.get("DBG_NODE_OPTIONS", ""), " "),
        ):
            if own not in given.get(name, ""):
                given[name] = separator.join(filter(None, [own, given.get(name)]))
        if is_guarded:
            given[policy.PARENT_VARIABLE] = "changed" if policy.is_confined and policy.is_changed_code() else "1"
        return {"PYTHONDONTWRITEBYTECODE": "1", **at_start, **_own_variables(), **given}

    def change(subprocess: "Any") -> None:
        import functools

        start = subprocess.Popen.__init__

        @functools.wraps(start)
        def start_in_sandbox(self: "Any", *args: "Any", **options: "Any") -> None:
            env = options.get("env")
            start(self, *args, **{**options, "env": complete(os.environ if env is None else env)})

        subprocess.Popen.__init__ = start_in_sandbox

    when_imported("subprocess", change)


def _own_variables() -> "dict[str, str]":
    return {name: value for name, value in os.environ.items() if name.startswith(_HANDED_DOWN)}
