"""What a sandbox needs of every Python process in it. Every process pays for an import here, so there are few."""

import os
import sys

from . import bytecode, children, editable, network

_installed = False


def install() -> None:
    global _installed
    if _installed:
        return
    _installed = True
    copy = os.environ["DBG_COPY"]
    bytecode.keep_in(os.environ["DBG_PYTHON_CACHE"], copy)
    editable.redirect(os.environ["DBG_ORIGINAL"], copy)
    network.guard(os.environ["DBG_NETWORK"], os.environ["DBG_CONNECTIONS"])
    children.keep_in_sandbox(os.environ["DBG_PYTHON_PATH"])
    for script in filter(None, os.environ.get("DBG_PYTHON_PRELOADS", "").split("\n")):
        _preload(script)


def _preload(script: str) -> None:
    folder, name = os.path.split(script)
    sys.path.insert(0, folder)
    try:
        __import__(os.path.splitext(name)[0])
    finally:
        sys.path.remove(folder)
