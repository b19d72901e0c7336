"""Changes a module when the program imports it, so that a program which does not pays nothing."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from typing import Any

_waiting: "dict[str, list[Callable[[Any], None]]]" = {}


def when_imported(name: str, change: "Callable[[Any], None]") -> None:
    if name in sys.modules:
        return change(sys.modules[name])
    _waiting.setdefault(name, []).append(change)
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)


def around(owner: object, name: str) -> "Callable[[Callable[..., Any]], None]":
    """Puts the decorated function in the place of `owner.name`. It gets the original before the arguments."""
    original = getattr(owner, name)
    return lambda handle: setattr(owner, name, lambda *args, **options: handle(original, *args, **options))


class _Finder:
    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "ModuleSpec | None":
        if name not in _waiting:
            return None
        for finder in sys.meta_path:
            spec = finder.find_spec(name, path, target) if finder is not self and hasattr(finder, "find_spec") else None
            if spec is not None:
                if hasattr(spec.loader, "exec_module"):
                    stand_in: Any = _Loader(spec.loader)
                    spec.loader = stand_in
                return spec
        return None


class _Loader:
    def __init__(self, loader: "Any") -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._loader, name)

    def exec_module(self, module: "Any") -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        for change in _waiting.pop(module.__name__, []):
            change(module)


_finder = _Finder()
