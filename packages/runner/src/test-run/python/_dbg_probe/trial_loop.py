"""Runs a test once for each of its trials, with controls between, and writes the verdicts."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from . import journal, plan, recorder
from .limits import memory_limit
from .repeater import Failure, Outcome, Repeater, silence

_FIRST_RUN_SLACK = 10
_CPU_FACTOR = 10
_OTHER_SEEDS = 8
_CUT_OFF = ("StepLimit", "Timeout", "ProcessExit")

_fresh = True


def loop_over_trials(test_id: str, attempt: Callable[[], object]) -> None:
    """Does not return if the process is no longer fit to run tests."""
    global _fresh
    if not plan.trials or test_id not in plan.trials["tests"]:
        return
    settings = plan.trials["tests"][test_id]
    rejected = plan.rejected_trials()
    trials = [trial for trial in settings["trials"] if trial not in rejected]
    if not trials:
        return

    fresh, _fresh = _fresh, False
    journal.write(event="loop", id=test_id, fresh=fresh)
    recorder.set_running(test_id)
    loop = _Loop(Repeater(attempt, settings["maxSteps"], settings["timeoutMs"] / 1000), settings, plan.trials["picks"])
    with silence():
        problem = loop.calibrate()
        held = problem is None and loop.try_all(trials)
    recorder.set_running(None)
    if held:
        return journal.write(event="done")
    if problem and fresh:
        journal.write(event="unrepeatable", reason=problem)
    else:
        journal.write(event="leaked")
    recorder.exit_now(1)


class _Loop:
    def __init__(self, repeater: Repeater, settings: dict[str, Any], picks: list[list[tuple[int, int]]]) -> None:
        self._repeater, self._picks = repeater, picks
        self._control_every: int = settings["controlEvery"]
        self._baseline = Failure(**settings["failure"]) if settings["failure"] else None
        self._expected: Failure | None = None
        # Whether a control's message is the same each time.
        self._steady = True
        # The sites that the first run in this process came to.
        self._reachable: set[int] = set()

    def calibrate(self) -> str | None:
        """Learns how the unchanged code ends. Returns the reason if the test cannot be repeated."""
        # On its own, a test may pay for set-up that an earlier one paid for in the baseline. One that fails may hang.
        first = self._control(1 if self._baseline else _FIRST_RUN_SLACK)
        self._reachable = first.asked
        for seed in range(_OTHER_SEEDS):
            if _same_kind(first.failure, self._baseline) or not self._repeater.reseed(seed):
                break
            first = self._control()
        # Messages cannot be compared with the baseline's, which has the runner's diff in it.
        if not _same_kind(first.failure, self._baseline):
            return f"Run on its own, it {_tell(first.failure)}; in the baseline it {_tell(self._baseline)}."

        self._expected = first.failure
        if _is_cut_off(first.failure):
            self._repeater.cpu_seconds = self._repeater.seconds_for_steps
            return None
        second = self._control()
        if not _same_kind(first.failure, second.failure):
            return f"Run twice unchanged, it first {_tell(first.failure)}, then {_tell(second.failure)}."
        self._steady = first.failure == second.failure
        self._repeater.cpu_seconds = max(second.cpu_seconds * _CPU_FACTOR, self._repeater.seconds_for_steps)
        return None

    def try_all(self, trials: list[int]) -> bool:
        """False if state leaked."""
        with ExitStack() as limited:
            limited.enter_context(memory_limit())
            if not self._holds():
                # The test itself may need the memory.
                limited.close()
                if not self._holds():
                    return False
            return self._try_each(trials)

    def _try_each(self, trials: list[int]) -> bool:
        failed: list[int] = []
        since_control = 0
        for trial in trials:
            outcome, passed = self._try(trial)
            if passed is False:
                failed.append(trial)
            since_control += 1
            # Code that was cut off halfway is the likeliest to have left something behind.
            suspect = _is_cut_off(outcome.failure) and not _is_cut_off(self._expected)
            if since_control < self._control_every and not suspect and trial != trials[-1]:
                continue
            if not self._holds():
                return False
            journal.queue(event="held")
            plan.reject(failed)
            failed, since_control = [], 0
        return True

    def _try(self, trial: int) -> tuple[Outcome, bool | None]:
        journal.write(event="try", trial=trial)
        outcome = self._repeater.run_once(self._picks[trial])
        sites = {site for site, _ in self._picks[trial]}
        # Code that ran only the first time, as behind a cache, never saw the variant. Its failure is not the trial's.
        unseen = sites.isdisjoint(outcome.asked) and not sites.isdisjoint(self._reachable)
        passed = None if unseen else outcome.failure is None
        if passed:
            journal.queue(event="verdict", trial=trial, passed=passed, hits=outcome.hits, values=outcome.values)
        else:
            calls = outcome.hits[0][1] if outcome.hits and not _is_cut_off(outcome.failure) else 0
            out = outcome.failure is not None and outcome.failure.type == "StepLimit"
            how = {"calls": calls, "outOfSteps": out, "fails": self._compare(outcome.failure)}
            journal.queue(event="verdict", trial=trial, passed=passed, values=outcome.values, **how)
        return outcome, passed

    def _compare(self, failure: Failure | None) -> str | None:
        if failure is None or self._expected is None:
            return None
        if failure.type != self._expected.type:
            return "elsewhere"
        # Only a control's assertion is explained, so a trial's may have no message.
        if not failure.message or not self._steady:
            return None
        return "alike" if failure == self._expected else "otherwise"

    def _holds(self) -> bool:
        failure = self._control().failure
        exact = self._steady and not _is_cut_off(self._expected)
        return failure == self._expected if exact else _same_kind(failure, self._expected)

    def _control(self, slack: int = 1) -> Outcome:
        journal.write(event="try", trial=None)
        return self._repeater.run_once(slack=slack, explain=True)


def _is_cut_off(failure: Failure | None) -> bool:
    return failure is not None and failure.type in _CUT_OFF


def _same_kind(a: Failure | None, b: Failure | None) -> bool:
    """Each runner has its own words for a test that does not end, so being cut off is like any failure."""
    if a is None or b is None:
        return a is b
    return a.type == b.type or _is_cut_off(a) or _is_cut_off(b)


def _tell(failure: Failure | None) -> str:
    return f"failed with {failure.type}: {' '.join(failure.message.split())[:120]}" if failure else "passed"
