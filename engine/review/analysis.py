"""Was it luck, or me? Each draw and each choice of a game, priced in winning chance.

A draw is measured from the chance before it, and not from the mean over all possible draws. The
evaluator's error in a position then enters one draw's luck and leaves with the next, where against
the mean it would pile up over a game.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from engine.actions import Action, Deal, Help, MakeMove, PlayCard, TakeBack, TakeDraw
from engine.board import Colour
from engine.errors import BadInput
from engine.flow import apply
from engine.game import Game, Phase, new_game
from engine.notation import read_action
from engine.players.hard.judge import Chances, glance
from engine.players.hard.search import after, next_draws, outcome, ranked, side_number
from engine.players.lengths import is_choice
from engine.record import Record
from engine.review.findings import BySide, Decision, Played, Review
from engine.review.puzzle import DIGITS, is_mistake, puzzle_of
from engine.rules import Rules
from engine.verify import replay


class Step(NamedTuple):
    number: int  # any rising number by which the caller can find the action
    game: Game  # before it
    action: Action


def review(rules: Rules, steps: Iterable[Step]) -> Review:
    """Review a game from its first action. It need not have been played out."""
    steps = _final(steps)
    opening = steps[0].game if steps else new_game(rules, rules.colours[0])
    start = before = _rounded(glance([opening])[0])
    plays: list[Played] = []
    decisions: list[Decision] = []
    turn = 0
    for number, game, action in steps:
        if not isinstance(action, Help | MakeMove | PlayCard):
            continue
        following = apply(game, action)[0]
        best_played = played = seen_by_all = glance([following])[0]
        if is_choice(game):
            decision, best_played, played = _decision(number, game, action)
            decisions.append(decision)
        if isinstance(action, Help):
            before = _minus(before, _minus(best_played, played))
            continue
        if isinstance(action, PlayCard) or following.over:
            # A play is judged with its hand in sight, and the game's chances with none.
            best_played, played = _minus(seen_by_all, _minus(played, best_played)), seen_by_all
        if not game.extra:
            turn += 1
        luck, before = _minus(best_played, before), _rounded(played)
        plays.append(Played(number, turn, action.colour, luck, before))
    return Review(rules.sides, start, tuple(plays), tuple(decisions))


def review_record(record: Record) -> Review:
    """Each step is numbered as its play is, from 1. Raises as `reviewable` does."""
    return review(record.rules, _steps_of(reviewable(record)))


def own_luck(record: Record) -> dict[Colour, float]:
    """How much better each colour's own draws were than what it could have drawn.

    The record must have come from `reviewable`.
    """
    luck = dict.fromkeys(record.rules.colours, 0.0)
    for _, game, action in _steps_of(record):
        if isinstance(action, TakeDraw | Deal):
            colour = action.colour
            luck[colour] += surprise(game, action, [colour])[side_number(game, colour)]
    return luck


def surprise(game: Game, action: TakeDraw | Deal, seen: Sequence[Colour]) -> BySide:
    """The chances after a draw, less their mean over all that was left to draw.

    It averages zero however wrong the evaluator is, but a game's do not add up to its result.
    """
    possible = next_draws(game, seen)
    face = action.card.face if isinstance(action, Deal) else action.draw.face
    drawn = next(each for each in possible if face in each.faces)
    return _rounded(
        chance - sum(each.likelihood * each.chances[side] for each in possible)
        for side, chance in enumerate(drawn.chances)
    )


def reviewable(record: Record) -> Record:
    """The record, with its plays spelled in full.

    Raises `IllegalAction` if it is bad, and `BadInput` if it does not tell the hands.
    """
    if record.rules.rule_set.hand_size and not (record.proof and record.proof.seed):
        raise BadInput(
            "a game with hands of cards cannot be reviewed without its seed, which tells what"
            " each player held: export the record once the game has ended"
        )
    events = (event for played in replay(record) for event in played.events)
    return replace(record, plays=Record.of(record.rules, events).plays)


def _steps_of(record: Record) -> Iterator[Step]:
    chance = record.proof and record.proof.chance()
    game = new_game(record.rules, record.first)
    for number, play in enumerate(record.plays, 1):
        while chance and game.phase is Phase.DEAL:
            yield Step(number, game, dealt := chance.next_draw(game))
            game, _ = apply(game, dealt)
        player, draw, move = play.split()
        lines = [f"{player[0]} draw {draw}", f"{player[0]} move {move}"]
        if game.phase is Phase.PLAY:
            lines = [f"{player} play {draw} {move}"]
        elif game.phase is Phase.HELP:
            lines.insert(0, f"{player[0]} help {player[-1]}")
        for line in lines:
            yield Step(number, game, action := read_action(game, line))
            game, _ = apply(game, action)


def _final(steps: Iterable[Step]) -> list[Step]:
    """The steps up to the last move, without the contest or any move that was taken back."""
    kept: list[Step] = []
    for step in steps:
        if isinstance(step.action, TakeBack):
            while not isinstance(kept.pop().action, MakeMove | PlayCard):
                pass
        elif step.game.contest is None:
            kept.append(step)
    while kept and not isinstance(kept[-1].action, MakeMove | PlayCard):
        kept.pop()
    return kept


def _decision(
    number: int, game: Game, made: Help | MakeMove | PlayCard
) -> tuple[Decision, Chances, Chances]:
    """With the chances after the best choice and after this one, as its chooser could judge."""
    ranking = ranked(game)
    (best, top), left = ranking[0], {outcome(choice): chance for choice, chance in ranking}
    chance = left[outcome(made)]
    cost = round(top - chance, DIGITS)
    best_played, played = _weighed(game, best, top), _weighed(game, made, chance)
    decision = Decision(
        number,
        made.colour,
        str(made),
        str(best if cost else made),
        cost,
        round(top - fmean(left.values()), DIGITS),
        _minus(played, best_played),
        puzzle_of(game, ranking, made) if is_mistake(chance, top) else None,
    )
    return decision, best_played, played


def _weighed(game: Game, choice: Action, chance: float) -> Chances:
    """Every side's chance after a choice, given the chooser's, which has had a closer look."""
    following = after(game, choice) if isinstance(choice, MakeMove | PlayCard) else game
    glanced, own = glance([following], [game.turn])[0], side_number(game, game.turn)
    scale = (1 - chance) / (1 - glanced[own]) if glanced[own] < 1 else 1
    return [chance if side == own else each * scale for side, each in enumerate(glanced)]


def _minus(one: Chances, other: Chances) -> BySide:
    return _rounded(mine - theirs for mine, theirs in zip(one, other, strict=True))


def _rounded(chances: Iterable[float]) -> BySide:
    return tuple(round(chance, DIGITS) for chance in chances)
