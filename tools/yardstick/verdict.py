"""Settling on a choice: at a glance if it is obvious, or else by looking a draw ahead."""

from math import exp, log
from typing import NamedTuple

from engine.actions import Action, MakeMove
from engine.flow import after_move
from engine.game import Game, Phase
from tools.yardstick.judge import Judge

OBVIOUS_ODDS = 1.13  # how many times the runner-up's odds of winning make a choice obvious

_MOST_CONTENDERS = 3
_MOST_MOVES_AHEAD = 500  # keeps a crowded board's decision quick


class Verdict(NamedTuple):
    best: Action
    runner_up: Action | None
    obvious: bool
    overturned: bool = False  # at a glance, the runner-up was better


def verdict(judge: Judge, game: Game) -> Verdict:
    (top, best), *others = judge.ranked(game)
    if not others:
        return Verdict(best, None, obvious=True)
    close = [choice for odds, choice in others if odds > top - log(OBVIOUS_ODDS)]
    if close and (better := _by_extra_draw(judge, game, [best, *close][:_MOST_CONTENDERS])) != best:
        return Verdict(better, best, obvious=False, overturned=True)
    return Verdict(best, others[0][1], obvious=not close)


def _by_extra_draw(judge: Judge, game: Game, contenders: list[Action]) -> Action:
    """The move after which the extra draw does the most good; with no such draw, the first."""
    ahead = {}
    for choice in contenders:
        if game.draw is None or not isinstance(choice, MakeMove):
            return contenders[0]
        after, _ = after_move(game, game.draw, choice.move)
        if after.phase is not Phase.DRAW or after.turn != game.turn:
            return contenders[0]
        ahead[choice] = judge.next_draws(after)
    if sum(len(drawn.moves) for draws in ahead.values() for _, drawn in draws) > _MOST_MOVES_AHEAD:
        return contenders[0]

    def chance_of_winning(choice: MakeMove) -> float:
        return sum(chance / (1 + exp(-judge.best_odds(drawn))) for chance, drawn in ahead[choice])

    return max(ahead, key=chance_of_winning)
