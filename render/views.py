"""Views of a case and of a record, for pictures that no live game stands behind."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from engine.board import Colour, pen
from engine.events import Drew, Moved
from engine.game import Game, Phase, new_game
from engine.moves import legal_moves, star_locked
from engine.notation import Case
from engine.places import leader
from engine.position import Position
from engine.record import Record
from engine.rules import Rules
from engine.verify import replay
from render.catalogue import ENGLISH, Catalogue, catalogue
from render.view import Choice, Player, Shown, View

MOST_LETTERS = 12  # a split or a swap takes two
_TRAILS = 6


def view_of_case(case: Case, *, language: str = ENGLISH) -> View:
    """The position and draw, with the legal moves lettered if they are few enough to read."""
    rules, position, colour, draw = case
    words = catalogue(language)
    moves = [move for move in legal_moves(rules, position, colour, draw) if move.parts]
    choices = tuple(Choice(c, move.parts) for c, move in zip(ascii_uppercase, moves, strict=False))
    task = words("picture-task-move") if moves else words("picture-task-no-move")
    locked = star_locked(rules, position, colour)
    if moves and all(move.parts[0].backward for move in moves):
        task = words("picture-task-move-back")
    elif moves and locked:
        task = words("picture-task-move-from-star")
    if sum(len(move.parts) for move in moves) > MOST_LETTERS:
        choices, task = (), words("picture-task-many-moves", count=len(moves))
    return View(
        rules,
        position,
        players=(),
        waiting_for=(colour,),
        task=task,
        draw=Shown(colour, draw),
        choices=choices,
        star_locked=locked,
        language=language,
    )


def view_of_record(
    record: Record, players: Sequence[Player] = (), *, language: str = ENGLISH
) -> View:
    """The last position and the last few moves. Raises `IllegalAction` for a bad record."""
    game = new_game(record.rules, record.first)
    moves: deque[Moved] = deque(maxlen=_TRAILS)
    words, draw = catalogue(language), None
    for played in replay(record):
        game = played.game
        for event in played.events:
            if isinstance(event, Drew):
                draw = Shown(event.colour, event.draw)
            elif isinstance(event, Moved):
                moves.append(event)
    winner = game.winner
    if winner and record.resigned and record.places:  # a side that gave up cannot win
        best, *equal = record.places[0]
        winner = None if equal else best
    stopped = record.ended is not None and winner is None
    over = record.ended is not None or game.over
    view = View(
        record.rules,
        game.position,
        tuple(players),
        waiting_for=() if stopped else game.waiting_for,
        task=_task(game, words),
        draw=draw,
        draw_is_spent=True,
        winner=winner,
        banner=words("picture-ended", how=record.ended) if stopped else "",
        language=language,
        leader=leader(record.rules, game.position),
        to_mercy=() if over else to_mercy(game.rules, game.position, game.discards),
    )
    return traced(view, moves)


def traced(view: View, moves: Iterable[Moved]) -> View:
    """The view with the trails of the moves that led to it."""
    return replace(view, trails=tuple(moved.move for moved in moves))


def to_mercy(
    rules: Rules, position: Position, lost: Sequence[int]
) -> tuple[tuple[Colour, int], ...]:
    """How many more lost draws each colour needs, once it has begun to lose them."""
    return tuple(
        (colour, rules.rule_set.discards_to_enter - lost[colour])
        for colour in rules.colours
        if lost[colour] and pen(colour) in position.marbles[colour]
    )


def _task(game: Game, words: Catalogue) -> str:
    if game.phase is Phase.HELP:
        return words("picture-task-help")
    if game.phase is Phase.PLAY:
        return words("picture-task-play")
    if not game.rules.rule_set.cards:
        return words("picture-task-roll")
    return words("picture-task-cut") if game.phase is Phase.CUT else words("picture-task-flip")
