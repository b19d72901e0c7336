"""Tells the user's code from the runtime's, the libraries' and the agent's."""

import os
from collections.abc import Iterator
from functools import cache
from types import FrameType
from typing import Optional

from .session import session

AGENT_FOLDER = os.path.dirname(__file__) + os.sep
STANDARD_LIBRARY = os.path.dirname(os.path.realpath(os.__file__))
LIBRARY_FOLDERS = {"site-packages", "dist-packages", "node_modules"}

# Files outside the project count as the user's once a breakpoint names them.
named_files: set[str] = set()


def is_users(filename: str) -> bool:
    return _is_in_project(filename) or real_path(filename) in named_files


def user_frames(frame: Optional[FrameType]) -> Iterator[FrameType]:
    """From this frame outwards."""
    while frame:
        if is_users(frame.f_code.co_filename):
            yield frame
        frame = frame.f_back


@cache
def real_path(filename: str) -> str:
    return filename if filename.startswith("<") else os.path.realpath(filename)


@cache
def _is_in_project(filename: str) -> bool:
    root, path = os.path.join(session.setup["root"], ""), real_path(filename)
    if filename.startswith(AGENT_FOLDER) or not path.startswith(root) or not os.access(path, os.F_OK):
        return False
    folder = os.path.dirname(path)
    while len(folder) > len(root):
        if os.path.basename(folder) in LIBRARY_FOLDERS or folder == STANDARD_LIBRARY or _is_environment(folder):
            return False
        folder = os.path.dirname(folder)
    return True


def _is_environment(folder: str) -> bool:
    return any(os.access(os.path.join(folder, mark), os.F_OK) for mark in ("pyvenv.cfg", "conda-meta"))
