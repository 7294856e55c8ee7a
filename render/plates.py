"""The players' names, the winners' crowns, and what each showed for the first turn."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from engine.board import Colour, home, pen
from engine.rules import Rules
from render import sprites
from render.canvas import Canvas, Placed
from render.catalogue import Catalogue, catalogue
from render.draws import picture_of
from render.layout import PLATE_HEIGHT, PLATE_WIDTH, Layout
from render.palette import MUTED, PAINT, PAPER, TABLE
from render.text import SMALL, fitted, name_of, width
from render.view import Shown, View

_NAME = 42
_SIGN = 34  # the room for a colour's shape, or for the leader's crown


def plates(layout: Layout, view: View) -> Iterator[Placed]:
    words = catalogue(view.language)
    for colour in view.rules.colours:
        name, note = name_of(colour, view.players, words), _note(view, colour, words)
        leads = colour in (view.winner or view.leader or ())
        yield Placed(_plate(colour, name, note, leads), layout.plates[colour].centre)


def crowns(layout: Layout, view: View) -> Iterator[Placed]:
    for colour in view.winner or ():
        # A claimed win leaves marbles in the pen, which the crown must not hide.
        if pen(colour) not in view.position.marbles[colour]:
            yield Placed(sprites.crown(round(layout.pitch * 1.7)), layout.holes[pen(colour)])


def contest_cards(layout: Layout, contest: Sequence[Shown], words: Catalogue) -> Iterator[Placed]:
    """The latest that each colour showed, on its home row, which is still empty."""
    for colour, what in {shown.colour: shown.what for shown in contest}.items():
        at = layout.holes[home(colour, 2)]
        picture = picture_of(what, 150, words)
        yield Placed(picture, at)
        yield Placed(sprites.marble(colour, 44), at - complex(*picture.size) / 2)


def team_number(rules: Rules, colour: Colour) -> int:
    return rules.sides.index(rules.side_of(colour)) + 1


def _note(view: View, colour: Colour, words: Catalogue) -> str:
    """What is written below a name."""
    if draws := dict(view.to_mercy).get(colour):
        return words("picture-mercy", count=draws)
    notes = []
    if view.rules.has_teams:
        notes.append(words("picture-plate-team", team=team_number(view.rules, colour)))
    for player in view.players:
        if player.colour == colour and player.level is not None:
            notes.append(
                words("picture-team-level" if notes else "picture-level", level=player.level)
            )
        elif player.colour == colour and player.badge is not None:
            notes.append(words(f"picture-badge-{player.badge.name.lower()}"))
    return " · ".join(notes)


@lru_cache(maxsize=18)  # 60 KB each
def _plate(colour: Colour, name: str, note: str, leads: bool) -> Image.Image:
    """A shape goes with the name, as a marble here would look like one in play."""
    canvas = Canvas(Image.new("RGBA", (PLATE_WIDTH, PLATE_HEIGHT), (*TABLE, 0)))
    room = PLATE_WIDTH - (2 * _SIGN if leads else _SIGN)
    name, size = fitted(name, _NAME, room, least=0.75)
    left = (room - width(name, size)) / 2
    at = complex(left, 20 if note else PLATE_HEIGHT / 2)
    canvas.stamp(sprites.shape(colour, _SIGN - 6), at + _SIGN / 2 - 2, PAINT[colour])
    end = canvas.text(at + _SIGN, name, size, PAPER)
    if leads:
        canvas.put(sprites.crown(_SIGN - 6), end + _SIGN / 2 + 1)
    if note:
        below = complex(PLATE_WIDTH / 2, PLATE_HEIGHT - 17)
        canvas.text(below, note, SMALL, MUTED, PLATE_WIDTH, align=0.5)
    return canvas.image
