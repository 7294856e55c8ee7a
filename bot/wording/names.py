"""What players call colours, draws, rule sets, options and times."""

from collections.abc import Callable, Iterable
from datetime import datetime

from bot.session.board import Fault
from bot.session.options import Options, Pace, Teams
from engine import CLASSIC, DICE, MAGNETIC, Colour, Rules
from engine.internal import HOUSE_RULES, JOKER, Draw, HouseRule, Shape

DISCS = dict(zip(Colour, "🔴🟡🔵🟢🟣⚪", strict=True))
SHAPES = {Shape.ROCK: "✊", Shape.PAPER: "✋", Shape.SCISSORS: "✌️"}
RULE_SET_NAMES = {
    MAGNETIC.name: "Flip a card",
    DICE.name: "Roll two dice",
    CLASSIC.name: "Hand of five cards",
}
PACE_NAMES = {Pace.LIVE: "Live", Pace.DAYS: "Over days"}
FAULTS = {
    Fault.NO_ACCESS: "I cannot see the channel (in a private thread, mention me to add me)",
    Fault.NO_PERMISSION: "I am not allowed to send messages with files",
    Fault.LOCKED: "the thread is locked",
    Fault.ERROR: "something went wrong on my side, which I have logged",
    Fault.PASSING: "Discord is not taking my messages",
}


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def colour_name(colour: Colour) -> str:
    return f"{DISCS[colour]} {colour.word}"


def colour_words(colours: Iterable[Colour]) -> str:
    return listed(colour.word for colour in colours)


def face_name(face: str) -> str:
    return "Joker" if face == JOKER else face


def draw_name(draw: Draw | Shape) -> str:
    """Suits decide nothing, and their emoji vanish on a dark theme, so they are left out."""
    return draw.value if isinstance(draw, Shape) else face_name(draw.face)


def teams_name(teams: Teams) -> str:
    return " v ".join(map(str, teams.sizes)) or "No teams"


def clock_name(hours: int) -> str:
    if not hours:
        return "No clock"
    return counted(hours, "hour") if hours <= 24 else counted(hours // 24, "day")


HOUSE_NAMES: dict[str, Callable[[int], str]] = {
    "arms": lambda arms: f"{arms} arms",
    "marbles": lambda count: counted(count, "marble"),
    "centre": lambda on: "Centre" if on else "No centre",
    "head_start": lambda on: "Head start" if on else "No head start",
}


def house_rules(rules: Rules) -> list[tuple[HouseRule, str]]:
    """Each house rule that this rule set has, with its value in words."""
    in_force = (rule for rule in HOUSE_RULES if rule.applies(rules.rule_set))
    return [(rule, HOUSE_NAMES[rule.key](rule.value_in(rules))) for rule in in_force]


def options_summary(options: Options, seats: int) -> str:
    """The rule set and pace, and whatever is not as usual."""
    parts = [RULE_SET_NAMES[options.rules], PACE_NAMES[options.pace]]
    if options.pace is Pace.DAYS:
        parts.append(clock_name(options.clock_hours) + " a choice" * bool(options.clock_hours))
    if options.teams.sizes:
        parts.append(f"Teams, {teams_name(options.teams)}")
    usual = house_rules(Options(rules=options.rules, teams=options.teams).rules_for(seats))
    parts += [told[1] for told in house_rules(options.rules_for(seats)) if told not in usual]
    return " · ".join(parts)


def duration(seconds: float) -> str:
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return counted(round(seconds / size), unit)
    return counted(round(seconds), "second")


def relative(moment: datetime) -> str:
    """Each reader's app turns this into "in 5 hours", so it never needs editing."""
    return f"<t:{int(moment.timestamp())}:R>"


def link(guild_id: int, channel_id: int, message_id: int | None) -> str:
    place = f"https://discord.com/channels/{guild_id}/{channel_id}"
    return place if message_id is None else f"{place}/{message_id}"
