"""The race: who was likely to win, turn by turn."""

from collections.abc import Sequence

from PIL import Image

from engine.events import ends_turn
from engine.game import new_game
from engine.players.hard.judge import glance
from engine.record import Record
from engine.verify import replay
from render.canvas import Canvas
from render.catalogue import ENGLISH, Catalogue, catalogue
from render.chart import ChancesByTurn, draw_chart
from render.geometry import Box
from render.layout import MARGIN, WIDTH
from render.palette import MUTED, PAPER, TABLE, png
from render.text import SMALL
from render.view import Player

_HEIGHT = 680


def draw_race(record: Record, players: Sequence[Player] = (), *, language: str = ENGLISH) -> bytes:
    """The chart as a PNG. Raises `IllegalAction` for a bad record."""
    canvas = Canvas(Image.new("RGB", (WIDTH, _HEIGHT), TABLE))
    box = Box(MARGIN, MARGIN, WIDTH - MARGIN, _HEIGHT - MARGIN)
    draw_race_in(canvas, box, record, players, catalogue(language))
    return png(canvas.image)


def draw_race_in(
    canvas: Canvas, box: Box, record: Record, players: Sequence[Player], words: Catalogue
) -> None:
    title = complex(box.left + 4, box.top + 24)
    end = canvas.text(title, words("picture-race"), 40, PAPER, box.width / 3)
    room = box.right - end.real - 20
    canvas.text(end + 20 + 3j, words("picture-race-meaning"), SMALL, MUTED, room)
    draw_chart(canvas, box._replace(top=box.top + 56), race_of(record), players, words)


def race_of(record: Record) -> ChancesByTurn:
    rules = record.rules
    games = [new_game(rules, rules.colours[0] if record.first is None else record.first)]
    for number, (game, events) in enumerate(replay(record), 1):
        turn_is_over = ends_turn(events) or number == len(record.plays)
        # In a game that nobody can finish, no side has a chance to show.
        if turn_is_over and (game.winner or not game.over):
            games.append(game)
    turns = glance(games)
    return {side: [turn[number] for turn in turns] for number, side in enumerate(rules.sides)}
