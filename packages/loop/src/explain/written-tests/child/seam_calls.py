"""Preloaded into a run that records a function's calls, or tries many. It writes what `protocol.ts` describes."""

from __future__ import annotations

import atexit
import builtins
import json
import math
import os
import signal
import sys
import traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

_KEPT_FIRST, _KEPT_LAST = 3, 12
_MOST_HANGS = 4
_MOST_VALUES, _MOST_CHARACTERS = 300, 3000

# Made-up inputs can make a function do harm: `stop(-1)` would signal every process.
_HARMFUL = (
    *("os.kill", "os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "subprocess.", "shutil."),
    *("os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod", "os.chown", "os.link", "os.symlink"),
    *("os.utime", "socket.connect", "socket.sendto", "socket.sendmsg", "sqlite3.connect"),
)
_WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


class _Late(BaseException):
    pass


class _Printer:
    """Writes values as the code that makes them, and raises ValueError for one that no code can."""

    def __init__(self) -> None:
        self.imports: set[str] = set()
        self._count = 0

    def arguments(self, args: Iterable[object], kwargs: dict[str, object]) -> str:
        text = ", ".join([*map(self.value, args), *(f"{key}={self.value(item)}" for key, item in kwargs.items())])
        if len(text) > _MOST_CHARACTERS:
            raise ValueError("Too large for a test.")
        return text

    def value(self, value: Any) -> str:
        self._count += 1
        kind = type(value)
        if self._count > _MOST_VALUES or value is os.environ:
            raise ValueError("No value for a test.")
        if kind is float and not math.isfinite(value):
            return f'float("{value}")'
        if kind is str and value.isascii():
            return json.dumps(value)
        if value is None or kind in (bool, int, float, str, bytes, range):
            return repr(value)
        if kind is dict:
            return "{" + ", ".join(f"{self.value(key)}: {self.value(item)}" for key, item in value.items()) + "}"
        if kind in (list, tuple, set, frozenset):
            items = self.arguments(value, {})
            if kind is tuple:
                return f"({items}{',' if len(value) == 1 else ''})"
            return f"[{items}]" if kind is list else f"{kind.__name__}([{items}])"
        return self._instance(value)

    def _instance(self, value: Any) -> str:
        import inspect

        kind = type(value)
        if kind.__module__ in ("datetime", "decimal", "fractions", "uuid", "pathlib"):
            is_dated = kind.__module__ == "datetime"
            self.imports.add("import datetime" if is_dated else f"from {kind.__module__} import {kind.__name__}")
            return repr(value)
        if kind.__module__ in ("builtins", "__main__") or kind.__qualname__ != kind.__name__:
            self.imports.add("from types import SimpleNamespace")
            return f"SimpleNamespace({self.arguments([], vars(value))})"
        self.imports.add(f"from {kind.__module__} import {kind.__name__}")
        if hasattr(kind, "__members__"):
            return f"{kind.__name__}.{value.name}"
        fields = value._asdict() if isinstance(value, tuple) and hasattr(value, "_asdict") else vars(value)
        if kind.__module__ == "types" or set(fields) == set(inspect.signature(kind).parameters):
            return f"{kind.__name__}({self.arguments([], fields)})"
        return f"restored({kind.__name__}, {self.value(fields)})"


class _Calls:
    def __init__(self) -> None:
        self._recorded: dict[int, list[dict[str, object]]] = {}
        self._is_hit = False
        atexit.register(self._write_recorded)

    def record(self, seam: int, receiver: object, /, *args: object, **kwargs: object) -> None:
        printer = _Printer()
        try:
            instance = None if receiver is None else printer.value(receiver)
            inputs = printer.arguments(args, kwargs)
        except Exception:  # The program must go on as it would have.
            return
        calls = self._recorded.setdefault(seam, [])
        calls.append({"seam": seam, "receiver": instance, "inputs": inputs, "imports": sorted(printer.imports)})
        del calls[_KEPT_FIRST:-_KEPT_LAST]

    def _write_recorded(self) -> None:
        with open(os.environ["DBG_CALLS"], "a", encoding="utf-8") as journal:
            journal.writelines(json.dumps(call) + "\n" for calls in self._recorded.values() for call in calls)

    def attempt(self, calls: list[Callable[[], object]]) -> None:
        with open(os.environ["DBG_CALLS"], "a", encoding="utf-8") as journal:
            signal.signal(signal.SIGALRM, self._interrupt)
            sys.dont_write_bytecode = True
            if os.environ.get("DBG_CALLS_GUARDED"):
                sys.addaudithook(self._guard)
            hangs = 0
            for index, call in enumerate(calls):
                self._is_hit = False
                tried = self._try(call)
                hangs += tried is None
                if hangs >= _MOST_HANGS:
                    break
                if tried and not self._is_hit:
                    print(json.dumps({"index": index, **tried}), file=journal, flush=True)
        os._exit(0)

    def _try(self, call: Callable[[], Any]) -> dict[str, object] | None:
        is_async = False
        try:
            signal.setitimer(signal.ITIMER_REAL, int(os.environ["DBG_CALL_MS"]) / 1000)
            try:
                value = call()
                is_async = hasattr(value, "cr_code")
                if is_async:
                    value = __import__("asyncio").run(value)
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
        except _Late:
            return None
        except BaseException as error:
            frames = list(traceback.walk_tb(error.__traceback__))[-20:]
            stack = "\n".join(f'  File "{frame.f_code.co_filename}", line {line}, in f' for frame, line in frames)
            described = {"type": type(error).__name__, "message": str(error)[:500], "stack": stack}
            return {"isAsync": is_async, "error": described, "returned": None}
        return {"isAsync": is_async, "error": None, "returned": self._plainly(value)}

    @staticmethod
    def _plainly(value: object) -> str | None:
        printer = _Printer()
        try:
            text = printer.arguments([value], {})
        except Exception:
            return None
        return None if printer.imports or 'float("nan")' in text else text

    def _guard(self, event: str, details: tuple[Any, ...]) -> None:
        if event.startswith(_HARMFUL) or (event == "open" and details[2] & _WRITES):
            self._is_hit = True
            raise PermissionError(f"dbg does not let a made-up input reach {event}.")

    @staticmethod
    def _interrupt(*_: object) -> None:
        raise _Late


vars(builtins)["dbgCalls"] = _Calls()
