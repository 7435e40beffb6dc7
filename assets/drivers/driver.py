"""Calls the function in a student's Python file, and adds what it returns to answer.txt.

It is called once for each argument, which holds the numbers of one case.
`dicescope judge` fills in the two names below. Without a function, the file is run as a program.
"""

import __future__

import ast
import builtins
import importlib
import os
import sys
import traceback
import types
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

OWNER = "OWNER_NAME"
FUNCTION = "FUNCTION_NAME"
SOURCE = "dicescope_solution.py"
ANSWERS = Path("answer.txt").absolute()
# An online judge imports these modules, and everything in them. A later name hides an earlier one.
MODULES = """typing string re datetime decimal fractions collections heapq bisect copy math random
statistics itertools functools operator io sys json"""
# Annotations are never evaluated, so `list[float]` also works in Python 3.8.
FLAGS = __future__.annotations.compiler_flag
# Python's own limit of 1,000 calls would stop a memo at a few hundred dice.
DEEPEST_CALL = 5000


def new_module(name: str) -> "dict[str, Any]":
    """The globals of an empty module, with the usual imports."""
    sys.modules[name] = types.ModuleType(name)
    names = vars(sys.modules[name])
    for module in map(importlib.import_module, MODULES.split()):
        for key in getattr(module, "__all__", dir(module)):
            if not hasattr(builtins, key) and not key.startswith("_"):
                names[key] = getattr(module, key)
        names[module.__name__] = module
    names.update(__file__=SOURCE)
    # The file's own modules are in the folder that it came from.
    sys.path.insert(0, os.environ["DICESCOPE_HOME"])
    return names


def mentions(statement: ast.stmt, names: "set[str]") -> bool:
    return any(
        getattr(node, "id", getattr(node, "attr", None)) in names
        and isinstance(getattr(node, "ctx", None), ast.Load)
        for node in ast.walk(statement)
    )


def load(tree: ast.Module, names: "dict[str, Any]") -> None:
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
            exec(compile(ast.Module([statement], []), SOURCE, "exec", FLAGS), names)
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
    program = compile(source, SOURCE, "exec", FLAGS)
    if sys.argv[1] == "--check":
        return
    sys.setrecursionlimit(DEEPEST_CALL)
    if not FUNCTION:
        exec(program, new_module("__main__"))
        return
    names = new_module("solution")
    load(ast.parse(source, SOURCE), names)
    for numbers in sys.argv[1:]:
        function = getattr(names[OWNER](), FUNCTION) if OWNER else names[FUNCTION]
        answer = spelled(function(*map(int, numbers.split())))
        with ANSWERS.open("a", encoding="utf-8") as answers:
            answers.write(answer + "\0")


try:
    main()
except Exception:
    report()
    sys.exit(1)
