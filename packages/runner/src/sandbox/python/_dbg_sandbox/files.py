"""Notes writes outside the sandbox. In a confined run, they go to a private copy or are refused."""

import builtins
import io
import os

from . import policy
from .imports import when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# By audit event: the position of each path that it changes, with that of the path's `dir_fd`. An entry is changed in
# its folder, so a link there is not followed.
_ENTRIES: "dict[str, list[tuple[int, int | None]]]" = {
    "os.remove": [(0, 1)],
    "os.rmdir": [(0, 1)],
    "os.mkdir": [(0, 2)],
    "os.rename": [(0, 2), (1, 3)],
    "os.link": [(0, 2), (1, 3)],
    "os.symlink": [(1, 2)],
    "shutil.rmtree": [(0, 1)],
}
_CONTENTS: "dict[str, list[tuple[int, int | None]]]" = {
    "os.chmod": [(0, 2)],
    "os.chown": [(0, 3)],
    "os.utime": [(0, 3)],
    "os.truncate": [(0, None)],
    "os.setxattr": [(0, None)],
    "os.removexattr": [(0, None)],
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# The functions of `os` that are sent to a private copy, by the positions of their paths.
_REDIRECTED = {
    (0,): "open stat lstat access listdir scandir readlink mkdir rmdir remove unlink chmod utime truncate",
    (0, 1): "rename replace link",
    (1,): "symlink",
}

# Taken now, before a test can mock them and before they are redirected.
_lstat, _readlink, _getcwd = os.lstat, os.readlink, os.getcwd
_writable = tuple(policy.rules("writable"))


def audits() -> "dict[str, Callable[..., None]]":
    def of_event(event: str) -> "Callable[..., None]":
        def audit(*args: "Any") -> None:
            for at, folder_at in _ENTRIES.get(event) or _CONTENTS[event]:
                folder = args[folder_at] if folder_at is not None and folder_at < len(args) else None
                _judge(args[at], event in _ENTRIES, folder, makes_folder=event == "os.mkdir")

        return audit

    return {
        "open": _audit_open,
        "sqlite3.connect": _audit_database,
        **{e: of_event(e) for e in (*_ENTRIES, *_CONTENTS)},
    }


def _audit_open(path: "Any", _mode: object, flags: int) -> None:
    if flags & _WRITING:
        _judge(path)


def _audit_database(database: "Any") -> None:
    name = os.fsdecode(database)
    if name.startswith("file:"):
        name, _, query = name[len("file:") :].partition("?")
        if "mode=ro" in query or "mode=memory" in query:
            return
    if name not in ("", ":memory:"):
        _judge(name)


def _judge(path: "Any", is_entry: bool = False, folder: "int | None" = None, makes_folder: bool = False) -> None:
    if isinstance(path, int):
        return
    name = os.fsdecode(path)
    if folder is not None and folder >= 0 and not os.path.isabs(name):
        name = f"/proc/self/fd/{folder}/{name}"
        # Elsewhere only `shutil.rmtree` is likely to work so, and it has been judged as a whole.
        if not exists("/proc/self/fd"):
            return
    if name.startswith("/dev/") and is_own(os.path.normpath(name)):
        return
    file = resolve(name, follows=not is_entry or name.endswith("/"))
    if is_own(file) or (makes_folder and exists(file)):
        return
    if policy.is_confined:
        raise policy.refusal("write", _first_new(file), "EACCES")
    policy.log("write", _first_new(file))


def is_own(file: str) -> bool:
    return (file + "/").startswith(_writable)


def exists(file: str) -> bool:
    try:
        _lstat(file)
        return True
    except (OSError, ValueError):
        return False


def resolve(name: str, follows: bool = True, hops: int = 0) -> str:
    """Like `os.path.realpath`, which would call the redirected functions."""
    parent, last = os.path.split(os.path.join(_getcwd(), name).rstrip("/") or "/")
    if not last:
        return "/"
    entry = os.path.normpath(os.path.join(resolve(parent, True, hops), last))
    try:
        target = _readlink(entry) if follows and hops < 40 else None
    except (OSError, ValueError):
        return entry
    return entry if target is None else resolve(os.path.join(os.path.dirname(entry), target), True, hops + 1)


def _first_new(file: str) -> str:
    """The outermost folder of a path that does not exist yet, or else the path."""
    parent = os.path.dirname(file)
    return file if exists(parent) else _first_new(parent)


def redirect_to_private_copies() -> None:
    """An audit hook cannot change a path, so these functions are replaced, and only in a run that needs it."""
    if not policy.rules("shared"):
        return
    for positions, names in _REDIRECTED.items():
        for name in names.split():
            _redirect(os, name, positions)
    _redirect(builtins, "open", (0,))
    _redirect(io, "open", (0,))
    when_imported("sqlite3", lambda sqlite3: _redirect(sqlite3, "connect", (0,)))


class _Redirected:
    """No function, which would become a method in a class that keeps it, as pathlib's once did."""

    def __init__(self, original: "Any", positions: "tuple[int, ...]") -> None:
        self.__wrapped__, self.__name__, self._positions = original, original.__name__, positions

    def __call__(self, *args: "Any", **options: "Any") -> "Any":
        if all(options.get(name) is None for name in ("dir_fd", "src_dir_fd", "dst_dir_fd")):
            args = tuple(_private(arg) if at in self._positions else arg for at, arg in enumerate(args))
        return self.__wrapped__(*args, **options)


def _redirect(holder: object, name: str, positions: "tuple[int, ...]") -> None:
    setattr(holder, name, _Redirected(getattr(holder, name), positions))


def _private(path: "Any") -> "Any":
    if not isinstance(path, (str, os.PathLike)):
        return path
    file = resolve(os.fsdecode(path), follows=False)
    if is_own(file):
        return path
    is_copied = any((file + "/").startswith(copied + "/") for copied in policy.rules("copied"))
    is_new = not exists(file) and os.path.dirname(_first_new(file)) in policy.rules("shared")
    return policy.rule("confined") + file if is_copied or is_new else path
