"""Saving rules under a name, for a person or a server, and the server's default."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.delivery.form import AnyOf, Field, Filled, Form, OneOf, Option, TextBox
from bot.delivery.page import Button, Page, button_id, in_rows
from bot.people.saved_rules import LONGEST_NAME, MOST_SAVED, SavedRules, clean_name, saving
from bot.refusal import Refusal
from bot.ui.packed_rules import pack, unpack
from bot.ui.request import Request
from bot.ui.router import on, on_submit
from bot.ui.screens.house_choice import Shelf, built_in_code, shelves
from bot.ui.screens.house_screen import check_playable
from bot.ui.text.rule_words import rules_title
from bot.ui.words import Words, plain
from engine.internal import RULE_SETS, RuleSet, read_rule_set


@on("house_saved")
async def saved(request: Request, packed: str) -> None:
    await _show(request, unpack(packed))


@on("house_save", form=True)
async def save_form(request: Request, packed: str) -> None:
    t, form_id = request.t, button_id(request.game_id, "house_save", pack(unpack(packed)))
    fields: list[Field] = [TextBox("name", t("save-name"), LONGEST_NAME, note=t("save-name-note"))]
    if _manages(request):
        whom = [Option(server, t("save-for-whom", server=server)) for server in (False, True)]
        fields.append(OneOf("server", t("save-for"), whom, chosen=False))
    await request.show_form(Form(t("button-save-rules"), form_id, fields))


@on_submit("house_save")
async def save(request: Request, filled: Filled, packed: str) -> None:
    t, rule_set, name = request.t, unpack(packed), clean_name(filled.text("name"))
    if built_in_code(t, name) or name.partition("/")[0].strip().lower() in RULE_SETS:
        raise Refusal("saved-name-taken")
    await check_playable(request, None, rule_set)
    new = SavedRules(name, rule_set.code)
    server = "server" in filled and filled.one("server", (False, True))
    await _change_shelf(request, lambda shelf: saving(shelf, new), server=server)
    await _show(request, rule_set, [t("saved-done", name=plain(name))])


@on("house_delete", form=True)
async def delete_form(request: Request, packed: str) -> None:
    t, form_id = request.t, button_id(request.game_id, "house_delete", pack(unpack(packed)))
    fields = [
        AnyOf(
            str(server), t("delete-which", server=server), [Option(s.name, s.name) for s in shelf]
        )
        for server, shelf in (await _deletable(request)).items()
    ]
    if not fields:
        raise Refusal("saved-nothing-to-delete")
    await request.show_form(Form(t("delete-title"), form_id, fields))


@on_submit("house_delete")
async def delete(request: Request, filled: Filled, packed: str) -> None:
    rule_set, count = unpack(packed), 0
    for server, shelf in (await _deletable(request)).items():
        if names := filled.many(str(server), (each.name for each in shelf)):
            await _change_shelf(request, partial(_without, names), server=server)
            count += len(names)
    await _show(request, rule_set, [request.t("saved-deleted", count=count)])


@on("house_default")
async def make_default(request: Request, packed: str) -> None:
    _require_manager(request)
    rule_set = unpack(packed)
    await check_playable(request, None, rule_set)
    await request.runtime.servers.change_settings(
        request.guild_id, lambda s: replace(s, defaults=replace(s.defaults, rules=rule_set.code))
    )
    await _show(request, rule_set, [request.t("saved-made-default")])


async def _show(request: Request, rule_set: RuleSet, lead: Sequence[str] = ()) -> None:
    t, do, packed = request.t, partial(button_id, request.game_id), pack(rule_set)
    own, servers = await shelves(request.runtime, request.guild_id, request.person.id)
    default = (await request.runtime.servers.settings(request.guild_id)).defaults.rule_set
    lines = [
        *lead,
        t("saved-heading"),
        t("saved-own", count=len(own), most=MOST_SAVED, names=_names(t, own)),
        t("saved-server", count=len(servers), most=MOST_SAVED, names=_names(t, servers)),
        t("saved-these", rules=rules_title(t, rule_set)),
        t("saved-default", rules=rules_title(t, default)),
    ]
    picks = [
        Button(each.name, do("house_pick", pack(read_rule_set(each.code)), number))
        for number, each in enumerate([*own, *servers])
    ]
    actions = [Button(t("button-save-rules"), do("house_save", packed))]
    if _manages(request) and default is not rule_set:
        actions.append(Button(t("button-make-default"), do("house_default", packed)))
    if own or (servers and _manages(request)):
        actions.append(Button(t("button-delete-rules"), do("house_delete", packed)))
    actions.append(Button(t("button-back"), do("house", packed)))
    await request.show(Page("\n".join(lines), [*in_rows(picks), actions]))


def _names(t: Words, shelf: Shelf) -> str:
    return " · ".join(plain(each.name) for each in shelf) or t("saved-none")


def _without(names: Sequence[str], shelf: Shelf) -> Shelf:
    return tuple(each for each in shelf if each.name not in names)


async def _deletable(request: Request) -> dict[bool, Shelf]:
    """By whether it is the server's."""
    own, servers = await shelves(request.runtime, request.guild_id, request.person.id)
    found = {False: own, True: servers if _manages(request) else ()}
    return {server: shelf for server, shelf in found.items() if shelf}


async def _change_shelf(
    request: Request, change: Callable[[Shelf], Shelf], *, server: bool
) -> None:
    if server:
        _require_manager(request)
        await request.runtime.servers.change_settings(
            request.guild_id, lambda s: replace(s, saved_rules=change(s.saved_rules))
        )
    else:
        await request.runtime.profiles.change(
            request.person.id, lambda p: replace(p, saved_rules=change(p.saved_rules))
        )


def _manages(request: Request) -> bool:
    return request.rights.manage_guild


def _require_manager(request: Request) -> None:
    if not _manages(request):
        raise Refusal("saved-needs-manager")
