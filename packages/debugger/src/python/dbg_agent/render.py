"""Values as text. It reads only as much of a value as it shows, and runs no property."""

from collections import Counter, OrderedDict, UserDict, UserList, defaultdict, deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from types import MemberDescriptorType, SimpleNamespace
from typing import Any, NamedTuple, Optional, Union

from .session import session

WIDTH = 80
# Inside a collection, so that one long text leaves room for its neighbours.
NESTED_TEXT_LENGTH = 200
LONGEST_INTEGER_BITS = 10_000
NO_KEY = object()

BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
PLAIN_REPRS = [kind.__repr__ for kind in (*BRACKETS, *VIEWS, dict, defaultdict, OrderedDict, Counter)]


class Group(NamedTuple):
    opening: str
    children: list[tuple[str, Any]]  # A label and a node each.
    closing: str


class Contents(NamedTuple):
    opening: str
    entries: Iterable[tuple[object, object]]
    size: int
    closing: str
    has_fields: bool = False


Node = Union[str, Group]


def render(value: object, length: int, pretty: bool = False) -> str:
    node = Reader(length).read(value, ())
    # The reader keeps near the length, and says what it left out. This is for indentation and brackets.
    return cut(_indented(node, 0, 0) if pretty else _flat(node), length * 2)


def cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}... {len(text) - length} more characters"


class Reader:
    def __init__(self, length: int) -> None:
        self.room = length

    def read(self, value: object, parents: tuple[int, ...]) -> Node:
        if id(value) in parents:
            return "[Circular]"
        contents = _contents(value)
        if contents is None:
            text = _text(value, max(min(self.room, NESTED_TEXT_LENGTH) if parents else self.room, 20))
            self.room -= len(text) + 2
            return text
        self.room -= len(contents.opening) + len(contents.closing) + 2
        children: list[tuple[str, Node]] = []
        path = (*parents, id(value))
        shown = session.limit("items") if len(parents) < session.limit("depth") else 0
        for key, item in list(islice(contents.entries, shown)):
            if self.room <= 0:
                break
            label = "" if key is NO_KEY else f"{key}=" if contents.has_fields else f"{_flat(self.read(key, path))}: "
            self.room -= len(label) if contents.has_fields else 0
            children.append((label, self.read(item, path)))
        if left := contents.size - len(children):
            children.append(("", f"... {left} more item{'s' if left > 1 else ''}"))
            self.room -= len(children[-1][1])
        return Group(contents.opening, children, contents.closing)


def _contents(value: Any) -> Optional[Contents]:
    """None for a value that describes itself."""
    kind = type(value)
    name = kind.__name__
    describe: object = kind.__repr__
    if describe in (UserDict.__repr__, UserList.__repr__):
        return _contents(vars(value).get("data"))
    fields = _fields(value)
    if fields is not None:
        return Contents(f"{name}(", fields.items(), len(fields), ")", has_fields=True)
    if describe not in PLAIN_REPRS:
        return None
    if issubclass(kind, dict):
        opening, closing = ("{", "}") if kind is dict else (name + "({", "})")
        items = OrderedDict.items(value) if issubclass(kind, OrderedDict) else dict.items(value)
        return Contents(opening, items, dict.__len__(value), closing)
    base: Any = next(base for base in (*BRACKETS, *VIEWS) if issubclass(kind, base))
    size = base.__len__(value)
    opening, closing = BRACKETS.get(base, "[]")[0], BRACKETS.get(base, "[]")[1]
    if base is tuple and size == 1:
        closing = ",)"
    if kind not in (list, tuple, set):
        opening, closing = f"{name}({opening}", f"{closing})"
    return Contents(opening, ((NO_KEY, item) for item in base.__iter__(value)), size, closing) if size else None


def _fields(value: Any) -> Optional[dict[str, object]]:
    """The stored attributes of an object whose own repr would show only its address, or all of them uncut."""
    kind = type(value)
    if issubclass(kind, tuple) and getattr(kind.__repr__, "__module__", None) == "collections":
        return dict(zip(getattr(kind, "_fields", ()), value))
    describe: object = kind.__repr__
    generated = getattr(getattr(describe, "__wrapped__", None), "__qualname__", "").startswith("__create_fn__")
    if not generated and describe not in (object.__repr__, SimpleNamespace.__repr__):
        return None
    stored = _stored_attributes(value)
    if generated:
        declared = getattr(kind, "__dataclass_fields__", {})
        return {name: stored[name] for name, field in declared.items() if field.repr and name in stored}
    return stored or None


def _stored_attributes(value: object) -> dict[str, object]:
    stored = {}
    for base in reversed(type(value).__mro__):
        for name, slot in vars(base).items() if "__slots__" in vars(base) else ():
            if type(slot) is MemberDescriptorType:
                with suppress(AttributeError):
                    stored[name] = slot.__get__(value)
    with suppress(AttributeError):
        stored.update(object.__getattribute__(value, "__dict__"))
    return stored


def _text(value: Any, length: int) -> str:
    kind = type(value)
    if kind in (str, bytes, bytearray):
        left = len(value) - length
        return repr(value[:length]) + (f"... {left} more {'characters' if kind is str else 'bytes'}" * (left > 0))
    if kind is int and value.bit_length() > LONGEST_INTEGER_BITS:
        return f"<int of {value.bit_length()} bits>"
    try:
        return cut(repr(value), length)
    except Exception as error:  # As in `__init__`, before the attributes that `__repr__` reads are set.
        return f"<{kind.__name__}, whose repr raised {type(error).__name__}>"


def _flat(node: Node) -> str:
    if isinstance(node, str):
        return node
    return node.opening + ", ".join(label + _flat(child) for label, child in node.children) + node.closing


def _indented(node: Node, indent: int, label_width: int) -> str:
    flat = _flat(node)
    if isinstance(node, str) or indent + label_width + len(flat) <= WIDTH:
        return flat
    margin = " " * (indent + 2)
    # Short items share lines, or a list of numbers would fill the screen.
    packs = all(not label and isinstance(child, str) for label, child in node.children)
    lines: list[str] = []
    for label, child in node.children:
        text = f"{label}{_indented(child, indent + 2, len(label))},"
        if packs and lines and len(lines[-1]) + len(text) < WIDTH:
            lines[-1] += " " + text
        else:
            lines.append(margin + text)
    return "\n".join([node.opening, *lines, " " * indent + node.closing.lstrip(",")])
