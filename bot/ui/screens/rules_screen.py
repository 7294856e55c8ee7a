"""Help, and each rule set's table, rules and rulings."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.delivery.page import Button, Page, Style, button_id
from bot.refusal import Refusal
from bot.session.table_view import GameView, LobbyView
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.screens.sharing import share_button
from bot.ui.screens.tutorial_screen import lesson_button
from bot.ui.text.option_words import house_rules
from bot.ui.words import Words
from engine import Rules
from engine.internal import RULE_SETS, Effect, RuleSet


async def show_help(request: Request) -> None:
    t = request.t
    buttons = [
        lesson_button(t("button-tutorial"), 0, Style.MAIN),
        Button(t("button-open-lobby"), button_id(0, "new")),
        Button(t("button-rules"), button_id(0, "rules", "", "rules")),
    ]
    await request.show(Page(t("help"), [[*buttons, share_button(t)]]))


@on("rules")
async def rules(request: Request, rule_set: RuleSet | None = None, page: str = "rules") -> None:
    """With no rule set, it is that of this channel's game, or else the server's default."""
    t, played = request.t, await _rules_here(request)
    if played is not None and (rule_set is None or rule_set.name == played.rule_set.name):
        rule_set = played.rule_set
    else:
        played = None
    rule_set = (
        rule_set or (await request.runtime.servers.settings(request.guild_id)).defaults.rule_set
    )
    go, other = (
        partial(button_id, request.game_id, "rules"),
        "rules" if page == "rulings" else "rulings",
    )
    buttons = [
        Button(
            t("button-rules") if page == "rulings" else t("button-rulings"),
            go(rule_set.name, other),
        )
    ]
    buttons += [
        Button(t(f"rule-set-{name}"), go(name, "rules"))
        for name in RULE_SETS
        if name != rule_set.name
    ]
    text = (rulings_text if page == "rulings" else rules_text)(t, rule_set, played)
    await request.show(Page(text, [[*buttons, share_button(t)]]))


def rules_text(t: Words, rule_set: RuleSet, played: Rules | None) -> str:
    centre = rule_set.centre if played is None else played.has_centre
    lines = [f"## {t(f'rule-set-{rule_set.name}')}"]
    if played is not None:
        lines.append(t("rules-in-this-game", house=" · ".join(house_rules(t, played))))
    for effect, rows in groupby(
        rule_set.table.items(), key=lambda row: _effect(t, *row, centre=centre)
    ):
        lines.append(
            t("rules-row", draws=" ".join(t.face(face) for face, _ in rows), effect=effect)
        )
    draws = "dice" if not rule_set.cards else "hand" if rule_set.hand_size else "deck"
    lines += [t("rules-again", draws=draws), t("rules-common"), t(f"rules-of-{rule_set.name}")]
    if centre:
        lines.append(t("rules-centre", own=rule_set.centre_to_own_star))
    return "\n".join(lines)


def rulings_text(t: Words, rule_set: RuleSet, played: Rules | None) -> str:
    centre = rule_set.centre if played is None else played.has_centre
    lines = [
        t("rulings-common", name=t(f"rule-set-{rule_set.name}")),
        t(f"rulings-of-{rule_set.name}"),
    ]
    if centre:
        lines.append(t("rulings-centre", splits=any(row.split for row in rule_set.table.values())))
    return "\n".join(lines)


async def _rules_here(request: Request) -> Rules | None:
    if not request.game_id:
        with suppress(Refusal):
            await request.find_game()
    view = await request.view() if request.game_id else None
    if isinstance(view, LobbyView):
        return view.options.rules_for(len(view.seats))
    return view.rules if isinstance(view, GameView) else None


def _effect(t: Words, face: str, effect: Effect, *, centre: bool) -> str:
    effect = replace(effect, leave_centre=effect.leave_centre and centre)
    if effect == Effect(forward=effect.forward) and face == str(effect.forward):
        return t("effect-own-count")
    powers = [
        (effect.enter, t("effect-enter")),
        (effect.forward, t("move-walk", steps=effect.forward, back=False)),
        (effect.backward, t("move-walk", steps=effect.backward, back=True)),
        (effect.leave_centre, t("effect-leave-centre")),
        (effect.split, t("effect-split")),
        (effect.swap, t("effect-swap")),
    ]
    text, *others = (words for has_it, words in powers if has_it)
    for power in others:
        text = t("effect-or", first=text, second=power)
    return t("effect", powers=text, takes_option=effect.takes_option, again=effect.again)
