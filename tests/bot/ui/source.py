"""The product's source, for tests that read it."""

import ast
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[3]


@cache
def modules():
    paths = sorted(path for package in ("bot", "render") for path in (ROOT / package).rglob("*.py"))
    return {p.relative_to(ROOT).as_posix(): ast.parse(p.read_bytes()) for p in paths}


@cache
def calls():
    """Each call: where it is, the last part of the name that is called, and the call itself."""
    return [
        (f"{path}:{node.lineno}", getattr(node.func, "id", getattr(node.func, "attr", "")), node)
        for path, tree in modules().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
    ]


def literals(node):
    """The strings that an expression can be, as far as they are written out."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []
