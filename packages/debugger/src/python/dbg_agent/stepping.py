"""Where `step`, `next` and `return` end."""

import dis
from types import FrameType
from typing import Optional

from .project import is_users, user_frames

# Python 3.12 runs these without a frame, so a step is the same in every version.
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>")
RESUMABLE = 0x20 | 0x80 | 0x200  # The flags of generators, coroutines and async generators.
FUNCTION = 0x01  # CO_OPTIMIZED, which modules and class bodies lack.


class Step:
    def __init__(self, kind: str, frame: FrameType, line: Optional[int]) -> None:
        self.kind, self.frame, self.line = kind, frame, line

    def follows(self, frame: FrameType) -> bool:
        if frame is self.frame:
            return True
        code = frame.f_code
        return self.kind == "step" and code.co_name not in COMPREHENSIONS and is_users(code.co_filename)

    def ends_at_line(self, frame: FrameType) -> bool:
        has_moved = frame is not self.frame or frame.f_lineno != self.line
        return self.kind != "return" and has_moved and self.follows(frame)

    def in_caller(self, kind: str) -> Optional["Step"]:
        """How it goes on once its frame has ended, if any of the user's code is left on the stack."""
        callers = (frame for frame in user_frames(self.frame.f_back) if frame.f_code.co_name not in COMPREHENSIONS)
        caller = next(callers, None)
        return Step(kind, caller, None) if caller else None


def how_it_leaves(frame: FrameType) -> str:
    """Python sends one event for "returns", "suspends" and "ends", which is by an exception or without a value."""
    code = frame.f_code
    current, *following = (dis.opname[byte] for byte in code.co_code[frame.f_lasti : frame.f_lasti + 4 : 2])
    if current.startswith("RETURN_"):
        return "returns" if code.co_flags & FUNCTION else "ends"
    is_yield = current in ("YIELD_VALUE", "RESUME") or following == ["YIELD_FROM"]
    return "suspends" if code.co_flags & RESUMABLE and is_yield else "ends"
