"""Finding a message by its key, so that only the transcripts pin its words."""

import re
from functools import cache

from fluent.syntax import ast as fluent

from bot.ui.words import DISCS, words_in
from tests.bot.ui.fluent_files import entries, messages

t = words_in("en")

ANY_TEXT = "(?s:.*?)"
DISC = f"(?:(?:{'|'.join(DISCS.values())}) )?"


def says(shown, key, /, **values):
    """Whether a text, or a Discord message, has this message in it, in English.

    A value is given as it is written, with or without its disc. One left out may be anything.
    """
    assert values.keys() <= messages()[key].variables, f"{key} has no use for {values}"
    regex = _regex(_patterns()[key], values)
    assert not re.search(regex, ""), f"{key} needs more of its values, or anything would match"
    return bool(re.search(regex, getattr(shown, "content", shown)))


@cache
def _patterns():
    return {e.id.name: e.value for _, e in entries("en") if isinstance(e, fluent.Message)}


def _regex(node, values):
    match node:
        case fluent.Pattern():
            return "".join(_regex(each, values) for each in node.elements)
        case fluent.TextElement():
            return re.escape(node.value)
        case fluent.Placeable():
            return _regex(node.expression, values)
        case fluent.VariableReference() if node.id.name in values:
            return DISC + re.escape(str(values[node.id.name]))
        case fluent.SelectExpression():
            return f"(?:{'|'.join(_regex(each.value, values) for each in _variants(node, values))})"
    return ANY_TEXT


def _variants(select, values):
    """The one that its value chooses, or all of them if that is not given."""
    variable = isinstance(select.selector, fluent.VariableReference) and select.selector.id.name
    if variable not in values:
        return select.variants
    value = values[variable]
    if isinstance(value, bool):
        value = "yes" if value else "no"
    keys = (str(value), "one") if value == 1 else (str(value),)
    chosen = [each for each in select.variants if _key(each) in keys]
    return chosen[:1] or [each for each in select.variants if each.default]


def _key(variant):
    return variant.key.name if isinstance(variant.key, fluent.Identifier) else variant.key.value
