"""The files through which the agent and the controller talk."""

import json
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

Message = dict[str, Any]

POLL_SECONDS = 0.002


class Agent(threading.local):
    """Each thread is an agent of its own, so that one can stand while another holds the script."""

    def __init__(self) -> None:
        # The time tells apart programs that share a pid through exec, and threads that reuse an id.
        self.name = f"{os.getpid()}.{threading.get_native_id()}-{time.monotonic_ns()}"
        self.requests = 0
        self.busy = False


class Session:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.detached = False
        self._forget_parent()
        self._setup_stamp = (0, 0, 0)
        self.setup: Message = {}
        self.reload_setup()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget_parent)

    def _forget_parent(self) -> None:
        self.agent = Agent()
        self.lock = threading.RLock()

    def limit(self, name: str) -> int:
        return int(self.setup["limits"][name])

    def reload_setup(self) -> None:
        with suppress(OSError):
            status = os.stat(self._path("setup.json"))
            stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
            if stamp != self._setup_stamp:
                self.setup = self._read("setup.json")
                self._setup_stamp = stamp

    def send(self, kind: str, **fields: object) -> None:
        line = _encode({"type": kind, "agent": self.agent.name, **fields}) + "\n"
        # Opened each time, because a program may close descriptors that it does not know.
        with suppress(OSError), _open(self._path("events.jsonl"), "ab", buffering=0) as events:
            events.write(line.encode())

    def receive(self) -> Message:
        """Blocks until this thread's next request."""
        self.agent.requests += 1
        while self.is_alive():
            with suppress(OSError):
                return self._read(f"request-{self.agent.name}-{self.agent.requests}.json")
            _sleep(POLL_SECONDS)
        return {"type": "detach"}

    def is_alive(self) -> bool:
        if self.detached or not self.setup:
            return False
        try:
            if os.name == "posix":  # On Windows, any signal ends the process.
                _kill(self.setup["controllerPid"], 0)
        except ProcessLookupError:
            return False
        except PermissionError:
            pass
        return _access(self.folder, os.F_OK)

    def is_out_of_time(self) -> bool:
        return _access(self._path("pause"), os.F_OK)

    @contextmanager
    def working(self) -> Iterator[None]:
        """Within this, breakpoints do not fire, and an error of the agent's becomes a note."""
        agent = self.agent
        was_busy, agent.busy = agent.busy, True
        try:
            yield
        except RecursionError:
            pass  # The program is about to overflow its stack, and should do so in its own code.
        except Exception as error:
            self.send("note", text=f"The debugger failed inside Python: {error!r}")
        finally:
            agent.busy = was_busy

    def _path(self, name: str) -> str:
        return self.folder + os.sep + name

    def _read(self, name: str) -> Message:
        with _open(self._path(name), "rb") as file:
            message: Message = _decode(file.read().decode())
        return message


# Tests often mock these, and a breakpoint may stand inside such a test.
_open, _sleep, _access, _kill = open, time.sleep, os.access, os.kill
_encode, _decode = json.JSONEncoder().encode, json.JSONDecoder().decode

session = Session(os.environ["DBG_DEBUG_FOLDER"])
