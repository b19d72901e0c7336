"""The run's policy and its log, as a guarded process sees them. `guard/protocol.ts` has the format."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

FILE = os.environ["DBG_GUARD"]
PARENT_VARIABLE = "DBG_GUARD_PARENT"

# Taken now, before a test can mock them and before the guard wraps them.
_open, _write, _close, _stat, _open_text = os.open, os.write, os.close, os.stat, open
_copy = os.environ["DBG_COPY"] + os.sep
_parent = os.environ.get(PARENT_VARIABLE)
_logged: "set[str]" = set()


def read(file: str) -> str:
    try:
        with _open_text(file, encoding="utf-8", errors="surrogateescape") as text:
            return text.read()
    except OSError:
        return ""


def _parse(text: str) -> "dict[str, list[str]]":
    values: dict[str, list[str]] = {}
    for line in text.split("\n"):
        key, _, value = line.partition("\t")
        values.setdefault(key, []).append(value)
    return values


_policy = _parse(read(FILE))
is_confined = "confined" in _policy


def rules(key: str) -> "list[str]":
    return _policy.get(key, [])


def rule(key: str) -> str:
    return _policy.get(key, [""])[0]


def logged_so_far(kind: str) -> "list[str]":
    """By any process of the run."""
    return _parse(read(FILE + ".log")).get(kind, [])


def log(key: str, value: str) -> None:
    line = key + "\t" + value.replace("\n", " ") + "\n"
    if line in _logged:
        return
    _logged.add(line)
    try:
        file = _open(FILE + ".log", os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        _write(file, line.encode(errors="replace"))
        _close(file)
    except OSError:
        pass  # A refusal matters more than the record of it.


def refusal(kind: str, target: str, code: str) -> OSError:
    """The error for an effect that is not allowed. If it is new, and changed code's, the run fails for it too."""
    import errno

    if is_confined and target not in rules(kind) and is_changed_code():
        log("refused", f"{kind} {target}")
    return OSError(getattr(errno, code), f"dbg keeps this run to its sandbox ({kind} {target})")


def is_changed_code() -> bool:
    """Whether the call under way may be the doing of changed code, and not of a script, the runner or a test."""
    callers = []
    frame: FrameType | None = sys._getframe()
    while frame:
        callers.append(frame.f_code.co_filename)
        frame = frame.f_back
    own = [file for file in map(os.path.abspath, callers) if _is_own(file)]
    if own and all(map(_is_test, own)):
        return False
    loaded = [getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values())]
    return _parent == "changed" or any(isinstance(file, str) and _is_changed(file) for file in own + loaded)


def _is_own(file: str) -> bool:
    return file.startswith(_copy) and file.endswith(".py") and "site-packages" not in file


def _is_test(file: str) -> bool:
    import re

    return re.search(rule("tests"), file[len(_copy) :], re.IGNORECASE) is not None


def _is_changed(file: str) -> bool:
    try:
        return _is_own(file) and not _is_test(file) and 1000 * _stat(file).st_mtime > float(rule("since"))
    except OSError:
        return False
