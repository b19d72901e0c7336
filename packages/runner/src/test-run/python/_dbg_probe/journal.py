"""This process's file of events."""

from __future__ import annotations

import json
import os

# Taken now, before a test can mock them.
from os import getpid, urandom
from os import open as open_file
from os import write as write_file

from . import plan

_encode = json.JSONEncoder(separators=(",", ":")).encode
_queued: list[str] = []
_file: int | None = None


def queue(**event: object) -> None:
    """For an event that the next `write` follows before any of the user's code runs."""
    _queued.append(_encode(event) + "\n")


def write(**event: object) -> None:
    global _file
    data = ("".join(_queued) + _encode(event) + "\n").encode()
    _queued.clear()
    try:
        if _file is None:
            name = f"{plan.folder}/python-{getpid()}-{urandom(4).hex()}.jsonl"
            _file = open_file(name, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        while data:
            data = data[write_file(_file, data) :]
    except OSError:
        # The run is over, or the program closed every descriptor. Neither is a reason to fail it.
        _file = None


def start_anew() -> None:
    """A forked process needs a file of its own."""
    global _file
    _file = None
    _queued.clear()
