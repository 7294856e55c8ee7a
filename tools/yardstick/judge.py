"""How well each side stands.

A colour's standing is its strength, less what it is in danger of losing by a capture. A side's is
the sum of its colours', and one more point of it makes the side's odds of winning e times better.
"""

from collections.abc import Mapping
from functools import lru_cache, partial
from math import exp, inf, log
from typing import NamedTuple, TypeAlias

from engine.actions import Action, Help, MakeMove, PlayCard
from engine.board import OUT_OF_PEN, Colour
from engine.draws import Deck, without
from engine.flow import after_move
from engine.game import Game
from engine.mercy import discards_after
from engine.position import Position
from engine.rules import Rules
from tools.yardstick.facts import (
    IN_PEN,
    TO_PLAY,
    discard_facts,
    hand_facts,
    marble_facts,
    table_facts,
)
from tools.yardstick.network import Facts, Network, tuned
from tools.yardstick.reach import Reach, draw_chances

_STAKES_REMEMBERED = 256

ByColour: TypeAlias = dict[Colour, float]


class Outlook(NamedTuple):
    """All that is judged: the game just after a move, with no hand but those that are known."""

    position: Position
    turn: Colour
    hands: Mapping[Colour, Deck]
    discards: Mapping[Colour, int]


def outlook(game: Game, choice: MakeMove | PlayCard) -> Outlook:
    """What the player knows will follow from a choice, before any new card is seen."""
    colour = choice.colour
    if isinstance(choice, MakeMove):
        assert game.draw is not None
        after, _ = after_move(game, game.draw, choice.move)
        return Outlook(after.position, after.turn, {}, {})
    after, _ = after_move(game, choice.card, choice.move)
    discards = {each: game.discards[each] for each in game.rules.colours}
    discards[colour] = discards_after(game.rules, discards[colour], choice.move)
    hands = {colour: without(game.hands[colour], choice.card)}
    return Outlook(after.position, after.turn, hands, discards)


class Judge:
    """Weighs the choices and positions of games with these rules."""

    def __init__(self, rules: Rules, network: Network) -> None:
        self.rules, self.table = rules, table_facts(rules)
        self._strength, self._danger = partial(network.strength, self.table), network.danger
        self._reach = Reach(rules.rule_set, rules.routes)
        self._stake = lru_cache(_STAKES_REMEMBERED)(self._lost_with)

    def ranked(self, game: Game) -> list[tuple[float, Action]]:
        """The choices that differ by more than a suit, best first, each with its log-odds."""
        weighed: dict[object, tuple[float, Action]] = {}
        for choice in game.choices(game.turn):
            if isinstance(choice, Help):
                weighed[choice] = self._helping(game, choice), choice
            elif isinstance(choice, MakeMove | PlayCard):
                key = choice.move.after, isinstance(choice, PlayCard) and choice.card.rank
                if key not in weighed:
                    weighed[key] = self.odds(outlook(game, choice), game.turn), choice
        return sorted(weighed.values(), key=lambda pair: -pair[0])

    def next_draws(self, game: Game) -> list[tuple[float, Game]]:
        """The game after each draw that may come next, with its chance."""
        draws = draw_chances(self.rules.rule_set).items()
        return [(chance, game.but(draw=draw).with_choices()) for draw, chance in draws]

    def best_odds(self, drawn: Game) -> float:
        """The log-odds after the best move for the draw that has come up."""
        outlooks = (outlook(drawn, MakeMove(drawn.turn, move)) for move in drawn.moves)
        return max(self.odds(seen, drawn.turn) for seen in outlooks)

    def odds(self, seen: Outlook, colour: Colour) -> float:
        """The logarithm of the odds that this colour's side wins."""
        if all(map(seen.position.finished, self.rules.side_of(colour))):
            return inf
        return self.odds_from(self.strengths(seen), self.losses(seen), colour)

    def odds_from(self, strengths: ByColour, losses: ByColour, colour: Colour) -> float:
        sides = {side: sum([losses[c] + strengths[c] for c in side]) for side in self.rules.sides}
        return sides.pop(self.rules.side_of(colour)) - log(sum(map(exp, sides.values())))

    def strengths(self, seen: Outlook) -> ByColour:
        return {colour: self._strength(self.facts(seen, colour)) for colour in self.rules.colours}

    def facts(self, seen: Outlook, colour: Colour) -> Facts:
        facts = marble_facts(self.rules.arms, seen.position, colour)
        if colour in seen.hands:
            facts += hand_facts(seen.hands[colour])
        if colour in seen.discards:
            facts += discard_facts(seen.discards[colour])
        return (*facts, TO_PLAY) if colour == seen.turn else facts

    def losses(self, seen: Outlook) -> ByColour:
        """What danger adds to each colour's standing, which is less than nothing."""
        urgent, remote = self._danger
        return {c: urgent * now + remote * later for c, (now, later) in self.dangers(seen).items()}

    def dangers(self, seen: Outlook) -> dict[Colour, list[float]]:
        """The strength that each colour can expect one draw by every opponent to capture.

        It comes in two sums: by opponents who play before it can move away, and by the others.
        """
        position, colours = seen.position, self.rules.colours
        owners = {hole: colour for colour, hole in position.among(OUT_OF_PEN, colours)}
        marbles = {colour: marble_facts(self.rules.arms, position, colour) for colour in colours}
        dangers = {colour: [0.0, 0.0] for colour in colours}
        for hunter in colours:
            side = self.rules.side_of(hunter)
            for origin in dict.fromkeys(position.marbles[hunter]):
                reach = self._reach[hunter, origin, origin in position.marks]
                for target in owners.keys() & reach.keys():
                    prey = owners[target]
                    if prey not in side:
                        # Turns go clockwise from `seen.turn`, so colours below it come last.
                        can_flee = (prey < seen.turn, prey) < (hunter < seen.turn, hunter)
                        stake = self._stake(marbles[prey], position.marbles[prey].index(target))
                        dangers[prey][can_flee] += reach[target] * stake
        return dangers

    def _lost_with(self, marbles: Facts, captured: int) -> float:
        """The strength that goes when one of these marbles is sent to the pen."""
        left = (*marbles[:captured], *marbles[captured + 1 :], IN_PEN)
        return self._strength(marbles) - self._strength(left)

    def _helping(self, game: Game, choice: Help) -> float:
        """The log-odds after the best move for this teammate, on average over the next card."""
        draws = self.next_draws(game.but(playing=choice.teammate))
        return sum(chance * self.best_odds(drawn) for chance, drawn in draws)


@lru_cache(16)
def judge_of(rules: Rules) -> Judge:
    return Judge(rules, tuned(rules.rule_set.name))
