"""Choosing house rules: a look at one set of them, the presets, and codes.

The rules being looked at travel in each button's id. Nothing changes until they are used or saved.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.delivery.form import Filled, Form, TextBox
from bot.delivery.page import Button, Page, Style, button_id, in_rows
from bot.session.commands.lobby import SetRules
from bot.session.options import Options
from bot.session.table_view import GameView, LobbyView, View
from bot.ui.packed_rules import pack, unpack
from bot.ui.request import Request
from bot.ui.router import on, on_submit
from bot.ui.screens.house_choice import built_in, check_finishes, resolve_house
from bot.ui.screens.opening import open_lobby
from bot.ui.text.rule_words import code_refusal, legend, preset_of, rule_changes, rules_title
from bot.ui.words import Words
from engine.internal import LONGEST_CODE, PRESETS, BadCode, Preset, RuleSet, flaw_of, read_rule_set

CHANGES_SHOWN = 10  # so that they fit one message beside the longest code


@on("house")
async def house(request: Request, packed: str = "") -> None:
    """With no rules given, they are those of the lobby or game, or else the server's default."""
    await show_rules(request, unpack(packed) if packed else None)


async def show_rules(request: Request, rule_set: RuleSet | None) -> None:
    t, view = request.t, await view_of(request)
    if rule_set is None and isinstance(view, GameView):
        rule_set = view.rules.rule_set
    rule_set = rule_set or (await _options(request, view)).rule_set
    do, packed = partial(button_id, request.game_id), pack(rule_set)
    lines = [f"## {rules_title(t, rule_set)}", *_described(t, rule_set)]
    lines += ["", t("house-code", code=rule_set.code), *standing(request, view, rule_set)]
    change = Button(t("button-change-rules"), do("house_edit", packed))
    rows = [
        [*use_button(request, view, rule_set), change],
        [
            Button(t("button-presets"), do("house_presets", packed)),
            Button(t("button-saved-rules"), do("house_saved", packed)),
        ],
        [
            Button(t("button-read-rules"), do("rules", packed, "rules")),
            Button(t("button-code"), do("house_code", packed)),
        ],
    ]
    if isinstance(view, LobbyView):
        # That form returns to the lobby's own rules, and so would lose a draft.
        settled = _is_creator(request, view) and view.options.rule_set is rule_set
        board = [Button(t("form-board"), do("board_form"))] if settled else []
        rows.append([*board, Button(t("button-back"), do("options", "main"))])
    await request.show(Page("\n".join(lines), rows))


@on("house_presets")
async def presets(request: Request, packed: str) -> None:
    t, do = request.t, partial(button_id, request.game_id)
    lines = [t("presets-heading")]
    lines += (t("presets-line", title=t(f"preset-{p.key}"), about=_about(t, p)) for p in PRESETS)
    buttons = [
        Button(each.name, do("house_pick", pack(read_rule_set(each.code)), number))
        for number, each in enumerate(built_in(t))
    ]
    back = Button(t("button-back"), do("house", pack(unpack(packed))))
    await request.show(Page("\n".join(lines), in_rows([*buttons, back], 3)))


@on("house_pick")
async def pick(request: Request, packed: str, _number: int) -> None:
    """Two names may have one code, but no two buttons one id. Hence the number."""
    await show_rules(request, unpack(packed))


@on("house_code", form=True)
async def code_form(request: Request, packed: str) -> None:
    t = request.t
    box = TextBox("code", t("code-label"), LONGEST_CODE, unpack(packed).code, t("code-note"))
    await request.show_form(Form(t("code-title"), button_id(request.game_id, "house_code"), [box]))


@on_submit("house_code")
async def code_given(request: Request, filled: Filled) -> None:
    await show_rules(request, await resolve_house(request, filled.text("code")))


@on("house_use")
async def use(request: Request, packed: str) -> None:
    rule_set = sound(unpack(packed))
    command = SetRules(request.person, rule_set.code)
    await check_playable(request, await request.lobby(checking=command), rule_set)
    await request.run(command)
    await show_rules(request, rule_set)


@on("house_open")
async def open_with(request: Request, packed: str) -> None:
    rule_set = unpack(packed)
    await check_playable(request, None, rule_set)
    await open_lobby(request, rule_set.code)


async def view_of(request: Request) -> View | None:
    return await request.view() if request.game_id else None


def sound(rule_set: RuleSet) -> RuleSet:
    if flaw := flaw_of(rule_set):
        raise code_refusal(BadCode(flaw))
    return rule_set


async def check_playable(request: Request, view: View | None, rule_set: RuleSet) -> None:
    """Try them at this lobby's table, or the server's usual one. A lobby is expected to fill."""
    options = replace(await _options(request, view), rules=sound(rule_set).code)
    seats = len(view.seats) if isinstance(view, LobbyView) else 0
    await check_finishes(request, options.rules_for(max(seats, options.usual_seats)))


def standing(request: Request, view: View | None, rule_set: RuleSet) -> list[str]:
    """What keeps these rules from being played, or whether the lobby has them."""
    t = request.t
    if flaw := flaw_of(rule_set):
        refusal = code_refusal(BadCode(flaw))
        return [t("house-flaw", flaw=t(refusal.key, **refusal.values))]
    if not isinstance(view, LobbyView):
        return [t("house-state", state="begun", creator="")] if isinstance(view, GameView) else []
    state = "draft" if _is_creator(request, view) else "look"
    used = view.options.rule_set is rule_set
    return [t("house-state", state="used" if used else state, creator=view.creator)]


def use_button(request: Request, view: View | None, rule_set: RuleSet) -> list[Button]:
    t, packed, flawed = request.t, pack(rule_set), flaw_of(rule_set) is not None
    if not isinstance(view, LobbyView):
        if request.in_direct_message:
            return []
        return [
            Button(t("button-open-lobby"), button_id(0, "house_open", packed), Style.MAIN, flawed)
        ]
    if not _is_creator(request, view) or view.options.rule_set is rule_set:
        return []
    return [
        Button(t("button-use-rules"), button_id(view.id, "house_use", packed), Style.MAIN, flawed)
    ]


def _is_creator(request: Request, view: LobbyView) -> bool:
    return view.creator.id == request.person.id


async def _options(request: Request, view: View | None) -> Options:
    if isinstance(view, LobbyView):
        return view.options
    return (await request.runtime.servers.settings(request.guild_id)).defaults


def _described(t: Words, rule_set: RuleSet) -> Sequence[str]:
    preset, changes = preset_of(rule_set), rule_changes(t, rule_set)
    lines = [f"-# {_about(t, preset)}"] if preset else []
    if not changes:
        return [*lines, *legend(t, rule_set, centre=rule_set.centre)]
    if len(changes) > CHANGES_SHOWN:
        changes[CHANGES_SHOWN:] = [t("house-more-changes", count=len(changes) - CHANGES_SHOWN)]
    differs = t("house-differs", name=rules_title(t, rule_set.named))
    return [*lines, differs, *(f"- {change}" for change in changes)]


def _about(t: Words, preset: Preset) -> str:
    return t(f"preset-{preset.key}-about", source=preset.source)
