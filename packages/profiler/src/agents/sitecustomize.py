"""Samples every thread's stack from a thread of its own.

It imports only modules that are built in or loaded already, so a project's `json.py` or `token.py` cannot disturb it.
"""

import _thread
import atexit
import os
import sys
import time

SAMPLE_SECONDS = 0.005
DEEPEST = 200


class Sampler:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.reset()

    def reset(self) -> None:
        self.path = os.path.join(self.folder, f"python-{os.getpid()}-{time.monotonic_ns()}.jsonl")
        self.stacks: dict[tuple[int, tuple[tuple[str, str, int], ...]], float] = {}
        self.clocks: dict[int, float] = {_thread.get_ident(): time.thread_time()}
        self.natives = {_thread.get_ident(): _thread.get_native_id()}
        self.began = self.written = time.monotonic()
        self.running = _thread.allocate_lock()
        self.stopping = _thread.allocate_lock()

    def start(self) -> None:
        self.running.acquire()
        self.stopping.acquire(False)
        # The threading module does not list such a thread, and nothing waits for it.
        _thread.start_new_thread(self.run, ())

    def stop(self) -> None:
        if self.stopping.locked():
            self.stopping.release()
        if self.running.acquire(timeout=1):
            self.running.release()

    def restart_in_child(self) -> None:
        self.reset()
        self.start()

    def finish(self) -> None:
        self.stop()
        self.write()

    def run(self) -> None:
        try:
            last = MONOTONIC()
            while not self.stopping.acquire(timeout=SAMPLE_SECONDS):
                before, last = last, MONOTONIC()
                self.sample(last - before)
                if last - self.written > min(2, max(0.1, 0.05 * (last - self.began))):
                    self.write()
        except Exception:
            pass  # The program runs on without a profile.
        finally:
            self.running.release()

    def sample(self, elapsed: float) -> None:
        for ident, top in sys._current_frames().items():
            seconds = 0 if ident == _thread.get_ident() else self.used_by(ident, elapsed)
            frames = []
            frame = top if seconds > 0 else None
            while frame is not None:
                code = frame.f_code
                frames.append((getattr(code, "co_qualname", code.co_name), code.co_filename, code.co_firstlineno))
                frame = frame.f_back
            if frames and frames[-1][1] != __file__:
                key = (top.f_lineno or 0, tuple(reversed(frames[:DEEPEST])))
                self.stacks[key] = self.stacks.get(key, 0) + 1000 * seconds

    def used_by(self, ident: int, elapsed: float) -> float:
        """The CPU time since the last sample, so a thread that waits counts for nothing. Only Linux tells it."""
        thread = getattr(sys.modules.get("threading"), "_active", {}).get(ident)
        native = self.natives.get(ident) or getattr(thread, "native_id", None)
        if not sys.platform.startswith("linux") or native is None:
            return elapsed
        try:
            # The kernel's id for a thread's clock. `pthread_getcpuclockid` may crash on a thread that has just ended.
            total = CLOCK((~native << 3) | 6)
        except OSError:
            return 0
        before, self.clocks[ident] = self.clocks.get(ident, 0), total
        return total - before if total >= before else total

    def write(self) -> None:
        stacks, self.stacks, self.written = self.stacks, {}, MONOTONIC()
        texts = []
        for (line, frames), ms in stacks.items():
            shown = ",".join(f"[{quoted(name)},{quoted(file)},{first}]" for name, file, first in frames)
            texts.append(f'{{"ms":{ms:.3f},"line":{line},"frames":[{shown}]}}')
        try:
            with OPEN(self.path, "a") as file:
                file.write(f'{{"runtime":"python","stacks":[{",".join(texts)}],"peakBytes":{peak_bytes()}}}\n')
        except OSError:
            pass  # The profiler has gone, and this process has outlived it.


def quoted(text: str) -> str:
    if text.isascii() and text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    units = text.encode("utf-16-be", "surrogatepass").hex()
    return '"' + "".join("\\u" + units[at : at + 4] for at in range(0, len(units), 4)) + '"'


def peak_bytes() -> int:
    try:
        with OPEN("/proc/self/status", "rb") as status:
            return next((1024 * int(line.split()[1]) for line in status if line.startswith(b"VmHWM:")), 0)
    except OSError:
        return 0


# Taken now, as a test may put fakes in their place.
MONOTONIC, CLOCK, OPEN = time.monotonic, time.clock_gettime, open

if os.environ.get("DBG_PROFILE_FOLDER"):
    SAMPLER = Sampler(os.environ["DBG_PROFILE_FOLDER"])
    SAMPLER.start()
    atexit.register(SAMPLER.finish)
    # Python warns of a fork while another thread runs, and the child would have no sampler.
    os.register_at_fork(before=SAMPLER.stop, after_in_parent=SAMPLER.start, after_in_child=SAMPLER.restart_in_child)
