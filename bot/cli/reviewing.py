"""`review`: the luck and the skill in records."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from bot.cli.records import RecordsFile, counted, read_records
from bot.problem import Problem
from engine.board import Side
from engine.errors import EngineError
from engine.notation import write_side
from engine.record import Record
from engine.review.analysis import own_luck, review_record, reviewable
from engine.review.findings import Decision, Review, Skill, Tally, worst_first
from engine.review.puzzle import DIGITS

_SKILLS = {
    Skill.FLAWLESS: "chose well",
    Skill.GOOD: "lost little by mistakes",
    Skill.COSTLY: "lost a lot by mistakes",
}


def review(
    file: RecordsFile,
    as_json: Annotated[
        bool, typer.Option("--json", help="A line for each record, with every play's figures.")
    ] = False,
) -> None:
    """Tell luck from skill in records: each player's draws, choices and mistakes."""
    found = read_records(file)
    for place, record in found.items():  # a review takes seconds, so all are checked first
        try:
            found[place] = reviewable(record)
        except EngineError as error:
            raise Problem(f"{place}: {error}") from None
    for place, record in found.items():
        made = review_record(record)
        if as_json:
            typer.echo(json.dumps(_as_data(record, made)))
        else:
            typer.echo("\n".join([place, *(f"  {line}" for line in _as_lines(record, made))]))


def _as_data(record: Record, made: Review) -> dict[str, Any]:
    def by_side(chances: Sequence[float]) -> dict[str, float]:
        return dict(zip(map(write_side, made.sides), chances, strict=True))

    plays: list[dict[str, Any]] = [
        {
            "play": text,
            "chances": by_side(played.chances),
            "luck": by_side(played.luck),
            "cost": 0.0,
            "best": text.split()[-1],
            "mistake": False,
        }
        for text, played in zip(record.plays, made.plays, strict=True)
    ]
    for decision in made.decisions:
        player, verb, *rest = decision.best.split()
        play = plays[decision.number - 1]
        play["mistake"] |= decision.mistake is not None
        if verb == "help":
            play |= {"help_cost": decision.cost, "best_help": rest[0]}
        else:
            play |= {"cost": decision.cost, "best": rest[-1]}
        if verb == "play":
            play["best_play"] = " ".join([player, *rest])
    return {
        "start": by_side(made.start),
        "plays": plays,
        "players": {c.letter: _player(made.tally(c), own) for c, own in own_luck(record).items()},
        "sides": {write_side(side): _rounded(made.account(side)._asdict()) for side in made.sides},
    }


def _player(tally: Tally, own: float) -> dict[str, float]:
    figures = {
        "luck": tally.luck,
        "own_luck": own,
        "choices": tally.choices,
        "cost": tally.cost,
        "accuracy": tally.accuracy,
        "mistakes": tally.mistakes,
    }
    return _rounded(figures)


def _rounded(figures: dict[str, float]) -> dict[str, float]:
    return {name: round(figure, DIGITS) for name, figure in figures.items()}


def _as_lines(record: Record, made: Review) -> Iterator[str]:
    if not made.plays:
        yield "nothing was played"
        return
    for colour in record.rules.colours:
        tally = made.tally(colour)
        if not tally.choices:
            yield f"{colour.word} had no choice to make"
            continue
        counts = f"{counted(tally.mistakes, 'mistake')} in {counted(tally.choices, 'choice')}"
        yield f"{colour.word} {_SKILLS[tally.skill]}: {counts}"
        for decision in worst_first(each for each in made.decisions if each.colour == colour):
            yield f"  {_mistake_line(record, decision)}"
    if swing := made.turning_point():
        rise = f"from {swing.before:.0%} to {swing.after:.0%}"
        yield f"turning point: turn {swing.turn}, when {_named(swing.side)} went {rise}"
    yield "from the starting chance of winning to the result, in percent:"
    for side in made.sides:
        start, luck, own, others, result = (100 * each for each in made.account(side))
        yield (
            f"  {_named(side)}: {start:.1f} {luck:+z.1f} by luck {own:+z.1f} by own choices"
            f" {others:+z.1f} by others' = {result:.1f}"
        )


def _named(side: Side) -> str:
    return " and ".join(colour.word for colour in side)


def _mistake_line(record: Record, decision: Decision) -> str:
    _, verb, best = decision.best.split(maxsplit=2)
    best = f"helping {best}" if verb == "help" else best
    made, top = (each.chance for each in decision.beside_best())
    lesson = f"{made:.0%} to win, against {top:.0%} with {best}"
    if decision.missed_win:
        lesson = f"{best} would have won"
    return f"play {decision.number}, {record.plays[decision.number - 1]}: {lesson}"
