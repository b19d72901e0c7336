"""A thread that does what the program's own cannot: notice that time is up, or that the breakpoints changed."""

import _thread
import os
import signal
import sys
import threading
import warnings
from time import sleep
from types import FrameType
from typing import Optional

from . import breakpoints, control
from .deadline import interrupt_overdue_threads
from .project import is_users, user_frames
from .session import session
from .stops import position_of, stand

POLL_SECONDS = 0.1
# Ignored by default and seldom used, so borrowing it harms no program.
SIGNAL = getattr(signal, "SIGURG", None)

_unanswered = threading.Lock()


def install() -> None:
    if SIGNAL:
        signal.signal(SIGNAL, _on_signal)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_start)
        warnings.filterwarnings("ignore", r"This process .* is multi-threaded, use of fork", DeprecationWarning)
    breakpoints.on_change.append(_interrupt_main_thread)
    _start()


def _start() -> None:
    # Unknown to `threading`, so the program neither counts it nor waits for it.
    _thread.start_new_thread(_watch, ())


def _watch() -> None:
    is_pausing = False
    with session.working():
        while session.is_alive():
            sleep(POLL_SECONDS)
            interrupt_overdue_threads()
            breakpoints.refresh()
            if not is_pausing and session.is_out_of_time():
                is_pausing = True
                _thread.start_new_thread(_pause, ())
        session.detached = True
        breakpoints.refresh()


def _pause() -> None:
    with session.working():
        main = threading.main_thread().ident
        threads = [(thread, frame) for thread, frame in sys._current_frames().items() if any(user_frames(frame))]
        if not threads:
            return
        thread, frame = min(threads, key=lambda entry: (_seems_to_wait(entry[1]), entry[0] != main))
        if _seems_to_wait(frame):
            sleep(POLL_SECONDS * 1.5)  # It may wait for a child that spins, which should answer first.
        if thread == main:
            _interrupt_main_thread()
            sleep(POLL_SECONDS * 2)
        # Other threads cannot be held, so they are read while they run.
        _answer(sys._current_frames().get(thread))


def _interrupt_main_thread() -> None:
    """Only a thread itself can stand still, or begin to trace the frames that a new breakpoint has made stale."""
    main = threading.main_thread().ident
    if main and main != threading.get_ident() and SIGNAL and signal.getsignal(SIGNAL) is _on_signal:
        signal.pthread_kill(main, SIGNAL)


def _on_signal(_number: int, frame: Optional[FrameType]) -> None:
    if frame and not session.agent.busy:
        with session.working():
            if session.is_out_of_time():
                _answer(frame)
            control.adjust_tracing(frame)


def _answer(frame: Optional[FrameType]) -> None:
    stack = [position_of(each) for each in user_frames(frame)]
    if stack and _unanswered.acquire(blocking=False):
        stand({"kind": "pause"}, stack)


def _seems_to_wait(frame: FrameType) -> bool:
    return not is_users(frame.f_code.co_filename)
