"""What follows from each action: the order of play."""

from functools import cache
from typing import TypeAlias, TypeVar

from engine.actions import Action, Cut, Deal, Help, MakeMove, PlayCard, TakeBack, TakeDraw, Throw
from engine.board import COLOURS, Colour, Hole
from engine.contest import Contest
from engine.draws import FULL_DECK, Card, Deck, Draw, Shape, without
from engine.errors import IllegalAction
from engine.events import (
    Blocked,
    Contested,
    Drew,
    Event,
    LostOption,
    Moved,
    Passed,
    TookBack,
    TurnEnded,
    Won,
)
from engine.game import Game, Phase, first_turn
from engine.hand import holding_also, reshuffled
from engine.moves import (
    Move,
    Obstacle,
    is_blocked,
    legal_moves,
    lost_move,
    obstacles,
    options_taken,
)
from engine.position import Position
from engine.rulesets import Ride, RuleSet

T = TypeVar("T")
Applied: TypeAlias = tuple[Game, tuple[Event, ...]]  # the game after an action, and what happened

# Events are frozen and these have few values, so all games share them.
_TURN_ENDED = [(TurnEnded(colour),) for colour in COLOURS]
_drew, _passed = cache(Drew), cache(Passed)
# Python 3.11 is slow to look up an enum's members, and every draw needs these.
_DRAW, _MOVE = Phase.DRAW, Phase.MOVE


def apply(game: Game, action: Action) -> Applied:
    """The game after an action, and what happened. Raises `IllegalAction`."""
    colour = action.colour
    match action:
        case TakeDraw():
            game.require(colour, _DRAW)
            return _draw(game, _checked(game, action.draw))
        case MakeMove():
            game.require(colour, _MOVE)
            return _make_move(game, action.move)
        case Deal():
            game.require(colour, Phase.DEAL)
            return _deal(game, colour, action.card), ()
        case PlayCard():
            game.require(colour, Phase.PLAY)
            _check_play(game, action)
            return play_card(game, action)
        case Help():
            game.require(colour, Phase.HELP)
            if action.teammate not in game.playable():
                raise IllegalAction(f"{action.teammate.word} is not an unfinished teammate")
            return game.but(phase=_DRAW, playing=action.teammate), ()
        case Cut():
            game.require(colour, Phase.CUT)
            return _show(game, colour, _checked(game, action.draw))
        case Throw():
            game.require(colour, Phase.THROW)
            return _show(game, colour, action.shape)
        case TakeBack():
            if game.before is None or game.before.turn != colour:
                raise IllegalAction(f"{colour.word} has no move to take back")
            return game.before, (TookBack(colour),)


def play_card(game: Game, play: PlayCard) -> Applied:
    """What follows a play from the hand, once it is known to be legal."""
    turn, move = game.turn, play.move
    played = game.but(
        hands=with_item(game.hands, turn, without(game.hands[turn], play.card)),
        discards=discard_counts(game, move),
        draws_taken=with_item(game.draws_taken, turn, game.draws_taken[turn] + 1),
        plays=(),
    )
    told = Moved(turn, move, game.position) if move.parts else Passed(turn, (Obstacle.DISCARD,))
    moved, events = after_move(
        played, play.card, move, before=game.but(before=None) if len(game.plays) > 1 else None
    )
    if not moved.over:
        moved = _next_play(moved)
    return moved, (Drew(turn, play.playing, play.card), told, *events)


def _checked(game: Game, draw: Draw) -> Draw:
    rule_set = game.rules.rule_set
    if isinstance(draw, Card):
        fits = rule_set.cards
    else:
        fits = not rule_set.cards and rule_set.dice == (2 if draw.second else 1)
    if not fits or draw.face not in rule_set.table:
        raise IllegalAction(f"{draw} is not a draw of the {rule_set.name} rules")
    return draw


def _check_play(game: Game, play: PlayCard) -> None:
    if play in game.plays or play.move in game.holding(play.card, play.playing).spellings():
        return
    raise IllegalAction(f"{play.move} is not a legal move")


def _show(game: Game, colour: Colour, what: Draw | Shape) -> Applied:
    assert game.contest is not None
    contest = game.contest.showing(colour, what)
    if contest.waiting:
        return game.but(contest=contest), ()
    left = contest.survivors()
    events = (Contested(contest.shown, left),)
    if len(left) == 1:
        return first_turn(game, left[0]), events
    phase = Phase.THROW if game.rules.rule_set.throws_break_ties else Phase.CUT
    return game.but(phase=phase, contest=Contest(left, contest.round + 1)), events


def _draw(game: Game, draw: Draw) -> Applied:
    turn, playing, position, decks = game.turn, game.playing, game.position, game.decks
    events: tuple[Event, ...] = (_drew(turn, playing, draw),)
    if position.marks and (taken := options_taken(game.rules, position, playing, draw)):
        position = position.unmarked(taken)
        events += (LostOption(playing, taken, lapsed=False),)
    if isinstance(draw, Card):
        decks = with_item(decks, turn, _deck_without(game, turn, draw) or FULL_DECK)  # 3.1
    moves = legal_moves(game.rules, position, playing, draw)
    if game.discards[turn] and not moves[0].parts:
        moves = (lost_move(game.rules, position, turn, game.discards[turn]),)
    drawn = game.but(
        phase=_MOVE,
        position=position,
        decks=decks,
        draws_taken=with_item(game.draws_taken, turn, game.draws_taken[turn] + 1),
        draw=draw,
        moves=moves,
        before=None,
    )
    return drawn, events


def _deal(game: Game, colour: Colour, card: Card) -> Game:
    """A new card makes the move before it final (rule 6)."""
    dealt = game.but(
        decks=with_item(game.decks, colour, _deck_without(game, colour, card)),
        hands=with_item(game.hands, colour, holding_also(game.hands[colour], card)),
        before=None,
    )
    return _refilling(dealt)


def _deck_without(game: Game, colour: Colour, card: Card) -> Deck:
    try:
        return without(game.decks[colour], card)
    except ValueError:
        raise IllegalAction(f"{card} is not left in {colour.word}'s deck") from None


def _make_move(game: Game, move: Move) -> Applied:
    assert game.draw is not None
    rule_set = game.rules.rule_set
    if rule_set.hand_size:
        raise IllegalAction("a card that is only being looked at cannot be moved with")
    if move not in game.moves and move not in game.spellings():
        raise IllegalAction(f"{move} is not a legal move")
    told: Event = (
        Moved(game.turn, move, game.position)
        if move.parts
        else _passed(game.turn, obstacles(game.rules, game.position, game.playing, game.draw))
    )
    counted = game.but(discards=discard_counts(game, move)) if rule_set.discards_to_enter else game
    moved, events = after_move(counted, game.draw, move, game if len(game.moves) > 1 else None)
    return moved, (told, *events)


def discard_counts(game: Game, move: Move) -> tuple[int, ...]:
    """Each colour's run of lost draws after this move. Any move ends a run, and so does mercy."""
    mercy = game.rules.rule_set.discards_to_enter
    run = 0 if move.parts or not mercy else (game.discards[game.turn] + 1) % mercy
    return with_item(game.discards, game.turn, run)


def after_move(game: Game, draw: Draw, move: Move, before: Game | None = None) -> Applied:
    """Make a legal move, and go on to the end, the extra draw or the next turn."""
    rules, turn, position = game.rules, game.turn, move.after
    rule_set = rules.rule_set
    gained = position.marks and position.marks & game.gained.union(p.target for p in move.parts)
    if position.finished(turn) and all(map(position.finished, side := rules.side_of(turn))):
        return _ended(game, position), (Won(side),)
    extra = rule_set.table[draw.face].again and not (
        rule_set.lost_draw_ends_turn and (move.earned or not move.parts)
    )
    events: tuple[Event, ...] = ()
    if not extra:
        position, events = _end_turn(rule_set, position, turn, gained)
        turn, gained = rules.after(turn), frozenset()
    if rules.can_block and is_blocked(rules, position):
        return _ended(game, position), (Blocked(),)
    helping = position.finished(turn) and not rule_set.team_shares_marbles
    moved = game.but(
        phase=Phase.HELP if helping else _DRAW,
        position=position,
        turn=turn,
        playing=turn,
        draw=None,
        moves=(),
        extra=extra,
        gained=gained,
        before=before,
    )
    return moved, events


def _ended(game: Game, position: Position) -> Game:
    return game.but(phase=Phase.OVER, position=position, draw=None, moves=(), before=None)


def _end_turn(
    rule_set: RuleSet, position: Position, turn: Colour, gained: frozenset[Hole]
) -> tuple[Position, tuple[Event, ...]]:
    """Only the player's own options lapse, so a helper expires none (3.5)."""
    lapsed = position.marks and position.marks_of(turn) - gained
    if lapsed and rule_set.ride is Ride.OPTION:
        return position.unmarked(lapsed), (LostOption(turn, lapsed, lapsed=True), TurnEnded(turn))
    return position, _TURN_ENDED[turn]


def _next_play(game: Game) -> Game:
    """A hand is refilled when the turn ends, or when it runs out (5.1)."""
    if game.extra and game.hands[game.turn]:
        return game.but(phase=Phase.PLAY).with_choices()
    return _refilling(game)


def _refilling(game: Game) -> Game:
    """Deal until every hand is full. A deck is reshuffled when it has no card to deal (5.1)."""
    short = game.short_handed()
    if not short:
        return game.but(phase=Phase.PLAY).with_choices()
    deck = game.decks[short[0]] or reshuffled(game.hands[short[0]])
    return game.but(phase=Phase.DEAL, decks=with_item(game.decks, short[0], deck))


def with_item(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)
