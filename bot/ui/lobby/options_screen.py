"""The private page behind the lobby's Options button, and the forms that it opens."""

from collections.abc import Iterable
from functools import partial

from bot.refusal import Refusal
from bot.session.commands import lobby
from bot.session.commands.base import Command
from bot.session.options import CLOCK_HOURS, OPTION_VALUES, TABLE_PACES, Options, Pace
from bot.session.rights import hints_on
from bot.session.table_view import LobbyView
from bot.ui.form import AnyOf, Field, Filled, Form, OneOf, Option
from bot.ui.language_buttons import language_button, language_page, read_language
from bot.ui.lobby.option_words import clock_name, lobby_summary, pace_name
from bot.ui.page import Button, Page, Style, button_id, in_rows
from bot.ui.request import Request
from bot.ui.router import on, on_submit
from engine.house import HOUSE_RULES


@on("options")
async def options(request: Request, _page: str = "main") -> None:
    """There is only one page, but the id on every lobby names it."""
    await request.drop_absent_creator()
    await request.show(await _options_page(request, await request.lobby()))


async def _options_page(request: Request, view: LobbyView) -> Page:
    t, user_id, do = request.t, request.person.id, partial(button_id, view.id)
    runs_it, seated = user_id == view.creator.id, view.seats_person(user_id)
    lines = [f"**{lobby_summary(t, view.options, len(view.seats))}**"]
    buttons = [Button(t("button-rules"), do("house"), Style.MAIN)]
    if runs_it:
        buttons += [
            Button(t("form-pace"), do("pace_form"), Style.MAIN),
            Button(t("form-seats"), do("seats_form")),
            language_button(t, await request.channel_words(view.options), do("game_language")),
        ]
    else:
        lines.append(t("options-not-yours", creator=view.creator))
        buttons.append(Button(t("button-tutorial"), do("learn")))
    if seated:
        colour = t("button-own-seat", teams=bool(view.seating.teams))
        buttons += [Button(colour, do("own_seat")), Button(t("button-leave"), do("leave"))]
    # Whoever is alone in a lobby closes it by leaving.
    if (runs_it or request.moderator) and any(each.id != user_id for each in view.people):
        buttons.append(Button(t("button-close-lobby"), do("close"), Style.RISKY))
    return Page("\n".join(lines), in_rows(buttons, 2))


def last_time(request: Request, view: LobbyView) -> Page | None:
    """The offer of the options that this person last started a game with, if those differ."""
    t, seats = request.t, len(view.seats)
    try:
        last = Options().changed(request.profile.last_options)
    except Refusal:  # choices that can no longer be made are not offered
        return None
    told = lobby_summary(t, last, seats)
    same = (told, last.rules) == (lobby_summary(t, view.options, seats), view.options.rules)
    if same or not request.profile.last_options:
        return None
    again = Button(t("button-last-options"), button_id(view.id, "last_options"))
    return Page(t("lobby-last-time", options=told), [[again]])


@on("last_options")
async def last_options(request: Request) -> None:
    await change(request, lobby.SetOptions(request.person, request.profile.last_options))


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
    chosen, rule_set = view.options, view.options.rule_set
    paces = [
        Option(each, pace_name(t, each, rule_set), t(f"pace-{each}-meaning"))
        for each in TABLE_PACES
    ]
    clocks = [Option(hours, clock_name(t, hours)) for hours in CLOCK_HOURS]
    hints = [
        Option(on, t("field-hints-name", on=on), t("field-hints-note", on=on))
        for on in (True, False)
    ]
    keep = Option(True, t("button-keep-playing"), t("field-keep-playing-note"))
    unset = t("field-pace-note") if chosen.pace is Pace.LIVE else ""
    note = t("field-clock-note")
    fields: list[Field] = [
        OneOf("pace", t("field-pace"), paces, chosen.pace, unset, required=False),
        OneOf("clock_hours", t("field-clock"), clocks, chosen.clock_hours, note, folded=True),
        AnyOf("keep_playing", t("field-keep-playing"), [keep], [chosen.keep_playing]),
        OneOf("hints", t("field-hints"), hints, hints_on(view)),
    ]
    await request.show_form(Form(t("form-pace"), button_id(view.id, "pace_form"), fields))


@on_submit("pace_form")
async def set_pace(request: Request, filled: Filled) -> None:
    chosen = options_in(
        filled, ["hints", "clock_hours", *(["pace"] if filled.text("pace") else [])]
    )
    chosen["keep_playing"] = bool(filled.many("keep_playing", [True]))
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
    if not isinstance(view := (await request.run(command)).view, LobbyView):
        await request.show(request.t("lobby-is-closed"))
    elif view.starting:
        await request.show(request.t("game-opened"))
    else:
        await request.show(await _options_page(request, view))


def _house_rules(view: LobbyView) -> tuple[list[str], list[str]]:
    """The keys of those that these rules have: the numbers, and the switches."""
    rules = [rule for rule in HOUSE_RULES if rule.applies(view.options.rule_set)]
    switches = [rule.key for rule in rules if isinstance(rule.default, bool)]
    return [rule.key for rule in rules if rule.key not in switches], switches
