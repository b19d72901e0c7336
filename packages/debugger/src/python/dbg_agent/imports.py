"""Routes the user's modules through `breakpoints.load`, whichever finder found them."""

import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, Callable, Optional

from . import breakpoints
from .project import is_users
from .session import session


def install(after_import: dict[str, Callable[[Any], None]]) -> None:
    """`after_import` adapts libraries by name, without importing one that the program does not use."""
    plain_get_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, fullname: str) -> Optional[CodeType]:
        filename = loader.get_filename(fullname)
        # A loader that compiles in its own way, as type checkers' do, would lose its changes.
        is_plain = type(loader).source_to_code is SourceFileLoader.source_to_code
        if is_plain and is_users(filename):
            return breakpoints.load(filename, loader.get_data(filename))
        return plain_get_code(loader, fullname)

    # Wrapping every `exec_module` would put a frame of ours into each import's tracebacks and warnings.
    def create_module(loader: Any, spec: ModuleSpec) -> None:
        def exec_module(module: ModuleType) -> None:
            del loader.exec_module
            loader.exec_module(module)
            with session.working():
                after_import[spec.name](module)

        if spec.name in after_import:
            loader.exec_module = exec_module

    loader_class: Any = SourceFileLoader
    loader_class.get_code, loader_class.create_module = get_code, create_module
    for name in after_import.keys() & sys.modules.keys():
        after_import[name](sys.modules[name])
