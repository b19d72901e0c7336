"""Finds where breakpoints go in a syntax tree, and inserts calls there. Code without a call runs at full speed."""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any, NamedTuple, Optional, Union

from .session import Message

# A builtin. Python does not mangle a name that ends in two underscores.
PROBE = "__dbg_probe__"

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)

# A name and a first line, which identify a code object across compilations of one source.
Scope = tuple[str, int]
MODULE: Scope = ("<module>", 0)


class Site(NamedTuple):
    """Before a statement. An `entry` is passed once a call, even if the statement is a loop."""

    statement: ast.stmt
    scope: Scope
    entry: bool

    @property
    def line(self) -> int:
        return self.statement.lineno


class Outline:
    """The functions, statements and loops of one tree."""

    def __init__(self, tree: ast.Module) -> None:
        self.functions: list[tuple[str, int, Site]] = []
        self.lines: dict[int, Site] = {}
        self._loops: list[range] = []
        self._visit(tree, MODULE, "")

    def find(self, target: Message) -> list[Site]:
        if "line" in target:
            return [self.lines[target["line"]]] if target["line"] in self.lines else []
        return [site for name, _, site in self.functions if f".{name}".endswith("." + target["function"])]

    def earliest_after(self, line: int) -> int:
        """The first line that a frame at this one may yet run."""
        site = self.lines.get(line)
        start = site.line if site and not site.entry else line
        return min([start] + [loop.start for loop in self._loops if line in loop])

    def _visit(self, node: ast.AST, scope: Scope, prefix: str) -> None:
        for statement in (statement for block in _blocks(node) for statement in block if _runs(statement)):
            span = range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
            if isinstance(statement, LOOPS):
                self._loops.append(span)
            if isinstance(statement, FUNCTIONS):
                first = next(filter(_runs, statement.body), statement.body[-1])
                site = Site(first, _scope(statement), entry=True)
                self.functions.append((prefix + statement.name, statement.lineno, site))
            else:
                site = Site(statement, scope, entry=False)
            # Any line of a simple statement stands for the whole of it.
            for line in span[:1] if any(_blocks(statement)) else span:
                self.lines.setdefault(line, site)
            if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                self._visit(statement, _scope(statement), f"{prefix}{statement.name}.")
            else:
                self._visit(statement, scope, prefix)


def insert_probes(node: ast.AST, sites: list[tuple[int, Site]], loop: Optional[ast.stmt] = None) -> None:
    """`sites` pairs breakpoints' ids with places in this tree. `loop` is the probe that a `continue` passes."""
    for block in _blocks(node):
        for statement in list(block):
            here = [(number, site) for number, site in sites if site.statement is statement]
            each_pass = [number for number, site in here if not site.entry]
            probe = _probe(each_pass, statement) if each_pass and isinstance(statement, LOOPS) else None
            if isinstance(statement, LOOPS):
                insert_probes(ast.Module(statement.body, []), sites, probe)
                insert_probes(ast.Module(statement.orelse, []), sites, loop)
                statement.body.extend([probe] if probe else [])
            else:
                insert_probes(statement, sites, loop)
            if here:
                # A docstring must stay first.
                at = block.index(statement) + (0 if _runs(statement) else 1)
                block.insert(at, _probe([number for number, _ in here], statement))
            if loop and isinstance(statement, ast.Continue):
                block.insert(block.index(statement), loop)


def probes_in(code: CodeType) -> set[int]:
    """The ids of the breakpoints that were compiled into this code."""
    marks = (value for value in code.co_consts if type(value) is tuple and value)
    return {number for mark in marks if type(mark[0]) is str and mark[0] == PROBE for number in mark[1:]}


def scope_of(code: CodeType) -> Scope:
    return MODULE if code.co_name == MODULE[0] else (code.co_name, code.co_firstlineno)


def nested_code(code: CodeType) -> Iterator[CodeType]:
    for value in code.co_consts:
        if isinstance(value, CodeType):
            yield value
            yield from nested_code(value)


def _probe(ids: list[int], statement: ast.stmt) -> ast.stmt:
    mark: Any = (PROBE, *ids)
    probe = ast.Expr(ast.Call(ast.Name(PROBE, ast.Load()), [ast.Constant(mark)], []))
    probe.lineno = probe.end_lineno = statement.lineno
    probe.col_offset = probe.end_col_offset = statement.col_offset
    return ast.fix_missing_locations(probe)


def _blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        children = getattr(node, field, None)
        if children and field in ("handlers", "cases"):
            yield from (clause.body for clause in children)
        elif children:
            yield children


def _runs(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
        return not isinstance(statement.value.value, str)
    if isinstance(statement, ast.ImportFrom):
        return statement.module != "__future__"
    return not isinstance(statement, (ast.Global, ast.Nonlocal))


def _scope(node: Union[Function, ast.ClassDef]) -> Scope:
    return node.name, min([node.lineno] + [decorator.lineno for decorator in node.decorator_list])
