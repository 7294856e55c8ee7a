"""The private page behind the lobby's Options button, and the forms that it opens."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands import lobby
from bot.session.commands.base import Command
from bot.session.options import CLOCK_HOURS, OPTION_VALUES, Pace, Speed
from bot.session.rights import hints_on
from bot.session.table_events import Invited
from bot.session.table_view import LobbyView
from bot.ui.form import AnyOf, Field, Filled, Form, OneOf, Option
from bot.ui.language_buttons import language_button, language_page, read_language
from bot.ui.lobby.option_words import clock_name, lobby_summary
from bot.ui.page import Button, Page, PeopleMenu, Style, button_id
from bot.ui.request import Done, Request
from bot.ui.router import on, on_submit
from engine.house import HOUSE_RULES

MOST_INVITED_AT_ONCE = 5


@on("options")
async def options(request: Request, _page: str = "main") -> None:
    """There is only one page, but the id on every lobby names it."""
    await request.drop_absent_creator()
    await request.show(await _options_page(request, await request.lobby()))


async def _options_page(request: Request, view: LobbyView) -> Page:
    t, user_id = request.t, request.person.id
    do, heading = partial(button_id, view.id), lobby_summary(t, view.options, len(view.seats))
    close = Button(t("button-close-lobby"), do("close"), Style.RISKY)
    about = [Button(t("button-tutorial"), do("learn")), Button(t("button-fair-draws"), do("fair"))]
    invite = PeopleMenu(t("menu-invite"), do("invite"), MOST_INVITED_AT_ONCE)
    if user_id != view.creator.id:
        buttons = [Button(t("button-rules"), do("house")), *about]
        if request.moderator:
            buttons.append(close)
        text = "\n".join([f"**{heading}**", t("options-not-yours", creator=view.creator)])
        return Page(text, [buttons, invite] if view.seats_person(user_id) else [buttons])
    forms = [
        [
            Button(t("button-rules"), do("house"), Style.MAIN),
            Button(t("form-pace"), do("pace_form"), Style.MAIN),
        ],
        [
            Button(t("form-seats"), do("seats_form"), Style.MAIN),
            Button(t("form-computers"), do("computers_form"), Style.MAIN),
        ],
        [language_button(t, await request.channel_words(view.options), do("game_language"))],
    ]
    return Page(f"**{heading}**", [*forms, invite, [*about, close]])


@on("game_language")
async def ask_language(request: Request) -> None:
    t, view = request.t, await own_lobby(request)
    unset, choose = t("button-language-of-server"), partial(button_id, view.id, "set_game_language")
    await request.show(language_page(t("language-of-game"), unset, view.options.language, choose))


@on("set_game_language")
async def set_language(request: Request, tag: str) -> None:
    await change(request, lobby.SetOptions(request.person, {"language": read_language(tag)}))


@on("pace_form", form=True)
async def pace_form(request: Request) -> None:
    t, view = request.t, await own_lobby(request)
    paces = [Option(each, t(f"pace-{each}"), t("field-pace-note", pace=each)) for each in Pace]
    speeds = [Option(None, t("field-speed-usual"), t("field-speed-usual-note"))]
    speeds += (Option(s, t(f"speed-{s}"), t("field-speed-note", speed=s)) for s in Speed)
    clocks = [Option(hours, clock_name(t, hours)) for hours in CLOCK_HOURS]
    hints = [
        Option(on, t("field-hints-name", on=on), t("field-hints-note", on=on))
        for on in (True, False)
    ]
    chosen, note = view.options, t("field-clock-note")
    fields = [
        OneOf("pace", t("field-pace"), paces, chosen.pace),
        OneOf("hints", t("field-hints"), hints, hints_on(view)),
        OneOf("speed", t("field-speed"), speeds, chosen.speed),
        OneOf("clock_hours", t("field-clock"), clocks, chosen.clock_hours, note, folded=True),
    ]
    await request.show_form(Form(t("form-pace"), button_id(view.id, "pace_form"), fields))


@on_submit("pace_form")
async def set_pace(request: Request, filled: Filled) -> None:
    chosen = options_in(filled, ["pace", "hints", "speed", "clock_hours"])
    await change(request, lobby.SetOptions(request.person, chosen))


@on("board_form", form=True)
async def board_form(request: Request) -> None:
    """The house rules: a list for each number, and a checkbox for each that is on or off."""
    t, view = request.t, await own_lobby(request)
    value, (numbers, switches) = view.options.value, _house_rules(view)
    fields: list[Field] = [
        OneOf(
            key,
            t(f"house-{key}-title"),
            [Option(each, t(f"house-{key}", value=each)) for each in OPTION_VALUES[key]],
            value(key),
            t(f"house-{key}-meaning"),
            folded=True,
        )
        for key in numbers
    ]
    boxes = [Option(k, t(f"house-{k}", value=True), t(f"house-{k}-meaning")) for k in switches]
    fields.append(AnyOf("switches", t("field-switches"), boxes, [k for k in switches if value(k)]))
    await request.show_form(Form(t("form-board"), button_id(view.id, "board_form"), fields))


@on_submit("board_form")
async def set_board(request: Request, filled: Filled) -> None:
    numbers, switches = _house_rules(await own_lobby(request))
    ticked = filled.many("switches", [rule.key for rule in HOUSE_RULES])
    chosen = options_in(filled, numbers) | {key: key in ticked for key in switches}
    await change(request, lobby.SetOptions(request.person, chosen))


@on("invite")
async def invite(request: Request, *, people: Sequence[Person]) -> Done:
    if not people:
        raise Refusal("bots-not-invited")
    done = await request.run(lobby.Invite(request.person, tuple(people)))
    guests = next(event.guests for event in done.events if isinstance(event, Invited))
    await request.say(request.t("invitations-sent", guests=guests))
    return done


@on("close")
async def close(request: Request, confirmed: bool = False) -> None:
    t, command = request.t, lobby.CloseLobby(request.person, request.moderator)
    view = await request.lobby(checking=command)
    others = [person for person in view.people if person.id != request.person.id]
    if confirmed or not others:
        await change(request, command)
        return
    yes = Button(t("button-yes-close"), button_id(view.id, "close", 1), Style.RISKY)
    question = t("close-question", people=others, count=len(others))
    await request.ask(question, yes, button_id(view.id, "options", "main"))


async def own_lobby(request: Request) -> LobbyView:
    """Refused unless this person may set its options."""
    return await request.lobby(checking=lobby.SetOptions(request.person, {}))


def options_in(filled: Filled, names: Iterable[str]) -> dict[str, object]:
    return {name: filled.one(name, OPTION_VALUES[name]) for name in names}


async def change(request: Request, command: Command) -> None:
    if isinstance(view := (await request.run(command)).view, LobbyView):
        await request.show(await _options_page(request, view))
    else:
        await request.show(request.t("lobby-is-closed"))


def _house_rules(view: LobbyView) -> tuple[list[str], list[str]]:
    """The keys of those that these rules have: the numbers, and the switches."""
    rules = [rule for rule in HOUSE_RULES if rule.applies(view.options.rule_set)]
    switches = [rule.key for rule in rules if isinstance(rule.default, bool)]
    return [rule.key for rule in rules if rule.key not in switches], switches
