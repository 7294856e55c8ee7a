"""Weighing choices: all of them at a glance, and those that are close by looking further."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from engine.actions import Action, MakeMove, PlayCard
from engine.board import Colour
from engine.draws import Card, Draw, without
from engine.flow import after_move, apply, discard_counts, with_item
from engine.game import Game, Phase
from engine.players.hard.judge import Chances, glance

T = TypeVar("T")

CLOSE = 0.01  # how near the best a move must be, at a glance, to get a second look
CLOSE_IN_HAND = 0.03  # a second look costs less with a hand, and finds more
MOST_CONTENDERS = 3
CARDS_AHEAD = 2
MOST_MOVES_AHEAD = 400  # keeps a crowded board's choice quick


class NextDraw(NamedTuple):
    """One kind of draw that may come next."""

    faces: list[str]  # all those that have this effect
    likelihood: float
    chances: Chances  # after the best move with it


def ranked(game: Game, cards_ahead: int = CARDS_AHEAD) -> list[tuple[Action, float]]:
    """The choices that differ by more than a suit, best first, with the chooser's chance after."""
    side = side_number(game, game.turn)
    if game.phase is Phase.HELP:
        helps = game.choices(game.turn)
        return _best_first((each, _expected([apply(game, each)[0]])[0][side]) for each in helps)
    games = {choice: after(game, choice) for choice in _distinct(game)}
    glanced = glance(list(games.values()), [game.turn])
    ranking = _best_first(zip(games, (each[side] for each in glanced), strict=True))
    (leader, top), with_hand = ranking[0], game.phase is Phase.PLAY
    least = top - (CLOSE_IN_HAND if with_hand else CLOSE)
    close = [choice for choice, chance in ranking[:MOST_CONTENDERS] if chance >= least]
    if len(close) == 1 or any(games[choice].over for choice in close):
        return [*ranking]
    if with_hand:
        further = {
            choice: ranked(_to_play(games[choice]), cards_ahead - 1)[0][1]
            for choice in close
            if cards_ahead and games[choice].extra and games[choice].hands[game.turn]
        }
    else:
        expected = _expected([games[choice] for choice in close], MOST_MOVES_AHEAD)
        further = {choice: each[side] for choice, each in zip(close, expected, strict=False)}
    # Much of what a second look finds is true of every choice, so the rest scale with the leader.
    scale = further.get(leader, top) / top if top else 1
    return _best_first(
        (choice, further.get(choice, chance if choice in close else chance * scale))
        for choice, chance in ranking
    )


def next_draws(game: Game, seen: Sequence[Colour]) -> list[NextDraw]:
    """What may be drawn or dealt next, each as likely as what is left in the deck makes it."""
    colour = game.waiting_for[0]
    kinds = _kinds(game, game.decks[colour] or game.rules.rule_set.draws)
    if game.phase is Phase.DEAL:
        judged = glance([_dealt(game, colour, draws[0]) for draws, _ in kinds], seen)
    else:
        judged = _best_played([_drawn(game, draws[0]) for draws, _ in kinds])
    return [
        NextDraw([draw.face for draw in draws], likelihood, chances)
        for (draws, likelihood), chances in zip(kinds, judged, strict=True)
    ]


def deep_look(game: Game) -> Chances:
    """The chances on average over the next two draws, each best played. Not for a hand."""
    if game.over or game.phase is Phase.HELP:
        return glance([game])[0]
    kinds, best = _kinds(game, game.rules.rule_set.draws), []
    for draws, _ in kinds:
        drawn = _drawn(game, draws[0])
        following = (after(drawn, choice) for choice in _distinct(drawn))
        looks = (glance([each])[0] if each.over else _expected([each])[0] for each in following)
        best.append(_preferred(drawn, looks))
    return _mean(kinds, best)


def after(game: Game, choice: MakeMove | PlayCard) -> Game:
    """What the player knows will follow from a choice, before any new card is seen."""
    turn = game.turn
    if game.rules.rule_set.discards_to_enter:
        game = game.but(discards=discard_counts(game, choice.move))
    if isinstance(choice, PlayCard):
        hands = with_item(game.hands, turn, without(game.hands[turn], choice.card))
        game = game.but(hands=hands, draw=choice.card, plays=())
    assert game.draw is not None
    return after_move(game, game.draw, choice.move)[0]


def outcome(choice: Action) -> object:
    """What tells one choice from another. A suit does not, nor the order of a split's parts."""
    if isinstance(choice, MakeMove | PlayCard):
        return choice.move.after, isinstance(choice, PlayCard) and choice.card.rank
    return choice


def side_number(game: Game, colour: Colour) -> int:
    return game.rules.sides.index(game.rules.side_of(colour))


def _distinct(game: Game) -> Iterable[MakeMove | PlayCard]:
    if game.phase is Phase.MOVE:
        return [MakeMove(game.turn, move) for move in game.moves]
    return {outcome(play): play for play in reversed(game.plays)}.values()


def _expected(games: Sequence[Game], most_moves: int | None = None) -> list[Chances]:
    """The chances on average over each game's next draw; none if that means too many moves."""
    kinds = _kinds(games[0], games[0].rules.rule_set.draws)  # no cards are counted
    drawn, moves = [], 0
    for done, game in enumerate(games, 1):
        for playing in _playable(game):
            for draws, _ in kinds:
                drawn.append(_drawn(game.but(playing=playing), draws[0]))
                moves += len(drawn[-1].moves)
        if most_moves and moves * len(games) > most_moves * done:
            return []
    played = iter(_best_played(drawn))

    return [
        _preferred(game, [_mean(kinds, islice(played, len(kinds))) for _ in _playable(game)])
        for game in games
    ]


def _mean(kinds: Sequence[tuple[list[Draw], float]], after_each: Iterable[Chances]) -> Chances:
    by_side = zip(*after_each, strict=True)
    return [sum(p * each for (_, p), each in zip(kinds, side, strict=True)) for side in by_side]


def _playable(game: Game) -> Sequence[Colour]:
    return game.playable() if game.phase is Phase.HELP else [game.playing]


def _kinds(game: Game, draws: Sequence[Draw]) -> list[tuple[list[Draw], float]]:
    """A draw of each face, grouped by effect, with each group's share of them all."""
    table, times = game.rules.rule_set.table, Counter(draw.face for draw in draws)
    groups: dict[object, list[Draw]] = {}
    for face, draw in {draw.face: draw for draw in draws}.items():
        groups.setdefault(table[face], []).append(draw)
    return [(each, sum(times[d.face] for d in each) / len(draws)) for each in groups.values()]


def _drawn(game: Game, draw: Draw) -> Game:
    return game.but(phase=Phase.MOVE, draw=draw).with_choices()


def _dealt(game: Game, colour: Colour, card: Draw) -> Game:
    assert isinstance(card, Card)
    return game.but(hands=with_item(game.hands, colour, (*game.hands[colour], card)))


def _to_play(game: Game) -> Game:
    return game.but(phase=Phase.PLAY).with_choices()


def _best_played(drawn: Sequence[Game]) -> list[Chances]:
    """The chances after each game's best move, all judged in one batch."""
    judged = iter(glance([after(game, choice) for game in drawn for choice in _distinct(game)]))
    return [_preferred(game, islice(judged, len(game.moves))) for game in drawn]


def _preferred(game: Game, several: Iterable[Chances]) -> Chances:
    side = side_number(game, game.turn)
    return max(several, key=lambda chances: chances[side])


def _best_first(weighed: Iterable[tuple[T, float]]) -> list[tuple[T, float]]:
    return sorted(weighed, key=lambda pair: -pair[1])
