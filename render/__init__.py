"""Pictures of Fast Track: pure functions from a view or a record to bytes."""

from render.board import draw_board
from render.race import draw_race
from render.replay import draw_replay
from render.view import Badge, Choice, HandCard, Player, Shown, View
from render.views import view_of_case, view_of_record

__all__ = [
    "Badge",
    "Choice",
    "HandCard",
    "Player",
    "Shown",
    "View",
    "draw_board",
    "draw_race",
    "draw_replay",
    "view_of_case",
    "view_of_record",
]
