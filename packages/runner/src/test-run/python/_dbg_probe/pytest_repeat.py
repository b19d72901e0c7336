"""Repeats one of pytest's tests, without reports. Fixtures of a wider scope than the function are set up once."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pytest
from _pytest import tmpdir
from _pytest.assertion import util as assertions

from .trial_loop import loop_over_trials

_PHASES = ("pytest_runtest_setup", "pytest_runtest_call", "pytest_runtest_teardown")
_CONTAINERS = (list, tuple, dict, set, bytearray)


def repeat(item: Any, next_item: Any, test_id: str, reported: list[BaseException]) -> None:
    # pytest puts it back after the test. Without it, a failed assertion computes no diff.
    assertions._reprcompare = None
    parameters = dict(item.callspec.params) if hasattr(item, "callspec") else {}
    attempt = (
        _call_directly(item, parameters) if _is_bare(item, parameters) else _run_phases(item, parameters, reported)
    )
    loop_over_trials(test_id, attempt)
    item.session.shouldfail = item.session.shouldstop = False
    with suppress(Exception):
        item.session._setupstate.teardown_exact(next_item)


def _is_bare(item: Any, parameters: dict[str, Any]) -> bool:
    """Whether pytest would do nothing for this test but call it."""
    if type(item) is not pytest.Function or item.cls or not inspect.isfunction(item.obj):
        return False
    if inspect.iscoroutinefunction(item.obj) or any(mark.name != "parametrize" for mark in item.iter_markers()):
        return False
    definitions = item._fixtureinfo.name2fixturedefs
    for name in item.fixturenames:
        if name not in parameters or definitions[name][-1].func.__name__ != "get_direct_param_fixture_func":
            return False
    modules = [hook.function.__module__ for phase in _PHASES for hook in getattr(item.ihook, phase).get_hookimpls()]
    return all(module.startswith(("_pytest.", "_dbg_probe.")) for module in modules)


def _call_directly(item: Any, parameters: dict[str, Any]) -> Callable[[], object]:
    function = item.obj
    arguments = {name: parameters[name] for name in item._fixtureinfo.argnames}
    # This runs `setup_module` and the like in versions that do not make fixtures of them.
    item.session._setupstate.setup(item)
    return lambda: function(**_copy_data(arguments, {}))


def _run_phases(item: Any, parameters: dict[str, Any], reported: list[BaseException]) -> Callable[[], object]:
    hooks = item.ihook
    # A fixture of a wider scope is set up again if its parameter is another object.
    scopes = getattr(getattr(item, "callspec", None), "_arg2scope", {})
    own = {name: value for name, value in parameters.items() if getattr(scopes.get(name), "value", "") == "function"}
    # A doctest empties its globals when it ends.
    doctest_globals = dict(item.dtest.globs) if hasattr(item, "dtest") else None

    def attempt() -> None:
        reported.clear()
        item._report_sections.clear()
        if own:
            item.callspec.params.update(_copy_data(own, {}))
        if doctest_globals is not None:
            item.dtest.globs.update(doctest_globals)
        if getattr(item, "cls", None):
            # A method gets a new instance of its class.
            vars(item).pop("_instance", None)
            item._obj = None
        if "tmp_path" in getattr(item, "fixturenames", ()):
            _discard_tmp_path(item)
        if hasattr(item, "_initrequest"):
            item._initrequest()
        try:
            hooks.pytest_runtest_setup(item=item)
            hooks.pytest_runtest_call(item=item)
        finally:
            # The failures of a `unittest.TestCase` are kept here, and not raised.
            reported.extend(info.value for info in vars(item).pop("_excinfo", None) or [])
            # With the parent as the next item, only the test's own fixtures are torn down.
            hooks.pytest_runtest_teardown(item=item, nextitem=item.parent)
        if reported:
            raise reported[0]

    return attempt


def _discard_tmp_path(item: Any) -> None:
    """The fixture reads the test's report when it ends. Told of a pass, it removes its folder."""
    item.stash[tmpdir.tmppath_result_key] = {"call": True}
    item.config._tmp_path_factory._retention_policy = "failed"


def _copy_data(value: Any, copies: dict[int, Any]) -> Any:
    """A trial may change the lists that it is given. Other objects stay as they are: their identity may matter."""
    kind = type(value)
    if kind not in _CONTAINERS:
        return value
    key = id(value)
    if key not in copies:
        copies[key] = value  # Ends a cycle.
        if kind is dict:
            copies[key] = {name: _copy_data(part, copies) for name, part in value.items()}
        else:
            copies[key] = kind([_copy_data(part, copies) for part in value])
    return copies[key]
