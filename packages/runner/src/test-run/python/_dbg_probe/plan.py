"""What dbg asks of this run."""

from __future__ import annotations

import json
import os

from _dbg_sandbox.policy import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OWNER_VARIABLE = "DBG_PROBE_OWNER"

with open(os.environ["DBG_PROBE_PLAN"], encoding="utf-8") as _file:
    _plan = json.load(_file)

folder = os.path.dirname(os.environ["DBG_PROBE_PLAN"])
root: str = _plan["root"]
only: set[str] | None = None if _plan["only"] is None else set(_plan["only"])
except_files = set(_plan["exceptFiles"])
known: dict[str, str | None] = _plan["known"]
lists_files: bool = _plan["listsFiles"]
bail: bool = _plan["bail"]
max_steps: int | None = _plan["maxSteps"]
trials: dict[str, Any] | None = _plan["trials"]
conditions: dict[str, Any] = _plan.get("conditions", {})
# The test that started this process, if one did.
owner = os.environ.get(OWNER_VARIABLE)

_BAILED = os.path.join(folder, "bailed")
_REJECTED = os.path.join(folder, "rejected")


def wants(test_id: str) -> bool:
    return (only is None or test_id in only) and test_id.partition(" > ")[0] not in except_files


def has_bailed() -> bool:
    return bail and os.path.exists(_BAILED)


def bail_out() -> None:
    if bail:
        _append(_BAILED, "")


def rejected_trials() -> set[int]:
    return {int(line) for line in read(_REJECTED).split("\n")[:-1]}


def reject(failed: list[int]) -> None:
    if bail and failed:
        _append(_REJECTED, "".join(f"{trial}\n" for trial in failed))


def _append(path: str, text: str) -> None:
    file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    os.write(file, text.encode())
    os.close(file)
