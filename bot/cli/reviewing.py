"""`review`: the luck and the skill in records."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from bot.cli.records import RecordsFile, read_records
from bot.problem import Problem
from engine.errors import EngineError
from engine.notation import write_side
from engine.record import Record
from engine.review.analysis import Decision, Review, review_record, reviewable

MISTAKES_SHOWN = 3  # for each colour


def review(
    file: RecordsFile,
    as_json: Annotated[
        bool, typer.Option("--json", help="A line for each record, with every play's figures.")
    ] = False,
) -> None:
    """Tell luck from skill in records: each player's draws, choices and costliest mistakes."""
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
        return dict(zip(map(write_side, record.rules.sides), chances, strict=True))

    plays: list[dict[str, Any]] = [
        {"play": text, "chances": by_side(played.chances), "cost": 0.0, "best": text.split()[-1]}
        for text, played in zip(record.plays, made.plays, strict=True)
    ]
    for decision in made.decisions:
        player, verb, *rest = decision.best.split()
        play = plays[decision.number - 1]
        if verb == "help":
            play |= {"help_cost": decision.cost, "best_help": rest[0]}
        else:
            play |= {"cost": decision.cost, "best": rest[-1]}
        if verb == "play":
            play["best_play"] = " ".join([player, *rest])
    tallies = {colour.letter: made.tally(colour) for colour in record.rules.colours}
    players = {
        letter: {
            "luck": round(tally.luck, 5),
            "own_luck": round(tally.own_luck, 5),
            "choices": tally.choices,
            "cost": round(tally.cost, 5),
            "accuracy": round(tally.accuracy, 5),
            "mistakes": tally.mistakes,
        }
        for letter, tally in tallies.items()
    }
    return {"start": by_side(made.start), "plays": plays, "players": players}


def _as_lines(record: Record, made: Review) -> Iterator[str]:
    if not made.plays:
        yield "nothing was played"
        return
    turn, side, before, after = made.turning_point()
    leader = " and ".join(colour.word for colour in record.rules.sides[side])
    yield f"turning point: turn {turn}, when {leader} went from {before:.0%} to {after:.0%}"
    for colour in record.rules.colours:
        tally = made.tally(colour)
        fortune = tally.fortune().replace("_", " ").replace("even", "average luck")
        skill = f"{tally.skill} choices ({tally.choices}, costing {100 * tally.cost:.0f} points)"
        yield (
            f"{colour.word}: {fortune} ({100 * tally.luck:+.0f} points),"
            f" {skill if tally.choices else 'no choice made'}"
        )
        own = [each for each in made.decisions if each.colour == colour and each.mistake]
        for decision in sorted(own, key=lambda each: -each.cost)[:MISTAKES_SHOWN]:
            yield f"  {_mistake_line(record, decision)}"


def _mistake_line(record: Record, decision: Decision) -> str:
    _, verb, best = decision.best.split(maxsplit=2)
    return (
        f"play {decision.number}, {record.plays[decision.number - 1]}:"
        f" {f'helping {best}' if verb == 'help' else best} was better"
        f" by {100 * decision.cost:.1f} points"
    )
