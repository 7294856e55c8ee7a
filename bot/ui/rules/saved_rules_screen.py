"""Saving rules under a name, for a person or a server, and the server's default."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.people.saved_rules import (
    LONGEST_NAME,
    MOST_SAVED,
    NameInUse,
    SavedRules,
    clean_name,
    saving,
)
from bot.refusal import Refusal
from bot.session.commands.lobby import SetOptions
from bot.session.table_view import LobbyView
from bot.ui.form import AnyOf, Field, Filled, Form, OneOf, Option, TextBox
from bot.ui.lobby.option_words import rules_summary
from bot.ui.page import Button, Page, Style, button_id, in_rows
from bot.ui.request import Request
from bot.ui.router import on, on_submit
from bot.ui.rules.house_choice import RulesList, built_in_code, name_tag, saved_lists, with_name
from bot.ui.rules.house_screen import check_playable, view_of, with_house
from bot.ui.rules.packed_rules import Draft
from bot.ui.words import Words, plain
from engine.rulesets import RULE_SETS


@on("house_saved")
async def show_saved(request: Request, draft: Draft, *, lead: Sequence[str] = ()) -> None:
    t, do, packed = request.t, partial(button_id, request.game_id), draft.packed
    settings = await request.services.servers.settings(request.guild_id)
    own, servers, default = request.profile.saved_rules, settings.saved_rules, settings.defaults
    these = await with_house(request, draft)
    lines = [
        *lead,
        t("saved-heading"),
        t("saved-own", count=len(own), most=MOST_SAVED, names=_names(t, own)),
        t("saved-these", rules=rules_summary(t, these.rule_set, these.house)),
    ]
    if request.guild_id:
        names = _names(t, servers)
        lines.insert(-1, t("saved-server", count=len(servers), most=MOST_SAVED, names=names))
        lines.append(t("saved-default", rules=rules_summary(t, default.rule_set, default.house)))
    # A person and their server can have the same rules by the same name, which is one button.
    named = {do("house_pick", Draft.of(e).packed, name_tag(e.name)): e for e in (*own, *servers)}
    picks = [Button(each.name, pick) for pick, each in named.items()]
    actions = [Button(t("button-save-rules"), do("house_save", packed))]
    if request.manager and not these.is_in(default):
        actions.append(Button(t("button-make-default"), do("house_default", packed)))
    if own or (servers and request.manager):
        actions.append(Button(t("button-delete-rules"), do("house_delete", packed)))
    actions.append(Button(t("button-back"), do("house", packed)))
    await request.show(Page("\n".join(lines), [*in_rows(picks), actions]))


@on("house_save", form=True)
async def save_form(request: Request, draft: Draft) -> None:
    t, form_id = request.t, button_id(request.game_id, "house_save", draft.packed)
    fields: list[Field] = [TextBox("name", t("save-name"), LONGEST_NAME, note=t("save-name-note"))]
    if request.manager:
        whom = [Option(server, t("save-for-whom", server=server)) for server in (False, True)]
        fields.append(OneOf("server", t("save-for"), whom, chosen=False))
    await request.show_form(Form(t("button-save-rules"), form_id, fields))


@on_submit("house_save")
async def save(request: Request, filled: Filled, draft: Draft) -> None:
    t, name = request.t, clean_name(filled.text("name"))
    if built_in_code(t, name) or name.partition("/")[0].strip().lower() in RULE_SETS:
        raise Refusal("saved-name-taken")
    draft = await with_house(request, draft._replace(name=name))
    server = "server" in filled and filled.one("server", (False, True))
    try:
        await _save(request, draft, server=server)
    except NameInUse as in_use:
        do = partial(button_id, request.game_id)
        replacing = do("house_over", draft.packed, int(server), name_tag(name))
        yes = Button(t("button-replace-rules"), replacing, Style.RISKY)
        await request.ask(t(in_use.key, name=plain(name)), yes, do("house_saved", draft.packed))


@on("house_over")
async def save_over(request: Request, draft: Draft, server: bool, tag: str) -> None:
    own, servers = await saved_lists(request)
    name = next((e.name for e in (servers if server else own) if name_tag(e.name) == tag), None)
    if name is None:
        raise Refusal("no-such-option")
    await _save(request, draft._replace(name=name), server=server, replacing=True)


async def _save(request: Request, draft: Draft, *, server: bool, replacing: bool = False) -> None:
    await check_playable(request, None, draft)
    new = SavedRules(draft.name, draft.rule_set.code, draft.house)
    await _change_list(request, partial(saving, new=new, replacing=replacing), server=server)
    view = await view_of(request)
    if isinstance(view, LobbyView) and draft.is_in(view.options):
        with suppress(Refusal):  # only whoever runs it names a lobby's rules
            await request.run(SetOptions(request.person, {"rules_name": draft.name}))
    await show_saved(request, draft, lead=[request.t("saved-done", name=plain(draft.name))])


@on("house_delete", form=True)
async def delete_form(request: Request, draft: Draft) -> None:
    t = request.t
    form_id = button_id(request.game_id, "house_delete", draft.packed)
    fields = []
    for server, saved in (await _deletable(request)).items():
        names = [Option(each.name, each.name) for each in saved]
        fields.append(AnyOf(str(server), t("delete-which", server=server), names))
    if not fields:
        raise Refusal("saved-nothing-to-delete")
    await request.show_form(Form(t("delete-title"), form_id, fields))


@on_submit("house_delete")
async def delete(request: Request, filled: Filled, draft: Draft) -> None:
    count = 0
    for server, saved in (await _deletable(request)).items():
        if names := filled.many(str(server), (each.name for each in saved)):
            await _change_list(request, partial(_without, names), server=server)
            count += len(names)
    await show_saved(request, draft, lead=[request.t("saved-deleted", count=count)])


@on("house_default")
async def make_default(request: Request, draft: Draft) -> None:
    _require_manager(request)
    draft = await with_name(request, await with_house(request, draft))
    await check_playable(request, None, draft)
    await request.services.servers.change_settings(
        request.guild_id, lambda s: replace(s, defaults=s.defaults.changed(draft.chosen))
    )
    await show_saved(request, draft, lead=[request.t("saved-made-default")])


def _names(t: Words, saved: RulesList) -> str:
    return " · ".join(plain(each.name) for each in saved) or t("saved-none")


def _without(names: Sequence[str], saved: RulesList) -> RulesList:
    return tuple(each for each in saved if each.name not in names)


async def _deletable(request: Request) -> dict[bool, RulesList]:
    """The lists that they may delete from: their own under False, the server's under True."""
    own, servers = await saved_lists(request)
    found = {False: own, True: servers if request.manager else ()}
    return {server: saved for server, saved in found.items() if saved}


async def _change_list(
    request: Request, change: Callable[[RulesList], RulesList], *, server: bool
) -> None:
    if server:
        _require_manager(request)
        await request.services.servers.change_settings(
            request.guild_id, lambda s: replace(s, saved_rules=change(s.saved_rules))
        )
    else:
        await request.change_profile(lambda p: replace(p, saved_rules=change(p.saved_rules)))


def _require_manager(request: Request) -> None:
    if not request.manager:
        raise Refusal("saved-needs-manager")
