"""How much the computer does: for the whole table (Pace), and for one player (Autopilot)."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bot.session.commands.seats import SetAutopilot
from bot.session.commands.whole_table import SetPace
from bot.session.options import Pace
from bot.session.seat import Agent, Autopilot
from bot.session.table_view import PlayingView, SessionView
from bot.ui.lobby.option_words import pace_name
from bot.ui.page import Button, Page, button_id, in_rows, lit
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.words import Words


def pace_buttons(t: Words, view: PlayingView, user_id: int) -> list[Button]:
    """The two controls, as More has them. A game that has no other pace has only one."""
    level = t(f"autopilot-{_level(view, user_id)}")
    autopilot = Button(t("button-autopilot", level=level), button_id(view.id, "autopilot_page"))
    pace = Button(t("field-pace"), button_id(view.id, "pace_page"))
    return [pace, autopilot] if view.paces[1:] else [autopilot]


@on("pace_page")
async def show_paces(request: Request) -> None:
    t, view = request.t, await request.own_game()
    choices = {
        pace: (pace_name(t, pace, view.rules.rule_set), t(f"pace-{pace}-meaning"))
        for pace in view.paces
    }
    await request.show(_choice_page(t, view, "pace", choices, view.pace))


@on("pace")
async def set_pace(request: Request, pace: Pace) -> None:
    view = await request.playing()
    pace = pace.at_table(computers=not all(seat.person for seat in view.seats))
    await request.run(SetPace(request.person, pace))
    await request.show(request.t(f"pace-{pace}-meaning"))


@on("autopilot_page")
async def show_autopilot(request: Request) -> None:
    t, view = request.t, await request.own_game()
    choices = {
        level: (t(f"autopilot-{level}"), _meaning(t, view, level))
        for level in Autopilot
        if level is not Autopilot.EASY_MOVES or view.options.policy.easy_moves
    }
    current = _level(view, request.person.id)
    await request.show(_choice_page(t, view, "autopilot", choices, current))


@on("autopilot")
async def set_autopilot(request: Request, level: Autopilot) -> None:
    t, view = request.t, await request.own_game()
    done = await request.run(SetAutopilot(request.person, level))
    waits = is_deserted(done.view)
    await request.show(t("done-resume", deserted=True) if waits else _meaning(t, view, level))


def is_deserted(view: SessionView) -> bool:
    return isinstance(view, PlayingView) and view.closes_at is not None


def _choice_page(
    t: Words, view: PlayingView, verb: str, choices: Mapping[Any, tuple[str, str]], current: object
) -> Page:
    """A line and a button for each choice, which has a name and a meaning."""
    do = partial(button_id, view.id)
    lines = [t("choice-line", name=name, meaning=meaning) for name, meaning in choices.values()]
    buttons = [
        Button(name, do(verb, value), lit(value is current), disabled=value is current)
        for value, (name, _) in choices.items()
    ]
    return Page("\n".join(lines), in_rows([*buttons, Button(t("button-back"), do("more"))], 2))


def _meaning(t: Words, view: PlayingView, level: Autopilot) -> str:
    table = "alone" if len(view.people) == 1 else "friends"
    return t(
        f"autopilot-{level}-meaning", table=table if view.options.policy.may_stop else "league"
    )


def _level(view: PlayingView, user_id: int) -> Autopilot:
    seat = view.seat(view.colours_of(user_id)[0])
    if seat.stand_in is Agent.AUTOPILOT:
        return Autopilot.EVERYTHING
    easy = seat.easy_moves and view.options.policy.easy_moves
    return Autopilot.EASY_MOVES if easy else Autopilot.OFF
