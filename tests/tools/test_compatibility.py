"""Nothing public has changed since the release, and the check would notice if it had."""

from dataclasses import dataclass

import pytest
import typer

import engine
import render
from bot.app import create_bot
from bot.cli import app
from bot.settings import Settings
from engine import Colour, Game
from engine.rulesets import RuleSet
from tools.compatibility import BASELINE, breaks, released, written
from tools.surface import surface


def broken():
    return "\n".join(breaks(released(), surface()))


def test_nothing_public_has_been_removed_or_changed():
    assert broken() == ""


def test_the_baseline_is_read_as_it_was_written():
    assert written(released()) == BASELINE.read_text(encoding="utf-8")


def test_a_removed_name_is_a_break(monkeypatch):
    monkeypatch.setattr(render, "__all__", [n for n in render.__all__ if n != "draw_race"])
    assert "render has lost draw_race()" in broken()


@pytest.mark.parametrize(
    ("cls", "member"), [(Game, "winner"), (Game, "but"), (Colour, "word"), (RuleSet, "star_lock")]
)
def test_a_removed_member_is_a_break(monkeypatch, cls, member):
    monkeypatch.delattr(cls, member)
    if cls is RuleSet:
        # On a copy, as a field that is put back would come last.
        monkeypatch.setattr(cls, "__dataclass_fields__", dict(cls.__dataclass_fields__))
        del cls.__dataclass_fields__[member]
    assert f"{cls.__name__} has lost {member}" in broken()


def test_a_property_that_becomes_a_method_is_a_break(monkeypatch):
    monkeypatch.setattr(Game, "winner", lambda self: None)
    assert broken() == "engine.Game has lost winner"


def test_a_method_that_took_nothing_may_not_require_something(monkeypatch):
    monkeypatch.setattr(Game, "playable", lambda self, colour: None)
    assert broken() == "engine.Game.playable() has gained 1 colour (required)"


def test_a_renamed_field_is_a_break(monkeypatch):
    @dataclass
    class Shown:
        colour: Colour
        draw: object

    monkeypatch.setattr(render, "Shown", Shown)
    assert "render.Shown has lost what" in broken()


@pytest.mark.parametrize(
    ("new_game", "found"),
    [
        (lambda rules: None, "has lost 2 first=None"),
        (lambda rules, starter=None: None, "has lost 2 first=None"),
        (lambda rules, *, first=None: None, "has lost 2 first=None"),
        (lambda rules, seed=0, first=None: None, "has lost 2 first=None"),
        (lambda rules, first=Colour.RED: None, "has lost 2 first=None"),
        (lambda rules, first=None, *, seed: None, "has gained seed (required)"),
    ],
)
def test_a_changed_parameter_is_a_break(monkeypatch, new_game, found):
    monkeypatch.setattr(engine, "new_game", new_game)
    assert f"engine.new_game() {found}" in broken()


def test_additions_and_a_parameter_made_optional_are_no_break(monkeypatch):
    monkeypatch.setattr(engine, "new_game", lambda rules=None, first=None, seed=0: None)
    monkeypatch.setattr(Game, "places", lambda self, side: None, raising=False)
    assert broken() == ""


def test_a_renamed_flag_is_a_break(monkeypatch):
    def demo(port: int | None = typer.Option(None, "--listen")): ...

    (command,) = (each for each in app.registered_commands if each.callback.__name__ == "demo")
    monkeypatch.setattr(command, "callback", demo)
    assert broken() == "fasttrack demo has lost --port VALUE"


def test_a_removed_slash_command_is_a_break(monkeypatch):
    bot = create_bot()
    bot.tree.remove_command("fasttrack-admin")
    monkeypatch.setattr("tools.surface.create_bot", lambda settings=None: bot)
    assert "/fasttrack-admin settings has lost rules:dice" in broken()


def test_a_removed_setting_is_a_break(monkeypatch):
    monkeypatch.delitem(Settings.model_fields, "fasttrack_pause")
    assert "settings has lost FASTTRACK_PAUSE" in broken()
