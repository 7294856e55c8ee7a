"""Change the rules: a form for each card or roll, and three for the switches."""

from functools import partial

from bot.refusal import Refusal
from bot.ui.form import AnyOf, Field, Filled, Form, OneOf, Option
from bot.ui.page import Button, Page, button_id, in_rows, lit
from bot.ui.request import Request
from bot.ui.router import on, on_submit
from bot.ui.rules.house_screen import state_lines, use_button, view_of
from bot.ui.rules.packed_rules import Draft
from bot.ui.rules.rule_words import change_words, code_refusal, legend, switch_words
from bot.ui.words import Words
from engine.codes import MOST_BACKWARD, MOST_FORWARD, BadCode, with_changes
from engine.rulesets import POWERS, SWITCHES, Effect, Group, RuleSet
from render.catalogue import sentence

GROUPS = {
    group.value: [key for key, switch in SWITCHES.items() if switch.group is group]
    for group in Group
}
FORWARD, BACKWARD = range(MOST_FORWARD + 1), range(MOST_BACKWARD + 1)


@on("house_edit")
async def show_editor(request: Request, draft: Draft) -> None:
    rule_set = draft.rule_set
    t, view, changes = request.t, await view_of(request), rule_set.changes
    do, packed = partial(button_id, request.game_id), draft.packed
    lines = [t("editor-heading", cards=rule_set.cards)]
    lines += legend(t, rule_set, centre=rule_set.centre)
    lines += (f"- {change_words(t, rule_set, key)}" for key in SWITCHES if key in changes)
    edit = partial(do, "part", packed)
    draws = [Button(t.face(face), edit(face), lit(face in changes)) for face in rule_set.faces]
    groups = [
        Button(t("editor-group", group=group), edit(group), lit(any(k in changes for k in keys)))
        for group, keys in GROUPS.items()
    ]
    last = [*use_button(request, view, draft), Button(t("button-back"), do("house", packed))]
    text = "\n".join([*lines, "", *state_lines(request, view, draft)])
    await request.show(Page(text, [*in_rows(draws), groups, last]))


@on("part", form=True)  # a short verb leaves room in the id for more house rules
async def part_form(request: Request, draft: Draft, part: str) -> None:
    """A part is a row of the table, or a group of switches."""
    _require_part(draft, part)
    t, rule_set = request.t, draft.rule_set
    if part in GROUPS:
        title = t("editor-group", group=part)
        fields = [_switch_field(t, rule_set, key) for key in GROUPS[part]]
    else:
        title = t("editor-row-title", draw=t.face(part))
        fields = _row_fields(t, rule_set.table[part])
    form_id = button_id(request.game_id, "part", draft.packed, part)
    await request.show_form(Form(title, form_id, fields))


@on_submit("part")
async def part_changed(request: Request, filled: Filled, draft: Draft, part: str) -> None:
    _require_part(draft, part)
    rule_set = draft.rule_set
    if part in GROUPS:
        changes = {key: _switch_value(filled, rule_set, key) for key in GROUPS[part]}
    else:
        changes = {part: _row(filled).code}
    try:
        changed = with_changes(rule_set, changes)
    except BadCode as error:
        if error.fault == "empty":
            raise Refusal("editor-row-empty") from None
        if error.fault == "split":
            raise Refusal("editor-row-split") from None
        raise code_refusal(error) from None
    await show_editor(request, Draft(changed, draft.house))


def _require_part(draft: Draft, part: str) -> None:
    if part not in GROUPS and part not in draft.rule_set.table:
        raise Refusal("unknown-button")


def _row_fields(t: Words, row: Effect) -> list[Field]:
    def steps(counts: range) -> list[Option]:
        return [Option(count, t("editor-steps", steps=count)) for count in counts]

    powers = [Option(power, t("editor-power", power=power)) for power in POWERS]
    return [
        OneOf("forward", t("editor-forward"), steps(FORWARD), row.forward, folded=True),
        OneOf("backward", t("editor-back"), steps(BACKWARD), row.backward, folded=True),
        AnyOf("powers", t("editor-also"), powers, [each for each in POWERS if getattr(row, each)]),
    ]


def _row(filled: Filled) -> Effect:
    powers = dict.fromkeys(filled.many("powers", POWERS), True)
    return Effect(filled.one("forward", FORWARD), filled.one("backward", BACKWARD), **powers)


def _switch_field(t: Words, rule_set: RuleSet, key: str) -> Field:
    label, chosen, switch = t("editor-switch", key=key), rule_set.switches[key], SWITCHES[key]
    if switch.parts:
        places = [Option(each, sentence(t("safe-place", place=each))) for each in switch.parts]
        return AnyOf(key, label, places, chosen.split("+"))
    offered = switch.offered(rule_set.named)
    if key == "mercy":
        runs = [Option(each, t("editor-mercy", count=int(each))) for each in offered]
        return OneOf(key, label, runs, chosen, folded=True)
    return OneOf(key, label, [Option(each, switch_words(t, key, each)) for each in offered], chosen)


def _switch_value(filled: Filled, rule_set: RuleSet, key: str) -> str:
    switch = SWITCHES[key]
    if switch.parts:
        return "+".join(filled.many(key, switch.parts)) or "none"
    return filled.one(key, list(switch.offered(rule_set.named)))
