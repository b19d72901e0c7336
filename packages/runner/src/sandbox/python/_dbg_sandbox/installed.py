"""tox and nox install the project anew for every run. In a sandbox, its source stands in for what they installed."""

import os
import sys

from . import policy
from .editable import is_within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from importlib.machinery import ModuleSpec
    from typing import Any

_USUAL_FOLDERS = ("src", "", "lib", "python")
_NOT_SOURCE = ("build", "dist", "tests", "test", "docs", "examples")


def import_from_source() -> None:
    if not is_reinstalled(sys.prefix):
        return
    for site in [entry for entry in sys.path if entry.startswith(sys.prefix) and entry.endswith("site-packages")]:
        for source, files in sources_of(sys.prefix, site):
            sys.path.insert(sys.path.index(site), source)
            sys.meta_path.append(_BuiltModules(site, files))


def is_reinstalled(environment: str) -> bool:
    is_of_nox = os.path.basename(os.path.dirname(environment)) == ".nox"
    return is_of_nox or os.path.exists(os.path.join(environment, ".tox-info.json"))


def sources_of(environment: str, site: str) -> "Iterator[tuple[str, list[str]]]":
    """For each package that was installed from the project: its source's folder in the copy, and its files."""
    original, copy = os.environ["DBG_ORIGINAL"], os.environ["DBG_COPY"]
    for name in os.listdir(site):
        origin = policy.read(os.path.join(site, name, "direct_url.json")) if name.endswith(".dist-info") else ""
        if '"file://' not in origin or '"editable":true' in origin.replace(" ", ""):
            continue
        files = [line.partition(",")[0] for line in policy.read(os.path.join(site, name, "RECORD")).split("\n")]
        places = [_path_in(origin), os.path.dirname(os.path.dirname(environment)), original]
        projects = [copy + at[len(root) :] for at in places for root in (copy, original) if is_within(root, at)]
        source = _source_of(files, projects)
        if source:
            yield source, files


def _path_in(origin: str) -> str:
    path = origin.partition('"file://')[2].partition('"')[0]
    if "%" not in path:
        return path
    from urllib.parse import unquote

    return unquote(path)


def _source_of(files: "list[str]", projects: "list[str]") -> "str | None":
    """The folder that holds most of the installed modules."""
    modules = [file for file in files if file.endswith(".py") and not file.startswith("..")][:20]
    folders = [
        os.path.join(project, name).rstrip(os.sep)
        for project in dict.fromkeys(filter(os.path.isdir, projects))
        for name in dict.fromkeys([*_USUAL_FOLDERS, *sorted(os.listdir(project))])
        if name not in _NOT_SOURCE
    ]
    held = {folder: sum(os.path.isfile(os.path.join(folder, file)) for file in modules) for folder in folders}
    best = max(held, key=held.__getitem__, default=None)
    return best if best and held[best] else None


class _BuiltModules:
    """Finds what only a build makes. Any other module that the source lacks has been deleted, and must stay missing."""

    def __init__(self, site: str, files: "list[str]") -> None:
        built = (".so", "version.py", "version__.py", "_pb2.py", "_pb2_grpc.py")
        self._files = {
            file.partition(".")[0].replace("/", "."): os.path.join(site, file) for file in files if file.endswith(built)
        }

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "ModuleSpec | None":
        if name not in self._files:
            return None
        from importlib.util import spec_from_file_location

        return spec_from_file_location(name, self._files[name])
