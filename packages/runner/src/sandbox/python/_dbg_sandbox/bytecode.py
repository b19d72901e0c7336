"""Keeps new bytecode out of the user's folders, and stale bytecode out of the run.

PYTHONPYCACHEPREFIX would do the first, but it also hides the bytecode that came with Python and its packages.
"""

import os
import sys

from .imports import when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# `importlib.machinery` has the same class, at the price of more imports.
SourceFileLoader: "Any" = sys.modules["_frozen_importlib_external"].SourceFileLoader
_stat = os.stat


def keep_in(cache: str, copy: str) -> None:
    get_data, set_data, path_stats = SourceFileLoader.get_data, SourceFileLoader.set_data, SourceFileLoader.path_stats
    projects = (copy + os.sep, os.environ["DBG_ORIGINAL"] + os.sep)

    def in_cache(path: str) -> str:
        return cache + os.path.abspath(path)

    def read(loader: "Any", path: "Any") -> "Any":
        if isinstance(path, str) and path.endswith(".pyc"):
            try:
                return get_data(loader, in_cache(path))
            except OSError:
                pass
        return get_data(loader, path)

    def write(loader: "Any", path: str, data: bytes, **options: "Any") -> None:
        set_data(loader, in_cache(path), data, **options)

    def stamp(loader: "Any", path: str) -> "Any":
        if "site-packages" in path or not os.path.abspath(path).startswith(projects):
            return path_stats(loader, path)
        # Bytecode records its source's time in whole seconds. This number changes with every write.
        stats = _stat(path)
        return {"mtime": hash((stats.st_ctime_ns, stats.st_ino)) & 0xFFFFFFFF, "size": stats.st_size}

    def change_pytest(rewrite: "Any") -> None:
        """pytest keeps bytecode of its own, for the modules whose assertions it rewrites."""
        read_pyc = getattr(rewrite, "_read_pyc", None)
        if read_pyc is None or not hasattr(rewrite, "get_cache_dir"):
            sys.dont_write_bytecode = True
            return

        def read_if_newer(source: "Any", pyc: "Any", *rest: "Any") -> "Any":
            try:
                newer = _stat(pyc).st_mtime_ns > _stat(source).st_ctime_ns
            except OSError:
                return None
            return read_pyc(source, pyc, *rest) if newer else None

        rewrite._read_pyc = read_if_newer
        rewrite.get_cache_dir = lambda file: type(file)(in_cache(os.path.realpath(file.parent)))

    SourceFileLoader.get_data, SourceFileLoader.set_data, SourceFileLoader.path_stats = read, write, stamp
    when_imported("_pytest.assertion.rewrite", change_pytest)
    # The sandbox forbids writing until now, for the sake of what `.pth` files import.
    sys.dont_write_bytecode = False
