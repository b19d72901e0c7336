"""Has tox, poetry and their kind use the environments that the user has, as they stand, and install nothing in them."""

import os
import re
import sys

from . import installed, policy
from .imports import around, when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYED_BY_PATH = ("poetry", "pdm", "pipenv", "hatch")
_INSTALLS = r"(pip[\d.]*|python[\d.]* (-\w+ )*pip|uv pip|uv) (-\S+ )*(install|uninstall|sync)( |$)"


def adapt(name: str, arguments: "list[str]") -> None:
    """`name` is the program that this process runs."""
    if name in _KEYED_BY_PATH:
        action = next((word for word in arguments if not word.startswith("-")), "")
        if action in ("install", "sync") and not _is_own(os.environ.get("VIRTUAL_ENV")):
            os.write(2, f"dbg skips `{name} {action}`, and uses your environment as it stands.\n".encode())
            os._exit(0)
        # Any other action might change or remove the environment that it finds.
        if "run" in arguments or action == "test":
            when_imported("hashlib", _hash_as_original)
    if name in (*_KEYED_BY_PATH, "tox", "nox"):
        when_imported("subprocess", _adapt_commands)
        when_imported("tox.tox_env.info", _trust_tox_records)
        when_imported("tox.tox_env.runner", _keep_tox_environments)
        when_imported("nox.sessions", _keep_nox_environments)


def _is_own(environment: "Any") -> bool:
    """Whether it lies in the sandbox, or would. The copy of one of the user's is made of links."""
    return bool(environment) and os.path.realpath(os.path.join(environment, "lib")).startswith(policy.rule("writable"))


def _is_borrowed(environment: "Any") -> bool:
    return bool(environment) and os.path.exists(os.path.join(environment, "pyvenv.cfg")) and not _is_own(environment)


def _hash_as_original(hashlib: "Any") -> None:
    """An environment outside the project is named by a hash of the project's path."""
    copy, original = (os.fsencode(os.environ[name]) for name in ("DBG_COPY", "DBG_ORIGINAL"))

    def start_moved(start: "Any", *args: "Any", **options: "Any") -> "Any":
        is_path = args and isinstance(args[0], bytes) and args[0].startswith(copy)
        return start(*([original + args[0][len(copy) :]] if is_path else args), **options)

    for name in ("sha256", "md5"):
        around(hashlib, name)(start_moved)


def _adapt_commands(subprocess: "Any") -> None:
    @around(subprocess.Popen, "__init__")
    def start_adapted(start: "Any", self: "Any", args: "Any", *rest: "Any", **options: "Any") -> None:
        env = options.get("env") or os.environ
        environment = env.get("UV_PROJECT_ENVIRONMENT", env.get("VIRTUAL_ENV", ""))
        if isinstance(args, (list, tuple)) and _is_borrowed(environment):
            program, *words = map(os.fsdecode, args)
            if re.match(_INSTALLS, " ".join([os.path.basename(program), *words])):
                args, options["executable"] = [sys.executable, "-IS", "-c", ""], None
            elif installed.is_reinstalled(environment):
                args = [program, *(_in_source(word, environment) for word in words)]
                # An isolated Python would not join the sandbox, and would test the package as it was last installed.
                if program.startswith(environment + "/bin/python") and words and re.match(r"-[bBsu]*[IE]", words[0]):
                    args[1] = re.sub("[IE]", "s", words[0], count=1)
                    options["env"] = {**env, "PYTHONSAFEPATH": "1"} if "I" in words[0] else env
        start(self, args, *rest, **options)


def _in_source(word: str, environment: str) -> str:
    """As in `--cov={env_site_packages_dir}/shop`."""
    found = re.search(f"({re.escape(environment)}/[^/]+/[^/]+/site-packages)/([^/]+)", word)
    for source, files in installed.sources_of(environment, found[1]) if found else []:
        if found and any(file.partition("/")[0] == found[2] for file in files):
            return word.replace(found[1], source)
    return word


def _trust_tox_records(info: "Any") -> None:
    """tox would take an environment that has moved for out of date."""
    from contextlib import nullcontext

    @around(info.Info, "compare")
    def compare_if_own(compare: "Any", self: "Any", value: "Any", *args: "Any", **options: "Any") -> "Any":
        return nullcontext((True, value)) if _is_borrowed(self._path.parent) else compare(self, value, *args, **options)


def _keep_tox_environments(runner: "Any") -> None:
    """Neither makes one anew, nor builds the package for it: `installed.py` has the tests import the source."""

    def step_if_own(step: "Any", self: "Any", *args: "Any", **options: "Any") -> None:
        if not _is_borrowed(self.env_dir):
            step(self, *args, **options)

    around(runner.ToxEnv, "_clean")(step_if_own)
    around(runner.RunToxEnv, "_setup_with_env")(step_if_own)


def _keep_nox_environments(sessions: "Any") -> None:
    sessions.SessionRunner.reuse_existing_venv = lambda _: True
