"""Ids of tests, which are the same in every run and sandbox."""

from __future__ import annotations

import os
import re

from . import plan

SEPARATOR = " > "

_known_by_position = {position: test_id for test_id, position in plan.known.items()}


class TestName:
    def __init__(self, path: str, titles: list[str], uses: dict[str, int]) -> None:
        """`uses` counts the ids given so far, to tell namesakes apart."""
        # A title that is made from `__file__` would differ in each sandbox.
        titles = [title.replace(plan.root, ".") for title in titles]
        self.file = project_file(path)
        self.name = SEPARATOR.join(titles)
        plain = SEPARATOR.join([file_id(path), *map(_escape, titles)])
        count = uses[plain] = uses.get(plain, 0) + 1
        self.id = self.position = plain if count == 1 else f"{plain} #{count}"
        # Only parameters can change a name from run to run.
        if titles and "[" in titles[-1]:
            function = SEPARATOR.join([file_id(path), *map(_escape, titles[:-1]), titles[-1].partition("[")[0] + "["])
            uses[function] = uses.get(function, 0) + 1
            self.position = f"{function}{uses[function]}]"
        if self.id not in plan.known:
            self.id = _known_by_position.get(self.position, self.id)


def file_id(path: str) -> str:
    return _escape(project_file(path) or path)


def project_file(path: str) -> str | None:
    inside = plan.root + os.sep
    # Under bubblewrap, the original's files are links into the copy.
    full = path if path.startswith(inside) else os.path.realpath(path)
    return full[len(inside) :] if path and full.startswith(inside) and "site-packages" not in full else None


def _escape(title: str) -> str:
    """An id also travels in an environment variable, which can hold neither a null nor half a surrogate pair."""
    return re.sub("[%>#\0\ud800-\udfff]", lambda match: f"%{ord(match[0]):02x}", title)
