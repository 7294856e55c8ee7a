"""What happened, turn by turn."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from bot.session.state import Agent, Happening, Note
from bot.session.story import Play, Story, Turn
from bot.wording.moves import Teller, needs_for, why_lost
from bot.wording.names import DISCS, colour_name, colour_words, counted, draw_name
from engine import Colour, Rules
from engine.internal import Card, Contested, Moved, Passed, Shape, in_home

_STAND_INS = {
    Agent.AUTOPILOT: "autopilot chose",
    Agent.TIMEOUT: "time ran out, so the computer chose",
    Agent.OBVIOUS: "clearly best, so the computer chose",
    Agent.SKIP: "idle, so the computer chose",
}
_HAPPENINGS = {
    Happening.RESIGNED: "{} resigned, and a computer took the seat.",
    Happening.SUBSTITUTED: "A substitute took over {}.",
    Happening.REPLACED: "A moderator gave {} to a computer.",
    Happening.TIMED_OUT_TWICE: "{} ran out of time twice in a row, and is on autopilot.",
    Happening.WENT_IDLE: "{} went idle, so the game goes on over days. **More** can make it live.",
    Happening.CHOSE_DAYS: "{} switched the game to play over days.",
    Happening.SPED_UP: "{} asked to speed up, and all agreed: obvious moves are now made for you.",
    Happening.TIP_OPTION: "💡 {}'s option to ride lapses when this turn ends, as it lasts only "
    "through the turn after it is gained.",
    Happening.TIP_STAR_LOCK: "💡 {} has a marble on a star. Until it moves off, nothing else may: "
    "that is the price of the short cut.",
    Happening.TIP_FORCED_BACK: "💡 {} has no ordinary move, and the rules then send a marble "
    "backward rather than let the draw go.",
    Happening.TIP_OWN_CAPTURE: "💡 {} can land on its own side here. That marble goes to its pen "
    "too, and if it is the only move it must be made.",
    Happening.CHOSE_LIVE: "{} made the game live.",
}


def contest_lines(story: Story) -> list[str]:
    stand_ins = [
        f"{colour_name(colour)}'s throw: {_STAND_INS[agent]}."
        for colour, agent in story.thrown_for.items()
    ]
    return [*map(_contest_line, story.contest), *stand_ins] if story.contest else []


def _contest_line(contest: Contested) -> str:
    first = contest.shown[0][1]
    name = (
        "Throws" if isinstance(first, Shape) else "Cut" if isinstance(first, Card) else "Roll-off"
    )
    shown = "  ".join(f"{DISCS[colour]} **{draw_name(what)}**" for colour, what in contest.shown)
    result = "goes first" if len(contest.left) == 1 else "tie"
    return f"{name}: {shown} → {colour_words(contest.left)} {result}."


def turn_line(rules: Rules, *turns: Turn) -> str:
    """One colour's turns. Draws lost for one reason share it: `K, 5 → no move (…)`."""
    colour, told = turns[0].colour, []
    plays = (play for turn in turns for play in turn.plays)
    for text, alike in groupby(plays, key=lambda play: _outcome(rules, colour, play)):
        draws = [f"**{draw_name(play.draw)}**" for play in alike]
        lost = text.startswith(("no move", "discarded"))
        told += [f"{each} → {text}" for each in ([", ".join(draws)] if lost else draws)]
    several = f", {len(turns)} turns" * (len(turns) > 1)
    return f"{colour_name(colour)}{several}: {' · '.join(told)}"


def _outcome(rules: Rules, colour: Colour, play: Play) -> str:
    match play.outcome:
        case Moved(move=move, before=before):
            text = Teller(rules, before, play.playing, to_player=False).move(move)
            text += " (forced back)" * move.forced_back
        case Passed(obstacles=obstacles):
            lost = "discarded" if rules.rule_set.hand_size else "no move"
            text = f"{lost} ({why_lost(rules.rule_set, obstacles)})"
        case None:
            text = "taken back, choosing again…" if play.taken_back else "choosing…"
    if play.playing != colour:
        text = f"for {play.playing.word}, {text}"
    remarks = [_STAND_INS[a] for a in dict.fromkeys((play.named_by, play.agent)) if a in _STAND_INS]
    remarks += [
        "the unused option to ride lapses" if lost.lapsed else "a 4 ends the option to ride"
        for lost in play.lost
    ]
    return f"{text} ({'; '.join(remarks)})" if remarks else text


def highlights(turns: Sequence[Turn], after: int, own: Collection[Colour]) -> Iterator[str]:
    """The captures and homecomings since an action number, the reader's own losses first."""
    captures: Counter[tuple[Colour, Colour]] = Counter()
    homecomings: Counter[Colour] = Counter()
    for play in (play for turn in turns for play in turn.plays if play.number > after):
        for part in play.outcome.move.parts if isinstance(play.outcome, Moved) else ():
            if part.captured is not None:
                captures[part.colour, part.captured] += 1
            if in_home(part.target) and not in_home(part.origin):
                homecomings[part.colour] += 1
    for (captor, victim), count in sorted(captures.items(), key=lambda c: c[0][1] not in own):
        whom = "its own marble" if victim == captor else victim.word
        whom = "**your marble**" if victim in own else whom
        yield f"💥 {captor.word} captured {whom}{f' {count} times' * (count > 1)}."
    for colour, count in homecomings.items():
        yield f"🏠 {colour.word} got {counted(count, 'marble')} home."


def note_line(note: Note) -> str:
    return _HAPPENINGS[note.happening].format(colour_name(note.colour))


def story_lines(rules: Rules, story: Story, notes: Sequence[Note]) -> list[str]:
    """The contest, the turns and the notes, in the order in which they happened."""
    timed = [(each[-1].plays[0].number, turn_line(rules, *each)) for each in _gathered(story.turns)]
    timed += [(note.number, note_line(note)) for note in notes]
    lines = [line for _, line in sorted(timed, key=lambda pair: pair[0])]
    # Early on nearly every turn is lost alike, so only the latest spells out what was needed.
    needs = f": {needs_for(rules.rule_set, 'enter')}"
    latest = max((n for n, line in enumerate(lines) if needs in line), default=0)
    brief = [line.replace(needs, "") for line in lines[:latest]]
    return [*contest_lines(story), *brief, *lines[latest:]]


def _gathered(turns: Sequence[Turn]) -> Iterator[list[Turn]]:
    """The turns for each line. While nothing moves, each colour's lost turns share one."""
    for still, run in groupby(turns, key=_wholly_lost):
        lines: dict[int, list[Turn]] = {}
        for turn in run:
            lines.setdefault(turn.colour if still else turn.number, []).append(turn)
        yield from lines.values()


def _wholly_lost(turn: Turn) -> bool:
    return all(isinstance(play.outcome, Passed) for play in turn.plays)


def fitted(lines: Sequence[str], room: int) -> list[str]:
    """As many of the latest lines as fit, quoted, and where to find the rest."""
    more = "-# Earlier turns are under **History**."
    kept: list[str] = []
    room -= len(more) + 1
    for line in reversed(lines):
        room -= len(line) + 3
        if room < 0:
            return [more, *kept]
        kept.insert(0, f"> {line}")
    return kept
