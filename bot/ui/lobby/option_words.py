"""A game's options, and its likely length, in words."""

from collections.abc import Mapping

from bot.session.options import Options, Pace
from bot.ui.rules.rule_words import kind_of_draw, rule_changes, rules_title
from bot.ui.words import Words, nearest, plain, words_in
from engine.house import HOUSE_RULES
from engine.players.computer import Level
from engine.players.lengths import Length
from engine.rules import Rules, default_arms
from engine.rulesets import RuleSet

# A game's length is simulated. The speed of its players is assumed.
SECONDS_A_TURN = 5  # a person's press, and a look at the board
SECONDS_A_CHOICE = 8
SECONDS_A_COMPUTER_TURN = 3
WAITS_A_DAY = 5

CHANGES_SHOWN = 5


def pace_name(t: Words, pace: Pace, rule_set: RuleSet) -> str:
    return t(f"pace-{pace}", draws=kind_of_draw(rule_set))


def clock_name(t: Words, hours: int) -> str:
    if not hours:
        return t("clock-none")
    return t("hours", count=hours) if hours <= 24 else t("days", count=hours // 24)


def house_rules(t: Words, rules: Rules, *, unusual: bool = False) -> list[str]:
    """Each house rule that this rule set has, or only those that are not as usual."""
    usual = {rule.key: rule.default for rule in HOUSE_RULES}
    usual["arms"] = default_arms(len(rules.colours))
    return [
        t(f"house-{rule.key}", value=rule.value_in(rules))
        for rule in HOUSE_RULES
        if rule.applies(rules.rule_set)
        and not (unusual and rule.value_in(rules) == usual[rule.key])
    ]


def rules_summary(
    t: Words, rule_set: RuleSet, house: Mapping[str, int | bool] | None, name: str = ""
) -> str:
    """The rules alone: the name that they are saved under, their title, and their house rules."""
    unusual = (
        t(f"house-{rule.key}", value=house[rule.key])
        for rule in HOUSE_RULES
        if house and rule.key in house and rule.applies(rule_set)
    )
    return " · ".join(filter(None, [plain(name), rules_title(t, rule_set), *unusual]))


def options_summary(t: Words, options: Options, rules: Rules, pace: Pace) -> str:
    """The rule set and pace, and whatever is not as usual."""
    parts = [rules_title(t, rules.rule_set), pace_name(t, pace, rules.rule_set)]
    if pace is Pace.DAYS:
        clock = clock_name(t, options.clock_hours)
        parts.append(t("summary-clock", time=clock) if options.clock_hours else clock)
    if options.teams.sizes:
        parts.append(t("summary-teams", teams=t(f"teams-{options.teams}")))
    return " · ".join([*parts, *house_rules(t, rules, unusual=True)])


def lobby_summary(t: Words, options: Options, seats: int) -> str:
    """The summary of the options, and whatever else is unusual about the table."""
    parts = [plain(options.rules_name)] if options.rules_name else []
    parts.append(options_summary(t, options, options.rules_for(seats), options.pace))
    if options.keep_playing:
        parts.append(t("button-keep-playing"))
    if options.hints is False:
        parts.append(t("summary-no-hints"))
    if options.level is not Level.NORMAL:
        parts.append(t("summary-level", level=options.level))
    if language := nearest(options.language):
        parts.append(words_in(language)("language-name"))
    return " · ".join(parts)


def change_lines(t: Words, rule_set: RuleSet) -> list[str]:
    """The first few things that differ from the named rule set."""
    changes = rule_changes(t, rule_set)
    if len(changes) > CHANGES_SHOWN:
        kept = CHANGES_SHOWN - 1
        changes[kept:] = [t("house-more-changes", count=len(changes) - kept)]
    return [f"• {change}" for change in changes]


def usual_length(t: Words, length: Length, seats: int, people: int, pace: Pace) -> str:
    """Nothing for one person over days, who can take as long as they like."""
    share = people / seats
    if pace is Pace.DAYS:
        # Only a choice that passes from one person to another is waited for.
        waits = length.waits * share * (1 - 1 / people) / (1 - 1 / seats)
        return t("length-days", count=max(round(waits / WAITS_A_DAY), 1)) if waits else ""
    seconds = share * length.choices * SECONDS_A_CHOICE
    if pace is Pace.BY_HAND:
        seconds += length.turns * (share * SECONDS_A_TURN + (1 - share) * SECONDS_A_COMPUTER_TURN)
    return t("length-live", minutes=5 * max(round(seconds / 300), 1))


def duration(t: Words, seconds: float) -> str:
    if seconds >= 2 * 86400:
        return t("days", count=round(seconds / 86400))
    if seconds >= 2 * 3600:
        return t("hours", count=round(seconds / 3600))
    if seconds >= 2 * 60:
        return t("minutes", count=round(seconds / 60))
    return t("seconds", count=round(seconds))
