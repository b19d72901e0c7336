"""Starts dbg's agent. Every Python must be able to parse this file."""

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))


def start_agent():
    # type: () -> None
    path, before = sys.path[:], set(sys.modules)
    theirs = [os.path.abspath(entry) for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    # A project may have its own `token.py` or `signal.py`. The agent must not get those, nor the project the agent's.
    sys.path[:] = [HERE] + [entry for entry in path if entry not in theirs]
    try:
        from dbg_agent import start

        start()
    finally:
        sys.path[:] = path
    script = sys.argv[0]
    theirs.append(os.path.dirname(os.path.realpath(script)) if os.path.isfile(script) else os.getcwd())
    for name in set(sys.modules) - before:
        stems = [os.path.join(folder, name.split(".")[0]) for folder in theirs if folder != HERE]
        if any(os.path.isfile(stem + end) for stem in stems for end in (".py", os.sep + "__init__.py")):
            del sys.modules[name]


def explain(text):
    # type: (str) -> None
    try:
        import json

        with open(os.path.join(os.environ["DBG_DEBUG_FOLDER"], "events.jsonl"), "a") as events:
            events.write(json.dumps({"type": "note", "agent": str(os.getpid()), "text": text}) + "\n")
    except Exception:
        pass  # The session is over, and the program goes on without it.


VERSION = tuple(sys.version_info[:2])
if VERSION < (3, 9):
    explain("Python " + ".".join(map(str, VERSION)) + " ran without the debugger, which needs 3.9 or newer.")
elif "dbg_agent" not in sys.modules:
    try:
        start_agent()
    except Exception as error:
        explain("The debugger could not start in " + sys.executable + ": " + repr(error))
