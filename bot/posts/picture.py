"""What the picture of a session shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.posts.choices import question
from bot.posts.post import Attachment
from bot.session.picker import Pick, Question, asked_at_once
from bot.session.state import Agent, Session
from bot.session.story import Story, Turn
from bot.wording.position import alt_text
from engine import Game
from engine.internal import Ending, Move, Phase, is_star, star_locked
from render import draw_board
from render.view import Badge, Choice, Player, Shown, View

MOST_TURNS_TRACED = 12

_BANNERS = {Ending.ABORTED: "Aborted", Ending.EXPIRED: "Closed"}


def picture(view: View, choices: Sequence[str] = ()) -> Attachment:
    return Attachment("board.png", alt_text(view, choices), partial(draw_board, view))


def players(session: Session) -> tuple[Player, ...]:
    shown = []
    for colour, seat in session.by_colour.items():
        if seat.person is None:
            shown.append(Player(colour, badge=Badge.COMPUTER))
        else:
            badge = Badge.AWAY if session.away(seat) else None
            badge = Badge.AUTOPILOT if session.stand_in(seat) is Agent.AUTOPILOT else badge
            shown.append(Player(colour, (seat.person.name, seat.person.username), badge))
    return tuple(shown)


def past_view(session: Session, game: Game, story: Story) -> View:
    """A position, with the story that led to it and nobody waited for."""
    turns = story.turns[-MOST_TURNS_TRACED:]
    opening = story.contest[-1].shown if story.contest and not turns else ()
    return View(
        rules=game.rules,
        position=game.position,
        players=players(session),
        draw=_latest_draw(turns),
        draw_is_spent=game.draw is None,
        contest=tuple(Shown(colour, what) for colour, what in opening),
        trails=tuple(moved.move for turn in turns for moved in turn.moved),
        winner=game.winner,
    )


def board_view(session: Session, story: Story) -> View:
    game = session.game
    view = past_view(session, game, story)
    if session.claimed_by is not None:
        return replace(view, winner=game.rules.side_of(session.claimed_by))
    if session.ended is not None:
        return replace(view, banner=_BANNERS.get(session.ended, ""))
    if session.halted:
        return replace(view, banner="Paused")
    view = replace(
        view,
        waiting_for=game.waiting_for,
        task=_task(game),
        star_locked=star_locked(game.rules, game.position, game.playing),
    )
    asked = question(session)
    return view if asked is None else asking(view, game, asked)


def asking(view: View, game: Game, asked: Question) -> View:
    """A view with the letters of one question."""
    if asked.begun is not None:
        # The lock is judged afresh for the second part, so it holds only if those are on stars.
        seconds = (pick.moves[0].parts[1].origin for pick in asked.picks)
        view = replace(view, star_locked=view.star_locked and all(map(is_star, seconds)))
    return replace(
        view,
        task=_step_task(game, asked) or _task(game),
        choices=tuple(_choice(asked, pick) for pick in asked.picks),
        picked=asked.marble and asked.marble.origin,
        begun=asked.begun,
    )


def preview(session: Session, game: Game, move: Move) -> View:
    """The position that a move would leave, and nothing that comes after it."""
    assert game.draw is not None
    return View(
        rules=game.rules,
        position=move.after,
        players=players(session),
        waiting_for=(game.turn,),
        task="to confirm",
        draw=Shown(game.turn, game.draw),
        trails=(move,),
        preview=True,
    )


def _latest_draw(turns: Sequence[Turn]) -> Shown | None:
    return Shown(turns[-1].colour, turns[-1].plays[-1].draw) if turns else None


def _task(game: Game) -> str:
    match game.phase:
        case Phase.THROW:
            return "to throw"
        case Phase.PLAY:
            return "to play" + " again" * game.extra
        case Phase.HELP:
            return "to help"
        case Phase.MOVE:
            back = all(move.parts and move.parts[0].backward for move in game.moves)
            return (
                "to move"
                + " back" * back
                + f" for {game.playing.word}" * (game.playing != game.turn)
            )
        case _:
            return ("to flip" if game.rules.rule_set.cards else "to roll") + " again" * game.extra


def _step_task(game: Game, asked: Question) -> str:
    """On a phone the message's first line is far above the buttons, so the picture asks too."""
    if asked_at_once(game):
        return ""
    if asked.marble is None:
        return "to pick a marble"
    if asked.begun is not None:
        return "to finish the split"
    return "to pick a swap" if any(move.is_swap for move in game.moves) else "to pick how far"


def _choice(asked: Question, pick: Pick) -> Choice:
    parts = pick.moves[0].parts
    if pick.final:
        return Choice(pick.letter, parts if asked.begun is None else parts[1:])
    if asked.marble is None:
        return Choice(pick.letter, marble=parts[0].origin)
    return Choice(pick.letter, parts[:1])
