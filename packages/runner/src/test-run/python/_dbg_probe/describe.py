"""A value as one short line. It runs none of the project's code, which could be slow, count as hits or change state."""

from __future__ import annotations

from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

_MAX_DEPTH = 4
_MAX_BITS = 1024
_PLAIN = (type(None), bool, float, complex, range, type(...))
_SHORT_REPRS = {"datetime", "decimal", "fractions", "pathlib", "re", "uuid"}
_BRACKETS: dict[type, tuple[str, str]] = {list: ("[", "]"), tuple: ("(", ")"), set: ("{", "}")}


def describe(value: object, width: int = 80) -> str:
    try:
        text = _show(value, width, 0)
    except Exception:
        text = f"<{type(value).__name__}>"
    if not text.isprintable():
        text = repr(text)[1:-1]
    return text if len(text) <= width else text[: width - 3] + "..."


def _show(value: Any, room: int, depth: int) -> str:
    kind = type(value)
    name = kind.__name__
    if kind is int:
        return repr(value) if value.bit_length() <= _MAX_BITS else f"<int of {value.bit_length()} bits>"
    if kind in (str, bytes, bytearray):
        return repr(value[: max(room, 0) + 1])
    if kind in _PLAIN:
        return repr(value)
    if depth > _MAX_DEPTH:
        return "..."

    def show(item: object) -> str:
        return _show(item, room, depth + 1)

    def join(items: Iterable[Any], part: Callable[[Any], str]) -> str:
        nonlocal room
        parts = []
        for item in items:
            if room <= 0:
                parts.append("...")
                break
            parts.append(part(item))
            room -= len(parts[-1]) + 2
        return ", ".join(parts)

    def fields(pairs: Iterable[tuple[str, object]]) -> str:
        return f"{name}({join(pairs, lambda pair: f'{pair[0]}={show(pair[1])}')})"

    if issubclass(kind, dict):
        text = "{" + join(dict.items(value), lambda pair: f"{show(pair[0])}: {show(pair[1])}") + "}"
        return text if kind is dict else f"{name}({text})"
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return fields(zip(kind._fields, tuple.__iter__(value)))
    if kind in _BRACKETS:
        opening, closing = _BRACKETS[kind]
        comma = "," if kind is tuple and len(value) == 1 else ""
        return "set()" if kind is set and not value else opening + join(value, show) + comma + closing

    bases: dict[str, Any] = {f"{base.__module__}.{base.__name__}": base for base in kind.__mro__}
    if "enum.Enum" in bases:
        return f"{name}.{value._name_}"
    for base in ("builtins.list", "builtins.tuple", "builtins.set", "builtins.frozenset", "collections.deque"):
        if base in bases:
            return f"{name}([{join(bases[base].__iter__(value), show)}])"
    for base in ("builtins.int", "builtins.float", "builtins.str"):
        if base in bases:
            return f"{name}({show(bases[base].__getnewargs__(value)[0])})"
    if issubclass(kind, BaseException):
        return f"{name}({join(value.args, show)})"
    if issubclass(kind, type):
        return f"<class {value.__name__}>"
    if kind.__module__ == "builtins":
        named = name in ("function", "method", "builtin_function_or_method", "module")
        return f"<{name} {value.__name__}>" if named else f"<{name}>"
    if kind.__module__.partition(".")[0] in _SHORT_REPRS and _is_standard(kind):
        return repr(value)
    attributes = _attributes(value)
    return fields(attributes) if attributes else f"<{name}>"


def _is_standard(kind: type) -> bool:
    """A project may have a `fractions.py` of its own."""
    code = getattr(kind.__repr__, "__code__", None)
    return code is None or "_dbg_" not in code.co_names


def _attributes(value: object) -> list[tuple[str, object]]:
    try:
        return list(islice(object.__getattribute__(value, "__dict__").items(), 40))
    except AttributeError:
        slots = [item for item in vars(type(value)).items() if type(item[1]).__name__ == "member_descriptor"]
        return [(name, slot.__get__(value)) for name, slot in slots]
