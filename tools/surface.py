"""All that other people's programs and habits may rely on, as a list of promises."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, get_args

import discord
import typer.main
from typer.core import TyperGroup, TyperOption

import engine
import engine.events
import render
from bot.app import create_bot
from bot.cli import app
from bot.settings import Settings
from engine.draws import Card, Roll, Shape
from engine.game import Phase
from engine.moves import Move, Obstacle
from engine.notation import Case
from engine.position import Position
from engine.proof import Proof
from engine.record import Ending
from engine.routes import Part, Way
from engine.rulesets import Effect, Mark, RuleSet
from engine.verify import Replayed

REQUIRED = " (required)"

# Public names hand these out, so their members are public, though not how to import or make one.
_HANDED_OUT = (
    *(RuleSet, Effect, Mark, Phase, Position, Move, Part, Way, Obstacle),
    *(Card, Roll, Shape, Case, Replayed, Ending, Proof),
)
_OURS = ("engine", "render")
_SUBCOMMANDS = (
    discord.AppCommandOptionType.subcommand,
    discord.AppCommandOptionType.subcommand_group,
)


class Promise(NamedTuple):
    subject: str  # such as `engine.apply()`, `fasttrack simulate` or `/fasttrack new`
    offers: str  # such as a member, a parameter or a flag


def surface() -> list[Promise]:
    return [*_python(), *_command_line(), *_slash_commands(), *_settings(), *_make_targets()]


def _python() -> Iterator[Promise]:
    for module in (engine, render):
        for name in module.__all__:
            yield from _named(module.__name__, name, getattr(module, name))
    for event in get_args(engine.events.Event):
        yield from _named("engine.events", event.__name__, event)
    yield from _named("engine.events", "Event", engine.events.Event)
    yield from _named("bot.app", "create_bot", create_bot)
    for cls in _HANDED_OUT:
        yield from _members(cls.__name__, cls)


def _named(module: str, name: str, value: object) -> Iterator[Promise]:
    subject = f"{module}.{name}"
    if inspect.isfunction(value):
        yield from _callable(module, name, value)
        return
    yield Promise(module, name)
    if isinstance(value, UnionType):
        yield from (Promise(subject, f"may be {each.__name__}") for each in get_args(value))
    elif inspect.isclass(value):
        if issubclass(value, Exception):
            bases = (base for base in value.__mro__[1:] if issubclass(base, Exception))
            yield from (Promise(subject, f"is caught as {base.__name__}") for base in bases)
        elif not issubclass(value, Enum):
            yield from _callable(module, name, value)
        if issubclass(value, tuple):
            yield Promise(subject, f"unpacks as {', '.join(inspect.signature(value).parameters)}")
        yield from _members(subject, value)


def _members(subject: str, cls: type) -> Iterator[Promise]:
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in _OURS]
    names = {name for base in ours for name in vars(base)}
    names |= {each.name for each in fields(cls)} if is_dataclass(cls) else set()
    for name in sorted(name for name in names if not name.startswith("_")):
        value = getattr(cls, name, None)
        if inspect.isfunction(value) or inspect.ismethod(value):
            yield from _callable(subject, name, value)
        elif isinstance(value, cls) and isinstance(value, str | engine.Colour):
            yield Promise(subject, f"{name}={value}")
        else:
            yield Promise(subject, name)


def _callable(owner: str, name: str, function: Callable[..., object]) -> Iterator[Promise]:
    """A parameter is written with its place, unless it can only be given by name."""
    yield Promise(owner, f"{name}()")
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, each in enumerate(parameters, 1):
        text = (
            f"{each.name}{REQUIRED}"
            if each.default is each.empty
            else f"{each.name}={each.default!r}"
        )
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            text = "*" if each.kind is each.VAR_POSITIONAL else "**"
        elif each.kind is each.POSITIONAL_ONLY:
            text = f"{place} only {text}"
        elif each.kind is not each.KEYWORD_ONLY:
            text = f"{place} {text}"
        yield Promise(f"{owner}.{name}()", text)


def _command_line() -> Iterator[Promise]:
    group = typer.main.get_command(app)
    assert isinstance(group, TyperGroup)
    for name, command in group.commands.items():
        yield Promise("fasttrack", name)
        subject = f"fasttrack {name}"
        arguments = [each for each in command.params if not isinstance(each, TyperOption)]
        for place, argument in enumerate(arguments, 1):
            text = f"arguments from {place}" if argument.nargs < 0 else f"argument {place}"
            yield Promise(subject, text + REQUIRED * argument.required)
        for option in (each for each in command.params if isinstance(each, TyperOption)):
            default = "" if option.default is None else f"={option.default}"
            ending = "" if option.is_flag else f" VALUE{REQUIRED if option.required else default}"
            for flag in (*option.opts, *option.secondary_opts):
                yield Promise(subject, flag + ending)


def _slash_commands() -> Iterator[Promise]:
    tree = create_bot().tree  # type: ignore[attr-defined]  # it is declared as a plain client
    for command in tree.get_commands():
        yield from _slash_command(f"/{command.name}", command.to_dict(tree))


def _slash_command(subject: str, sent: Mapping[str, Any]) -> Iterator[Promise]:
    """`sent` is the command as Discord is told of it."""
    for option in sent["options"]:
        name, kind = option["name"], discord.AppCommandOptionType(option["type"])
        if kind in _SUBCOMMANDS:
            yield Promise(subject, name)
            yield from _slash_command(f"{subject} {name}", option)
        else:
            yield Promise(subject, f"{name} as {kind.name}" + REQUIRED * option["required"])
            yield from (Promise(subject, f"{name}:{c['value']}") for c in option.get("choices", ()))


def _settings() -> Iterator[Promise]:
    for name, setting in Settings.model_fields.items():
        yield Promise("settings", name.upper() + REQUIRED * setting.is_required())


def _make_targets() -> Iterator[Promise]:
    makefile = (Path(engine.__file__).parents[1] / "Makefile").read_text(encoding="utf-8")
    return (Promise("make", name) for name in re.findall(r"^([a-z]+):", makefile, re.MULTILINE))
