"""Choosing house rules: a look at one set of them, the presets, and codes.

The rules being looked at travel in each button's id. Nothing changes until they are used or saved.
"""

from collections.abc import Sequence
from functools import partial

from bot.session.commands.lobby import SetOptions
from bot.session.options import Options
from bot.session.table_view import GameView, LobbyView, SessionView
from bot.ui.form import Filled, Form, TextBox
from bot.ui.lobby.opening import Wanted, open_lobby
from bot.ui.lobby.option_words import rules_summary
from bot.ui.page import Button, Page, Style, button_id, in_rows
from bot.ui.request import Request
from bot.ui.router import on, on_submit
from bot.ui.rules.house_choice import check_finishes, name_tag, resolve_house, with_name
from bot.ui.rules.packed_rules import Draft, pack
from bot.ui.rules.rule_words import code_refusal, legend, preset_of, rule_changes, rules_title
from bot.ui.words import Words
from engine.codes import LONGEST_CODE, BadCode, flaw_of, read_rule_set
from engine.presets import PRESETS
from engine.rulesets import RULE_SETS, RuleSet

CHANGES_SHOWN = 10  # so that they fit one message


@on("house")
async def show_rules(request: Request, draft: Draft | None = None) -> None:
    """With no rules given, they are those of the lobby or game, or else the server's default."""
    t, view = request.t, await view_of(request)
    if draft is None:
        options = await _options(request, view)
        played = view.rules.rule_set if isinstance(view, GameView) else options.rule_set
        draft = Draft(played, name=options.rules_name)
    draft = await with_name(request, draft)
    do, packed, rule_set = partial(button_id, request.game_id), draft.packed, draft.rule_set
    lines = [f"## {rules_summary(t, *draft)}", *_described(t, rule_set)]
    lines += ["", *state_lines(request, view, draft)]
    change = Button(t("button-change-rules"), do("house_edit", packed))
    rows = [
        [*use_button(request, view, draft), change],
        [
            Button(t("button-presets"), do("house_presets", packed)),
            Button(t("button-saved-rules"), do("house_saved", packed)),
        ],
        [
            Button(t("button-read-rules"), do("rules", pack(rule_set), "rules")),
            Button(t("button-code"), do("house_code", packed)),
        ],
    ]
    if isinstance(view, LobbyView):
        # That form returns to the lobby's own rules, and so would lose a draft.
        settled = _is_creator(request, view) and draft.is_in(view.options)
        board = [Button(t("form-board"), do("board_form"))] if settled else []
        rows.append([*board, Button(t("button-back"), do("options", "main"))])
    await request.show(Page("\n".join(lines).rstrip(), rows))


@on("house_presets")
async def presets(request: Request, draft: Draft) -> None:
    t, do = request.t, partial(button_id, request.game_id)
    about = {read_rule_set(each.code): t(f"preset-{each.key}-about") for each in PRESETS}
    titles = {each: rules_title(t, each) for each in (*RULE_SETS.values(), *about)}
    lines = [t("presets-heading")]
    lines += (t("presets-line", title=titles[each], about=about[each]) for each in about)
    buttons = [Button(title, do("house_pick", pack(each), "")) for each, title in titles.items()]
    back = Button(t("button-back"), do("house", draft.packed))
    await request.show(Page("\n".join(lines), in_rows([*buttons, back], 3)))


@on("house_pick")
async def pick(request: Request, draft: Draft, tag: str) -> None:
    """Two names may have one code. The tag says which, and a preset has none."""
    await show_rules(request, await with_name(request, draft, tag))


@on("house_code", form=True)
async def code_form(request: Request, draft: Draft) -> None:
    t = request.t
    box = TextBox("code", t("code-label"), LONGEST_CODE, draft.rule_set.code, t("code-note"))
    form_id = button_id(request.game_id, "house_code", draft.packed)
    await request.show_form(Form(t("code-title"), form_id, [box]))


@on_submit("house_code")
async def code_given(request: Request, filled: Filled, draft: Draft) -> None:
    """A code says nothing of the marbles or the board, so those stay as they were."""
    given = await resolve_house(request, filled.text("code"))
    if given.house is None:
        given = given._replace(house=draft.house)
    await show_rules(request, given)


@on("house_use")
async def use(request: Request, draft: Draft, tag: str = "") -> None:
    draft = await with_name(request, draft, tag)
    _require_sound(draft.rule_set)
    command = SetOptions(request.person, draft.chosen)
    await check_playable(request, await request.lobby(checking=command), draft)
    await request.run(command)
    await show_rules(request, draft)


@on("house_open", once=True)
async def open_with(request: Request, draft: Draft, tag: str = "") -> None:
    draft = await with_name(request, draft, tag)
    await check_playable(request, None, draft)
    await open_lobby(request, Wanted(draft))


async def view_of(request: Request) -> SessionView | None:
    return await request.view() if request.game_id else None


async def with_house(request: Request, draft: Draft) -> Draft:
    """The draft as it is to be saved. If it has no house rules, it takes the lobby's or game's."""
    if draft.house is not None:
        return draft
    return draft._replace(house=(await _options(request, await view_of(request))).house)


async def check_playable(request: Request, view: SessionView | None, draft: Draft) -> None:
    """Try the rules at the server's usual table, or at this lobby's once it has filled."""
    _require_sound(draft.rule_set)
    options = (await _options(request, view)).changed(draft.chosen)
    seats = len(view.seats) if isinstance(view, LobbyView) else 0
    await check_finishes(request, options.rules_for(max(seats, options.usual_seats)))


def state_lines(request: Request, view: SessionView | None, draft: Draft) -> list[str]:
    """What keeps these rules from being played, or whether the lobby has them."""
    t = request.t
    if flaw := flaw_of(draft.rule_set):
        refusal = code_refusal(BadCode(flaw))
        return [t("house-flaw", flaw=t(refusal.key, **refusal.values))]
    if not isinstance(view, LobbyView):
        return [t("house-state", state="begun", creator="")] if isinstance(view, GameView) else []
    state = "draft" if _is_creator(request, view) else "look"
    used = draft.is_in(view.options)
    return [t("house-state", state="used" if used else state, creator=view.creator)]


def use_button(request: Request, view: SessionView | None, draft: Draft) -> list[Button]:
    t, style = request.t, Style.MAIN
    flawed = flaw_of(draft.rule_set) is not None
    these = [draft.packed, name_tag(draft.name)] if draft.name else [draft.packed]
    if not isinstance(view, LobbyView):
        return [Button(t("button-open-lobby"), button_id(0, "house_open", *these), style, flawed)]
    # The same rules can still be used under the name that they are saved by.
    in_use = draft.is_in(view.options) and draft.name in ("", view.options.rules_name)
    if in_use or not _is_creator(request, view):
        return []
    return [Button(t("button-use-rules"), button_id(view.id, "house_use", *these), style, flawed)]


def _require_sound(rule_set: RuleSet) -> None:
    if flaw := flaw_of(rule_set):
        raise code_refusal(BadCode(flaw))


def _is_creator(request: Request, view: LobbyView) -> bool:
    return view.creator.id == request.person.id


async def _options(request: Request, view: SessionView | None) -> Options:
    if view is not None:
        return view.options
    return (await request.services.servers.settings(request.guild_id)).defaults


def _described(t: Words, rule_set: RuleSet) -> Sequence[str]:
    preset, changes = preset_of(rule_set), rule_changes(t, rule_set)
    lines = ["-# " + t(f"preset-{preset.key}-about")] if preset else []
    if not changes:
        return [*lines, *legend(t, rule_set, centre=rule_set.centre)]
    if len(changes) > CHANGES_SHOWN:
        changes[CHANGES_SHOWN:] = [t("house-more-changes", count=len(changes) - CHANGES_SHOWN)]
    differs = t("house-differs", name=rules_title(t, rule_set.named))
    return [*lines, differs, *(f"- {change}" for change in changes)]
