"""Notes and refuses connections.

An audit hook would not do: it hears of a connection only after the name has been looked up.
"""

import os

from . import files, policy
from .imports import around, when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LOCAL_NAMES = ("", "localhost", "localhost.localdomain", "ip6-localhost", "ip6-loopback")
_own_servers: "set[str]" = set()
# The numbers that the names in the log stand for.
_known: "set[str]" = set()
_socket: "Any" = None


def guard() -> None:
    when_imported("socket", _guard_sockets)
    when_imported("asyncio.base_events", _guard_event_loop)


def _judge_service(name: str, shown: str) -> None:
    if name not in _own_servers:
        _own_servers.update(policy.logged_so_far("listen"))
    if name in _own_servers:
        return
    policy.log("service", shown)
    if policy.rule("network") == "own":
        raise policy.refusal("service", shown, "ECONNREFUSED")


def _socket_name(address: "Any") -> str:
    name = os.fsdecode(address)
    return "@" + name[1:] if name.startswith("\0") else files.resolve(name)


def _guard_sockets(socket: "Any") -> None:
    global _socket
    _socket = socket
    families = (socket.AF_INET, socket.AF_INET6, socket.AF_UNIX)

    def guard_method(name: str, position: int) -> None:
        @around(socket.socket, name)
        def guarded(method: "Any", sock: "Any", *args: "Any") -> "Any":
            try:
                if args and len(args) > position and sock.family in families:
                    _judge(args[position])
            except OSError as refusal:
                if name == "connect_ex":
                    return refusal.errno
                raise
            return method(sock, *args)

    for name, position in (("connect", 0), ("connect_ex", 0), ("sendto", -1), ("sendmsg", 3)):
        if hasattr(socket.socket, name):
            guard_method(name, position)

    @around(socket.socket, "bind")
    def note_server(bind: "Any", sock: "Any", address: "Any") -> None:
        bind(sock, address)
        bound = sock.getsockname()
        policy.log("listen", str(bound[1]) if isinstance(bound, tuple) else _socket_name(bound))

    @around(socket, "create_connection")
    def create_connection(connect: "Any", address: "Any", *args: "Any", **options: "Any") -> "Any":
        _judge(address)
        return connect(address, *args, **options)

    @around(socket, "getaddrinfo")
    def getaddrinfo(
        look_up: "Any", host: "Any", port: "Any", family: int = 0, type: int = 0, proto: int = 0, flags: int = 0
    ) -> "Any":
        """Libraries such as urllib3 look a name up themselves, and connect to the number."""
        to_connect = port and not flags & socket.AI_PASSIVE
        recorded = to_connect and _judge((host, port), looks_up=True)
        found = look_up(host, port, family, type, proto, flags)
        if recorded:
            _known.update(_format(*entry[4][:2]) for entry in found)
        return found


def _guard_event_loop(events: "Any") -> None:
    connect = events.BaseEventLoop.create_connection

    async def create_connection(
        loop: "Any", protocol_factory: "Any", host: "Any" = None, port: "Any" = None, **options: "Any"
    ) -> "Any":
        _judge((host, port))
        return await connect(loop, protocol_factory, host, port, **options)

    events.BaseEventLoop.create_connection = create_connection


def _judge(address: "Any", looks_up: bool = False) -> bool:
    """Whether the address lies beyond loopback. Raises if it must not be reached."""
    if isinstance(address, (str, bytes, os.PathLike)):
        name = _socket_name(address)
        if name.startswith("@") or (not files.is_own(name) and files.exists(name)):
            _judge_service(name, name)
    if not isinstance(address, (tuple, list)) or len(address) < 2:
        return False
    host = address[0].decode("latin-1") if isinstance(address[0], (bytes, bytearray)) else address[0]
    if not isinstance(host, str) or _is_loopback(host):
        if not looks_up and {str(address[1]), "*"} & set(policy.rules("busy")):
            _judge_service(str(address[1]), f"localhost:{address[1]}")
        return False
    text = _format(host, address[1])
    if text not in _known:
        policy.log("connect", text)
    if policy.rule("network") == "open":
        return True
    error = policy.refusal("connect", text, "ENETUNREACH")
    raise OSError(error.errno, f"Cannot reach {text} (dbg refuses connections beyond loopback in this run)")


def _is_loopback(host: str) -> bool:
    name = host.lower().rstrip(".")
    if name in _LOCAL_NAMES or name.endswith(".localhost"):
        return True
    try:
        if ":" not in name:
            # It would also take "127.0.0.1 and more".
            number = _socket.inet_aton(name.replace(" ", "_"))
        else:
            number = _socket.inet_pton(_socket.AF_INET6, name.partition("%")[0])
            if not number.startswith(bytes(10) + b"\xff\xff"):
                return int.from_bytes(number, "big") <= 1
            number = number[12:]
    except (OSError, ValueError):
        return False
    return bool(number[0] == 127 or number == bytes(4))


def _format(host: str, port: object) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
