"""The private pages behind the lobby's Options button."""

from functools import partial

from bot.delivery.page import ROWS, Button, Page, PeopleMenu, Row, Style, button_id, in_rows, lit
from bot.refusal import Refusal
from bot.session.commands import lobby
from bot.session.commands.base import Command
from bot.session.options import PRESETS
from bot.session.rights import hints_on, seating_stamp
from bot.session.seat import Computer
from bot.session.table_events import Invited
from bot.session.table_view import LobbyView
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.screens.lobby_screen import seat_lines, summary
from bot.ui.screens.tutorial_screen import lesson_button
from bot.ui.text.option_words import clock_name
from bot.ui.words import DISCS, Words, clipped
from engine import Level
from engine.internal import HOUSE_RULES

MOST_INVITED_AT_ONCE = 5

_HOUSE = {rule.key: rule for rule in HOUSE_RULES}
# A message has five rows, so house rules take as many pages as they need: house, house2…
_HOUSE_PAGES = {
    f"house{number + 1 if number else ''}": tuple(_HOUSE)[first : first + ROWS - 1]
    for number, first in enumerate(range(0, len(_HOUSE), ROWS - 1))
}
_PAGES = {
    "main": ("rules", "pace", "teams"),
    "seats": ("several_seats",),
    "clock": ("clock_hours", "hints"),
    **_HOUSE_PAGES,
}


def options_page(t: Words, view: LobbyView, page: str, user_id: int, *, moderator: bool) -> Page:
    do, heading = partial(button_id, view.id), f"**{summary(t, view)}**"
    close = Button(t("button-close-lobby"), do("close"), Style.RISKY)
    tutorial = lesson_button(t("button-tutorial"), 0)
    invite = PeopleMenu(t("menu-invite"), do("invite"), MOST_INVITED_AT_ONCE)
    if user_id != view.creator.id:
        rules = Button(t("button-rules"), do("rules", "", "rules"))
        text = "\n".join([heading, t("options-not-yours", creator=view.creator)])
        buttons = [tutorial, rules, close] if moderator else [tutorial, rules]
        return Page(text, [buttons, invite] if view.seats_person(user_id) else [buttons])
    page = page if page in _PAGES else "main"
    rows = [row for name in _PAGES[page] for row in _option_rows(t, view, page, name)]
    foot = [Button(t("button-back"), do("options", "main"))]
    if page in _HOUSE_PAGES:
        lines = [" ".join(t(f"house-{key}-meaning") for key in _PAGES[page] if _applies(view, key))]
        later = list(_HOUSE_PAGES)[list(_HOUSE_PAGES).index(page) + 1 :]
        foot += [Button(t("button-more-house-rules"), do("options", each)) for each in later[:1]]
    else:
        lines = [t(f"options-lead-{page}")]
    if page == "main":
        others = [
            Button(t(f"options-page-{key}"), do("options", key))
            for key in ("seats", "house", "clock")
        ]
        return Page(
            "\n".join([heading, *lines]),
            [*rows, [_quick_button(t, view), *others, tutorial], invite],
        )
    if page == "seats":
        lines += seat_lines(t, view)
        rows, foot = [*in_rows(_seat_buttons(t, view), 3), *rows], [*foot, close]
    return Page("\n".join([heading, *lines]), [*rows, foot])


def seat_page(t: Words, view: LobbyView, index: int) -> Page:
    do, stamp, holder = partial(button_id, view.id), seating_stamp(view), view.seats[index].holder
    rows = in_rows(
        Button(
            t("button-play-colour", colour=t.seat(colour)), do("swap_seats", index, other, stamp)
        )
        for other, colour in enumerate(view.colours)
        if other != index
    )
    if isinstance(holder, Computer):
        rows.append(
            [
                Button(
                    t(f"level-{each}"), do("level", index, each, stamp), lit(each is holder.level)
                )
                for each in Level
            ]
        )
    back = Button(t("button-back"), do("options", "seats"))
    remove = Button(t("button-remove"), do("kick", index, stamp), Style.RISKY)
    return Page(
        "\n".join([list(seat_lines(t, view))[index], t("seat-lead")]), [*rows, [back, remove]]
    )


@on("options")
async def options(request: Request, page: str) -> None:
    await request.drop_absent_creator()
    view = await request.lobby()
    await request.show(
        options_page(request.t, view, page, request.person.id, moderator=request.moderator)
    )


@on("set")
async def set_option(request: Request, page: str, name: str, value: str) -> None:
    await _change(request, lobby.SetOption(request.person, name, value), page)


@on("preset")
async def set_preset(request: Request, name: str) -> None:
    await _change(request, lobby.SetPreset(request.person, name), "main")


@on("seat")
async def seat(request: Request, index: int, stamp: str) -> None:
    view = await request.lobby(checking=lobby.CheckSeat(request.person, index, stamp))
    await request.show(seat_page(request.t, view, index))


@on("swap_seats")
async def swap_seats(request: Request, one: int, other: int, stamp: str) -> None:
    await _change(request, lobby.SwapSeats(request.person, one, stamp, other), "seats")


@on("level")
async def set_level(request: Request, index: int, level: Level, stamp: str) -> None:
    await _change(request, lobby.SetLevel(request.person, index, stamp, level), "seats")


@on("kick")
async def kick(request: Request, index: int, stamp: str) -> None:
    await _change(request, lobby.Kick(request.person, index, stamp), "seats")


@on("invite")
async def invite(request: Request) -> None:
    if not request.picked:
        raise Refusal("bots-not-invited")
    events = await request.run(lobby.Invite(request.person, request.picked))
    guests = next(event.guests for event in events if isinstance(event, Invited))
    await request.say(request.t("invitations-sent", guests=guests))


@on("close")
async def close(request: Request, confirmed: bool = False) -> None:
    t, command = request.t, lobby.CloseLobby(request.person, request.moderator)
    view = await request.lobby(checking=command)
    others = [person for person in view.people if person.id != request.person.id]
    if confirmed or not others:
        await _change(request, command, "main")
        return
    yes = Button(t("button-yes-close"), button_id(view.id, "close", 1), Style.RISKY)
    back = Button(t("button-back"), button_id(view.id, "options", "seats"))
    await request.show(Page(t("close-question", people=others, count=len(others)), [[yes, back]]))


async def _change(request: Request, command: Command, page: str) -> None:
    await request.run(command)
    if isinstance(await request.view(), LobbyView):
        await options(request, page)
    else:
        await request.show(request.t("lobby-is-closed"))


def _applies(view: LobbyView, name: str) -> bool:
    return name not in _HOUSE or _HOUSE[name].applies(view.options.rule_set)


def _option_rows(t: Words, view: LobbyView, page: str, name: str) -> list[Row]:
    if not _applies(view, name):
        return []
    buttons = [
        Button(
            _value_name(t, name, each),
            button_id(view.id, "set", page, name, each),
            lit(each == _value(view, name)),
        )
        for each in lobby.OPTION_VALUES[name]
    ]
    return in_rows(buttons, 3) if len(buttons) > 5 else [buttons]


def _value(view: LobbyView, name: str) -> object:
    if name in _HOUSE:
        return _HOUSE[name].value_in(view.options.rules_for(len(view.seats)))
    return hints_on(view) if name == "hints" else getattr(view.options, name)


def _value_name(t: Words, name: str, value: str | int | bool) -> str:
    match name:
        case "rules":
            return t(f"rule-set-{value}")
        case "pace":
            return t(f"pace-{value}")
        case "teams":
            return t(f"teams-{value}")
        case "clock_hours":
            return clock_name(t, int(value))
        case "hints":
            return t("option-hints", value=value)
        case "several_seats":
            return t("option-several-seats", value=value)
    return t(f"house-{name}", value=value)


def _quick_button(t: Words, view: LobbyView) -> Button:
    quick = all(_value(view, key) == value for key, value in PRESETS["quick"].items())
    return Button(
        t("button-quick"),
        button_id(view.id, "preset", "standard" if quick else "quick"),
        lit(quick),
    )


def _seat_buttons(t: Words, view: LobbyView) -> list[Button]:
    names = (clipped(s.person.name, 20) if s.person else t("computer") for s in view.seats)
    return [
        Button(f"{DISCS[colour]} {name}", button_id(view.id, "seat", index, seating_stamp(view)))
        for index, (colour, name) in enumerate(zip(view.colours, names, strict=True))
    ]
