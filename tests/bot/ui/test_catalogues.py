"""The code and the English catalogues agree."""

import ast
import re
from dataclasses import fields
from datetime import datetime
from functools import cache
from inspect import getsource
from typing import NamedTuple, get_args, get_type_hints

import pytest

from bot.operations import alerts
from bot.people.person import Person
from bot.people.profile import Switch
from bot.session import notices, table_events
from bot.session.clock import Fault
from bot.session.options import TABLE_PACES, Pace, Teams
from bot.session.seat import Agent, Autopilot
from bot.session.table_events import Cause, NoChoiceLately, Noted, TableEvent, Tip
from bot.ui.notice_lines import event_name, event_values
from bot.ui.play.open_actions import UNLISTED
from bot.ui.rules.lessons import PLANS
from bot.ui.rules.tutorial_screen import TOPICS
from bot.ui.words import words_in
from engine import Colour, Level, Why
from engine.draws import Shape
from engine.house import HOUSE_RULES
from engine.moves import Obstacle
from engine.presets import PRESETS
from engine.rulesets import RULE_SETS, SWITCHES
from render import Badge
from tests.bot.ui.fluent_files import messages, none_of
from tests.bot.ui.source import calls, literals, modules
from tools.offline_table import ANN, NOON


def dashed(members):
    return [member.name.lower().replace("_", "-") for member in members]


def told_events():
    """Every event but those whose case in `audience` has no guard and is just `return []`."""
    cases = ast.walk(ast.parse(getsource(notices.audience)))
    silent = {
        getattr(table_events, pattern.cls.attr)
        for case in cases
        if isinstance(case, ast.match_case) and ast.unparse(case.body) == "return []"
        if case.guard is None
        for pattern in ast.walk(case.pattern)
        if isinstance(pattern, ast.MatchClass)
    }
    return [kind for kind in get_args(TableEvent) if kind not in silent]


def examples(kind):
    """Events of this class, with every value of each field that is an enum."""
    samples = {Person: [ANN], Person | None: [ANN], tuple[Person, ...]: [(ANN,)], str: ["x"]}
    samples |= {tuple[int, ...]: [(1,)], bool: [True, False], int: [1, 2], datetime: [NOON]}
    samples |= {each: list(each) for each in (Colour, Cause, Pace, Tip)}
    hints = get_type_hints(kind)
    unknown = [field.name for field in fields(kind) if hints[field.name] not in samples]
    assert not unknown, f"Add a sample for {kind.__name__}'s {unknown} to `examples` in {__file__}"
    choices = {field.name: samples[hints[field.name]] for field in fields(kind)}
    usual = {name: values[0] for name, values in choices.items()}
    varied = [usual | {name: value} for name, values in choices.items() for value in values]
    return [kind(**values) for values in varied or [usual]]


EVENTS = {
    "notice": told_events(),
    "note": [kind for kind in get_args(TableEvent) if issubclass(kind, Noted)],
}
LESSONS = [*PLANS, "hand"]
HOUSE = [rule.key for rule in HOUSE_RULES]
PERMISSIONS = ["view_channel", "send_messages", "send_messages_in_threads", "attach_files"]

# Each key that the code makes with an f-string, and what can stand in its gap.
FAMILIES = {
    "alert-{}": alerts.KINDS,
    "autopilot-{}": Autopilot,
    "autopilot-{}-meaning": Autopilot,
    "away-but-{}": ["deserted", "autopilot", "spent"],
    "chosen-by-{}": set(Agent) - {Agent.PERSON, Agent.BOT, Agent.COMPUTER},
    "colour-{}": dashed(Colour),
    "count-in-{}": ["home", "pen", "centre"],
    "fault-{}": set(Fault) - {Fault.OUTAGE},  # nobody in that server could read it
    "house-{}": HOUSE,
    "house-{}-meaning": HOUSE,
    "house-{}-title": [rule.key for rule in HOUSE_RULES if not isinstance(rule.default, bool)],
    "lesson-{}-moral": LESSONS,
    "lesson-{}-task": LESSONS,
    "lesson-{}-title": LESSONS,
    "level-{}": Level,
    "lost-by-{}": dashed(set(Obstacle) - {Obstacle.IN_CENTRE, Obstacle.NOTHING_IN_PLAY}),
    "note-{}": [event_name(examples(kind)[0]) for kind in EVENTS["note"]],
    "notice-{}": [event_name(examples(kind)[0]) for kind in EVENTS["notice"]],
    "pace-{}": Pace,
    "pace-{}-meaning": TABLE_PACES,
    "permission-{}": [*PERMISSIONS, "create_public_threads", "read_message_history", "connect"],
    "picture-badge-{}": dashed(Badge),
    "result-{}": Cause,
    "rule-set-{}": RULE_SETS,
    "rules-{}": [key for key, each in SWITCHES.items() if len(each.untold) < len(each.settings)],
    "change-{}": RULE_SETS["die"].switches,
    "preset-{}": [preset.key for preset in PRESETS],
    "preset-{}-about": [preset.key for preset in PRESETS],
    "shape-{}": Shape,
    "stake-{}": ["win", "capture", "home", "centre", "ride", "enter"],
    "switch-{}": Switch,
    "switch-{}-meaning": Switch,
    "teams-{}": Teams,
    "threat-{}": ["win", "capture"],
    "topic-{}-text": TOPICS,
    "topic-{}-title": TOPICS,
    "typed-{}": UNLISTED,
    "why-{}": dashed(Why),
}
# Where fewer values can stand in the gap: a command offers only now or over days.
NARROWED = {
    (path, "pace-{}"): [Pace.LIVE, Pace.DAYS]
    for path in ("bot/client/slash_commands.py", "bot/ui/account/admin_screen.py")
}


class Use(NamedTuple):
    where: str
    key: str
    given: set[str] | None  # None if they are passed with **


def slash_command_uses():
    """The description of each command, and those of its options."""
    for path in ("bot/client/slash_commands.py", "bot/client/league_commands.py"):
        for node in ast.walk(modules()[path]):
            for call in getattr(node, "decorator_list", ()):
                if ast.unparse(call).startswith("slash_command("):
                    (key,), where = literals(call.args[0]), f"{path}:{node.lineno}"
                    yield Use(where, key, set())
                    for option in node.args.args[2:]:
                        yield Use(where, f"{key}-{option.arg}".replace("_", "-"), set())


@cache
def uses():
    classes = [n for tree in modules().values() for n in tree.body if isinstance(n, ast.ClassDef)]
    refusals = {"Refusal"}
    for _ in range(2):  # its subclasses, and then theirs
        refusals |= {each.name for each in classes if refusals & {*map(ast.unparse, each.bases)}}
    found = list(slash_command_uses())
    speakers = {"t", "_t", "words", "_words", "self", "translated", *refusals}
    for where, name, call in calls():
        derived = isinstance(call.func, ast.Call) and ast.unparse(call.func).startswith("t.")
        if not (call.args and (name in speakers or derived)):  # such as t.unformatted()(key)
            continue
        keys, names = literals(call.args[0]), {each.arg for each in call.keywords}
        if isinstance(call.args[0], ast.JoinedStr):
            family = "".join("".join(literals(part)) or "{}" for part in call.args[0].values)
            assert family in FAMILIES, (
                f'{where} makes a key. Add "{family}" and its values to FAMILIES in {__file__}'
            )
            values = NARROWED.get((where.partition(":")[0], family), FAMILIES[family])
            keys = [family.format(value) for value in values]
        found += (Use(where, key, None if None in names else names) for key in keys)
    return found


def variables(key):
    return messages()[key].variables


def test_every_key_in_the_code_has_an_english_message():
    def folder(use):
        return "render/locales/en/" if use.where.startswith("render") else "bot/ui/locales/en/"

    none_of(
        f"{use.where} needs a message. Add `{use.key} = …` to a file in {folder(use)}"
        for use in uses()
        if use.key not in messages()
        or (use.where.startswith("render") and not messages()[use.key].file.startswith("render"))
    )


def test_every_variable_of_a_message_is_given_to_it():
    none_of(
        f"{use.where} must pass {name}=…, as `{use.key}` in {messages()[use.key].file} uses ${name}"
        for use in uses()
        if use.key in messages() and use.given is not None
        for name in variables(use.key) - use.given
    )


def test_every_message_is_used():
    used = {use.key for use in uses()}
    none_of(
        f'Nothing uses `{key}` in {message.file}. Delete it, or show it with t("{key}").'
        for key, message in messages().items()
        if key not in used
    )


@pytest.mark.parametrize("prefix", EVENTS)
def test_every_event_can_be_told(prefix):
    t, game = words_in("en"), {"game": 1} if prefix == "notice" else {}
    for event in (event for kind in EVENTS[prefix] for event in examples(kind)):
        key, values = f"{prefix}-{event_name(event)}", event_values(t, event, None) | game
        if isinstance(event, NoChoiceLately):  # these are read from the game as it is sent
            values |= {"place": 1, "sides": 2, "awaited": ["Ann"]}
        advice = f"bot/ui/locales/en/notices.ftl needs `{key} = …`, using only {sorted(values)}"
        assert key in messages(), advice
        assert variables(key) <= values.keys(), advice
        assert t(key, **values)


def test_no_sentence_for_players_is_written_in_python():
    def for_developers(node):
        docstring = isinstance(node, ast.Expr) and literals(node.value)
        logged = isinstance(node, ast.Call) and ast.unparse(node.func).startswith("log.")
        return docstring or logged or isinstance(node, ast.Raise | ast.Assert)

    def strings(node):
        if isinstance(node, ast.Constant):
            yield from ((node.lineno, text) for text in literals(node))
        elif not for_developers(node):
            for child in ast.iter_child_nodes(node):
                yield from strings(child)

    for_players = ("bot/ui/", "bot/session/", "bot/people/", "bot/service/", "bot/delivery/")
    none_of(
        f"{path}:{line} has English in it. Move {text!r} to a file in bot/ui/locales/en/"
        for path, tree in modules().items()
        if path.startswith(for_players)
        for line, text in strings(tree)
        if re.search(r"\b[A-Z][a-z]+ [a-z]+\b|[a-z]+ [a-z]+ [a-z]+", text)
        and not re.search("%[ds]", text)  # a line for the log
    )
