"""Calls the function in a student's Python file, and writes what it returns to answer.txt.

`dicescope judge` fills in the two names below. Without a function, the file is run as a program.
"""

import __future__

import ast
import builtins
import importlib
import sys
import traceback
import types
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

OWNER = "OWNER_NAME"
FUNCTION = "FUNCTION_NAME"
SOURCE = "dicescope_solution.py"
# An online judge imports these modules, and everything in them.
MODULES = "typing collections functools itertools math heapq bisect copy decimal fractions"


def new_module(name: str) -> "dict[str, Any]":
    """The globals of an empty module, with the usual imports."""
    sys.modules[name] = types.ModuleType(name)
    names = vars(sys.modules[name])
    for module in map(importlib.import_module, MODULES.split()):
        for key in getattr(module, "__all__", dir(module)):
            if not hasattr(builtins, key):
                names[key] = getattr(module, key)
        names[module.__name__] = module
    names.update(sys=sys, __file__=SOURCE)
    return names


def mentions(statement: ast.stmt, names: "set[str]") -> bool:
    return any(
        getattr(node, "id", getattr(node, "attr", None)) in names
        and isinstance(getattr(node, "ctx", None), ast.Load)
        for node in ast.walk(statement)
    )


def load(tree: ast.Module, flags: int, names: "dict[str, Any]") -> None:
    """Runs the file, except for its own main: the statements that lead to the function."""
    definitions = [it for it in tree.body if isinstance(it, (ast.FunctionDef, ast.ClassDef))]
    callers = {FUNCTION}
    for _ in definitions:
        callers |= {it.name for it in definitions if it.name != OWNER and mentions(it, callers)}
    is_in_main = False
    for statement in tree.body:
        if statement not in definitions and mentions(statement, callers):
            is_in_main = True
            continue
        try:
            exec(compile(ast.Module([statement], []), SOURCE, "exec", flags), names)
        except (Exception, SystemExit):
            # This matters only if the call fails too, and it is shown only then.
            if not is_in_main:
                report()


def spelled(value: object) -> str:
    if isinstance(value, Mapping):
        value = value.items()
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "[" + ", ".join(map(spelled, value)) + "]"
    return str(value)


def report() -> None:
    """Prints the exception that is being handled, without this file's part in it."""
    kind, error, trace = sys.exc_info()
    while trace and trace.tb_frame.f_code.co_filename != SOURCE:
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


def main() -> None:
    source = Path(SOURCE).read_text(encoding="utf-8")
    program = compile(source, SOURCE, "exec")
    if sys.argv[1] == "--check":
        return
    if not FUNCTION:
        exec(program, new_module("__main__"))
        return
    n = int(sys.argv[1])
    names = new_module("solution")
    # Each statement is compiled alone, so it must be told of `from __future__ import annotations`.
    flags = program.co_flags & __future__.annotations.compiler_flag
    load(ast.parse(source, SOURCE), flags, names)
    function = getattr(names[OWNER](), FUNCTION) if OWNER else names[FUNCTION]
    Path("answer.txt").write_text(spelled(function(n)), encoding="utf-8")


try:
    main()
except Exception:
    report()
    sys.exit(1)
