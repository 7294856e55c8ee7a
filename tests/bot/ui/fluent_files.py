"""The catalogues as they are written, for tests that read them."""

from collections import defaultdict
from functools import cache

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from tests.bot.ui.source import ROOT

FOLDERS = (ROOT / "bot/ui/locales", ROOT / "render/locales")
LANGUAGES = sorted({path.parent.name for folder in FOLDERS for path in folder.glob("*/*.ftl")})


class Message(Visitor):
    def __init__(self, file, entry):
        self.file, self.variables, self.references = file, set(), set()
        self.shown = set()  # the variables that are written out, and do not just select
        self.choices = defaultdict(set)  # for each variable that selects, its variants' keys
        self.text = ""  # of all its variants
        self.visit(entry.value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)
        self.shown.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)

    def visit_TextElement(self, node):  # noqa: N802
        self.text += node.value + "\0"

    def visit_SelectExpression(self, node):  # noqa: N802
        shown = set(self.shown)
        self.visit(node.selector)
        self.shown = shown
        if isinstance(node.selector, fluent.VariableReference):
            keys = (variant.key for variant in node.variants)
            self.choices[node.selector.id.name] |= {
                key.name if isinstance(key, fluent.Identifier) else int(key.value) for key in keys
            }
        self.visit(node.variants)


@cache
def entries(language):
    return [
        (path.relative_to(ROOT).as_posix(), entry)
        for folder in FOLDERS
        for path in sorted(folder.glob(f"{language}/*.ftl"))
        for entry in parse(path.read_text(encoding="utf-8-sig"), with_spans=False).body
    ]


@cache
def messages(language="en"):
    found = ((file, e) for file, e in entries(language) if isinstance(e, fluent.Message))
    return {entry.id.name: Message(file, entry) for file, entry in found}


def none_of(problems):
    if problems := sorted(set(problems)):
        pytest.fail("\n".join(problems), pytrace=False)
