"""Run in a task's folder: runs its test and calls its function. judge.mjs describes the job and the answer."""

import ast
import json
import random
import resource
import signal
import sys
import types

LARGEST_EXACT = 2**53 - 1
MOST_BYTES = 2**30


class OutOfTime(BaseException):
    pass


def main():
    job = json.load(sys.stdin)
    signal.signal(signal.SIGPROF, interrupt)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    answers = [answer_for(text, job) for text in job["solutions"]]
    with open(job["answerFile"], "w") as file:
        json.dump(answers, file)


def answer_for(text, job):
    answer = {"passes": False, "calls": [], "results": []}
    random.seed(0)
    solution = sys.modules["solution"] = types.ModuleType("solution")
    if not within(1000, exec, text, vars(solution)):
        return answer
    if job["testMs"] and not within(job["testMs"], run_test, job, answer["calls"]):
        return answer
    answer["passes"] = True

    returned = 0
    for arguments in job["inputs"]:
        result = within(job["callMs"], call, getattr(solution, job["entry"]), arguments)
        answer["results"].append(result)
        returned += result is not None
        if returned == job["enough"] or (result is None and job["stopAtError"]):
            break
    return answer


def run_test(job, calls):
    tests = {}
    with open("test_solution.py") as file:
        exec(file.read(), tests)
    function = tests[job["entry"]]

    def recorder(*arguments):
        if not job["inputs"]:
            calls.append([described(argument) for argument in arguments])
        return function(*arguments)

    tests[job["entry"]] = recorder
    tests[f"test_{job['entry']}"]()


def call(function, arguments):
    return comparable(function(*ast.literal_eval(f"[{arguments}]")))


def interrupt(_signal, _frame):
    raise OutOfTime


def within(ms, action, *arguments):
    try:
        signal.setitimer(signal.ITIMER_PROF, ms / 1000)
        try:
            return {"value": action(*arguments)}
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except (Exception, OutOfTime):
        return None


def described(value):
    if type(value) is list:
        return {"type": "list", "items": [described(item) for item in value]}
    if type(value) is str:
        return {"type": "string", "text": value}
    if type(value) in (int, float) and abs(value) <= LARGEST_EXACT:
        return {"type": type(value).__name__, "number": value}
    return {"type": "other", "source": repr(value)}


def comparable(value):
    """As under ==, True is 1 and 1.0, and a tuple is not a list."""
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [comparable(item) for item in value]}
    if isinstance(value, (int, float)) and abs(value) <= LARGEST_EXACT:
        return float(value)
    return value if isinstance(value, str) else {"source": repr(value)}


main()
