"""What is stored must outlast changes to the code."""

import json
from dataclasses import dataclass, replace

import pytest

from bot.service.games import Damaged
from bot.session import options
from bot.store.formats import SESSION, Format, Unreadable
from engine import MAGNETIC, snapshot
from engine.house import HOUSE_RULES
from engine.rulesets import RULE_SETS, interned
from tests.bot.store.helpers import doctors_faults, query
from tools.kept import SHAPE
from tools.stored_shape import breaks, current_shape


def test_no_stored_name_has_changed_without_an_upgrader():
    found = list(breaks(json.loads(SHAPE.read_text(encoding="utf-8")), current_shape()))
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("kind", "old", "new", "complaint"),
    [
        ("Wait", "nudged", "poked", "Wait.nudged is stored"),
        ("Nudged", None, None, "Nudged is stored"),
        ("Pace", "days", "slow", "Pace.days is stored"),
        ("Wait", "key", "key colour", "Wait.colour is new"),
        ("Wait", "key", "key colour?", None),
    ],
)
def test_a_change_that_needs_an_upgrader_says_so(kind, old, new, complaint):
    changed = current_shape()
    classes = changed["SESSION"]["classes"]
    names = classes.pop(kind)
    if old:
        classes[kind] = names.replace(old, new)

    found = list(breaks(current_shape(), changed))
    changed["SESSION"]["version"] += 1

    assert len(found) == bool(complaint)
    assert all(complaint in text and "add an upgrader to SESSION" in text for text in found)
    assert list(breaks(current_shape(), changed)) == []


@dataclass(frozen=True)
class Steps:
    taken: str


def test_a_value_takes_the_upgraders_that_it_lacks_and_a_newer_one_is_refused():
    steps = Format(Steps, [lambda old, s=s: {"taken": old["taken"] + s} for s in "ab"])

    def load(**version):
        return steps.load(json.dumps({"taken": "", **version})).taken

    assert [load(), load(version=2), load(version=3)] == ["ab", "b", ""]
    with pytest.raises(Unreadable):
        load(version=4)


async def test_a_game_from_a_newer_version_is_refused(table, database, caplog):
    await table.begin()
    newer = "UPDATE games SET session = json_set(session, '$.version', ?)"
    query(database, newer, SESSION.version + 1)
    with pytest.raises(Damaged):
        await table.games.load(table.session.id)
    caplog.clear()


async def goes_on_as_it_began(table):
    """After a restart, which empties the caches too."""
    game, number = table.game, table.stage.number
    SESSION._slot_for.cache_clear()
    snapshot._load_rules.cache_clear()
    await table.restart()
    assert table.game == game
    await table.play_until(lambda: table.stage.number > number + 10)
    assert table.game.rules == game.rules
    assert await doctors_faults(table.path) == []


async def test_a_new_house_rule_leaves_a_game_that_has_begun(table, database, monkeypatch):
    earlier = tuple(rule for rule in HOUSE_RULES if rule.key != "head_start")
    (added,) = set(HOUSE_RULES) - set(earlier)
    with monkeypatch.context() as before:
        for module in (snapshot, options):
            before.setattr(module, "HOUSE_RULES", earlier)
        await table.begin()
        await table.play_until(lambda: table.stage.number > 40)
    assert query(database, "SELECT id FROM games WHERE instr(session, 'head_start')") == []
    monkeypatch.setattr(options, "HOUSE_RULES", (*earlier, added._replace(default=True)))

    await goes_on_as_it_began(table)

    assert not table.game.rules.head_start
    await table.begin()
    assert table.game.rules.head_start


async def test_a_changed_rule_set_leaves_a_game_that_has_begun(table, monkeypatch):
    await table.begin()
    await table.play_until(lambda: table.stage.number > 40)
    cards = {**MAGNETIC.table, "5": MAGNETIC.table["9"]}
    changed = interned(replace(MAGNETIC, table=cards, star_lock=not MAGNETIC.star_lock))
    monkeypatch.setitem(RULE_SETS, MAGNETIC.name, changed)
    monkeypatch.setattr("bot.session.options.read_rule_set", RULE_SETS.get)  # which has no cache

    await goes_on_as_it_began(table)

    assert table.game.rules.rule_set is MAGNETIC
    await table.begin()
    assert table.game.rules.rule_set is changed
