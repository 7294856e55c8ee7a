"""The words round the board: whose turn it is, the draw, the last move and the key to signs."""

from engine import Colour
from engine.internal import CENTRE, Mark, Move, Roll, Way, in_home, on_track
from render import sprites
from render.canvas import Canvas
from render.draws import picture_of
from render.geometry import Box
from render.layout import HEADER, HEIGHT, MARGIN, WIDTH
from render.palette import MUTED, PAINT, PANEL, PAPER, legible_on
from render.plates import team_number
from render.sprites import Sign
from render.text import fitted, name_of, width
from render.view import Shown, View

MARK_SIGNS = {Mark.OPTION: Sign.OPTION, Mark.COMMITMENT: Sign.COMMITMENT}

_KEY = {Sign.OPTION: "may ride", Sign.COMMITMENT: "must ride", Sign.LOCK: "star lock"}
_KEY_ROWS = 3  # all that the corner holds
_HEADLINE = 52
_NOTE = 30
_NOTE_ROOM = 270
_LOWEST_NOTE = HEIGHT - MARGIN - 18


def draw_status(canvas: Canvas, view: View) -> None:
    if view.draw is None:
        _draw_headline(canvas, view, HEADER, HEADER.right)
    elif view.draw_is_spent:
        left = _draw_spent(canvas, view.draw, from_hand=bool(view.rules.rule_set.hand_size)) - 16
        _draw_headline(canvas, view, HEADER._replace(right=left), left)
    else:
        _draw_live(canvas, view, view.draw)
    _draw_last_move(canvas, view)
    _draw_key(canvas, view)


def headline(view: View) -> tuple[tuple[Colour, ...], str]:
    """The colours that the picture is about, and what it says of them."""
    if view.winner:
        return view.winner, "wins!" if len(view.winner) == 1 else "win!"
    if view.banner:
        return (), view.banner
    if not view.waiting_for:
        return (), view.task or "Fast Track"
    return view.waiting_for, view.task


def told(move: Move) -> str:
    """A move in two or three words, to follow the marble that made it."""
    part = move.parts[0]
    victims = [each.captured.word for each in move.parts if each.captured is not None]
    if victims:
        return f"captured {victims[0] if len(victims) == 1 else 'two'}"
    if move.is_swap:
        return f"swapped with {move.parts[1].colour.word}"
    if len(move.parts) > 1:
        return f"split {part.steps} + {move.parts[1].steps}"
    if part.way is Way.ENTER:
        return "entered"
    if CENTRE in part.path:
        return "into the centre" if part.target == CENTRE else "left the centre"
    if in_home(part.target) and on_track(part.origin):
        return "got home"
    if part.way is Way.RIDE:
        return f"rode {'back ' * part.backward}{part.steps}"
    return f"{'back' if part.backward else 'forward'} {part.steps}"


def _draw_headline(canvas: Canvas, view: View, bar: Box, right: float) -> None:
    colours, words = headline(view)
    fill = PAPER if view.winner else PAINT[colours[0]] if len(colours) == 1 else PANEL
    ink = legible_on(fill)
    canvas.panel(bar, 22, fill)
    at = complex(bar.left + 16, bar.centre.imag)
    if view.winner:
        canvas.put(sprites.crown(64), at + 38)
        at += 86
    for colour in colours:
        canvas.dot(at + 29, 60, PAPER)
        canvas.put(sprites.marble(colour, 54), at + 29)
        at += 64
    at += 10
    room = right - 16 - at.real
    names = [name_of(colour, view.players) for colour in colours]
    size = _HEADLINE if len(names) < 2 else 44
    canvas.text(at, _sentence(names, words, size, room) or _briefly(view, words), size, ink, room)


def _sentence(names: list[str], words: str, size: int, room: float) -> str:
    """Names and what they must do. The names give way first; "" if they cannot fit at all."""
    for longest in range(round(room), 2 * size, -size // 2):
        cut = [fitted(name, size, longest)[0] for name in names]
        listed = " & ".join(filter(None, [", ".join(cut[:-1]), *cut[-1:]]))
        # A tenth too long still fits, in slightly smaller letters.
        if width(sentence := f"{listed} {words}".strip(), size) <= room * 1.1:
            return sentence
    return ""


def _briefly(view: View, words: str) -> str:
    """The headline when there is room for marbles but not for names."""
    if view.winner and view.rules.has_teams:
        return f"Team {team_number(view.rules, view.winner[0])} wins!"
    return words


def _draw_live(canvas: Canvas, view: View, draw: Shown) -> None:
    picture = picture_of(draw.what, 136)
    left = HEADER.right - 14 - picture.width
    total = f"{draw.what.height}" if isinstance(draw.what, Roll) else ""
    at = complex(left + picture.width / 2, max(HEADER.centre.imag, picture.height / 2 + 8))
    left -= width(total, 60) + 30 if total else 0
    unnamed = draw.colour not in headline(view)[0]
    _draw_headline(canvas, view, HEADER, left - 64 * unnamed)
    canvas.put(picture, at)
    if unnamed:
        canvas.put(sprites.marble(draw.colour, 54), complex(left - 36, HEADER.centre.imag))
    if total:
        badge = Box(left + 2, HEADER.top + 11, left + width(total, 60) + 22, HEADER.bottom - 11)
        canvas.panel(badge, 14, PANEL)
        canvas.text(complex(left + 12, HEADER.centre.imag), total, 60, PAPER)


def _draw_spent(canvas: Canvas, draw: Shown, *, from_hand: bool) -> float:
    """Small, grey and outside the bar, so as not to seem the next player's. Returns its left."""
    picture = picture_of(draw.what, 92, spent=True)
    verb = "rolled" if isinstance(draw.what, Roll) else "played" if from_hand else "drew"
    at = complex(HEADER.right - picture.width / 2, HEADER.centre.imag)
    canvas.put(picture, at)
    across = width(verb, 28)
    at -= picture.width / 2 + 10 + across / 2
    canvas.put(sprites.marble(draw.colour, 40), at - 19j)
    canvas.text(at - across / 2 + 22j, verb, 28, MUTED)
    return at.real - across / 2


def _draw_last_move(canvas: Canvas, view: View) -> None:
    move = next((move for move in reversed(view.trails) if move.parts), None)
    if move is None:
        return
    colour, at = move.parts[0].colour, complex(MARGIN + 4, _LOWEST_NOTE)
    caption = "FIRST PART" if view.begun else "THIS MOVE" if view.preview else "LAST MOVE"
    canvas.text(at - 74j, caption, 22, MUTED)
    canvas.put(sprites.marble(colour, 30), at + 15 - 38j)
    canvas.text(at + 36 - 38j, name_of(colour, view.players), _NOTE, PAPER, _NOTE_ROOM - 100)
    canvas.text(at, told(move), _NOTE, PAPER, _NOTE_ROOM)


def _draw_key(canvas: Canvas, view: View) -> None:
    mark = MARK_SIGNS[view.rules.rule_set.mark]
    captures = any(part.captured is not None for each in view.choices for part in each.parts)
    rows = [
        (bool(view.position.marks), sprites.sign(mark, 32), _KEY[mark]),
        (view.star_locked, sprites.sign(Sign.LOCK, 32), _KEY[Sign.LOCK]),
        (captures, sprites.sights(16), "captures"),
    ]
    key = [(sign, words) for needed, sign, words in rows if needed]
    parts = (part for move in reversed(view.trails) for part in move.parts)
    if (victim := next((p.captured for p in parts if p.captured is not None), None)) is not None:
        key.append((sprites.captured(victim, 32), "sent back"))
    at = complex(WIDTH - MARGIN - 140, _LOWEST_NOTE)
    for sign, words in key[:_KEY_ROWS]:
        canvas.put(sign, at - 27)
        canvas.text(at, words, _NOTE, PAPER)
        at -= 40j
