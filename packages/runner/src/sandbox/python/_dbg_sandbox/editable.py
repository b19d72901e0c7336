"""Makes editable installs, which name the original project, import its copy."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def redirect(original: str, copy: str) -> None:
    prefixes = {os.path.realpath(prefix) for prefix in (sys.prefix, sys.base_prefix)}
    installed = [prefix for prefix in prefixes if prefix != original and is_within(original, prefix)]

    def twin(path: str) -> str:
        if not os.path.isabs(path) or os.path.basename(path) == "site-packages":
            return path
        real = os.path.realpath(path)
        # Under bubblewrap, the original's files are links into the copy.
        if is_within(copy, real):
            return real
        if not is_within(original, real) or any(is_within(prefix, real) for prefix in installed):
            return path
        moved = copy + real[len(original) :]
        # A finder names a lone module without its suffix.
        return moved if os.path.exists(moved) or os.path.exists(moved + ".py") else path

    sys.path[:] = map(twin, sys.path)
    for name, module in list(sys.modules.items()):
        members = getattr(module, "__dict__", {})
        if name.startswith("__editable__"):  # setuptools
            _move_values(members.get("MAPPING", {}), twin)
            for folders in members.get("NAMESPACES", {}).values():
                folders[:] = map(twin, folders)
        elif name == "editables.redirector":  # hatchling and pdm
            _move_values(getattr(members.get("RedirectingFinder"), "_redirections", {}), twin)


def _move_values(paths: "dict[str, str]", twin: "Callable[[str], str]") -> None:
    paths.update({name: twin(path) for name, path in paths.items()})


def is_within(folder: str, path: str) -> bool:
    return path == folder or path.startswith(folder + os.sep)
