"""Any rule set in words: its title, its table, and how it differs from the named one."""

from collections import defaultdict

from bot.refusal import Refusal
from bot.ui.words import Words, clipped, plain
from engine.codes import LONGEST_CODE, BadCode
from engine.presets import PRESETS, Preset
from engine.rulesets import Effect, RuleSet

_QUOTED_LENGTH = 50


def preset_of(rule_set: RuleSet) -> Preset | None:
    code = rule_set.code
    return next((preset for preset in PRESETS if preset.code == code), None)


def rules_title(t: Words, rule_set: RuleSet) -> str:
    name = t(f"rule-set-{rule_set.name}")
    if not rule_set.changes:
        return name
    preset = preset_of(rule_set)
    return t(f"preset-{preset.key}") if preset else t("rules-changed", name=name)


def rule_changes(t: Words, rule_set: RuleSet) -> list[str]:
    """A short line for each thing that differs from the named rule set."""
    return [change_words(t, rule_set, key) for key in rule_set.changes]


def change_words(t: Words, rule_set: RuleSet, key: str) -> str:
    """One row or switch, as it is in these rules."""
    if key not in rule_set.table:
        return switch_words(t, key, rule_set.switches[key])
    row = rule_set.table[key]
    powers = powers_of(t, row, centre=rule_set.centre, brief=True)
    return t("change-row", draw=t.face(key), powers=powers, again=row.again)


def switch_words(t: Words, key: str, value: str) -> str:
    if key == "safe" and value != "none":
        return t("change-safe-on", places=safe_places(t, value.split("+")))
    return t(f"change-{key}", value=int(value) if value.isdigit() else value)


def safe_places(t: Words, places: list[str]) -> str:
    return t.listed((t("safe-place", place=place) for place in places), either=True)


def legend(t: Words, rule_set: RuleSet, *, centre: bool) -> list[str]:
    """What each card or roll does. Those that do the same share a line."""
    faces_by_effect = defaultdict(list)
    for face, row in rule_set.table.items():
        own_count = face == str(row.forward) and row == Effect(forward=row.forward)
        powers = t("effect-own-count") if own_count else powers_of(t, row, centre=centre)
        effect = t("effect", powers=powers, takes_option=row.takes_option, again=row.again)
        faces_by_effect[effect].append(face)
    lines = []
    for effect, faces in faces_by_effect.items():
        draws = ", ".join(t.face(face) for face in rule_set.faces if face in faces)
        lines.append(t("rules-row", draws=draws, effect=effect))
    if any(row.again for row in rule_set.table.values()):
        lines.append(
            t("rules-again", draws=kind_of_draw(rule_set), ends=rule_set.lost_draw_ends_turn)
        )
    return lines


def kind_of_draw(rule_set: RuleSet) -> str:
    return "dice" if not rule_set.cards else "hand" if rule_set.hand_size else "deck"


def quoted_text(typed: str) -> str:
    return plain(clipped(typed, _QUOTED_LENGTH))


def code_refusal(error: BadCode) -> Refusal:
    part = quoted_text(error.part)
    return Refusal(
        "bad-code", fault=error.fault, part=part, allowed=error.allowed, most=LONGEST_CODE
    )


def powers_of(t: Words, row: Effect, *, centre: bool, brief: bool = False) -> str:
    powers = [
        (row.enter, t("effect-enter", brief=brief)),
        (row.forward, t("effect-forward", steps=row.forward)),
        (row.backward, t("effect-back", steps=row.backward)),
        (row.leave_centre and centre, t("effect-leave-centre")),
        (row.split, t("effect-split")),
        (row.swap, t("effect-swap")),
    ]
    text, *others = [words for has_it, words in powers if has_it] or [t("effect-nothing")]
    for power in others:
        text = t("effect-or", first=text, second=power)
    return text
