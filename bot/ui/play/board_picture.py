"""What the picture of a table shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.session.draw_view import DrawView
from bot.session.picker import Answer, Question, ask, asked_at_once
from bot.session.seat import Agent, Computer, Seat
from bot.session.story import Story
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.page import ALT_LIMIT, Attachment
from bot.ui.play.lately import contest_of, last_chose, watched
from bot.ui.play.position_words import alt_text
from bot.ui.words import COMPUTERS, Words, clipped
from engine.board import Side, is_star
from engine.game import Phase
from engine.moves import Move, star_locked
from engine.places import leader, numbered
from engine.position import Position
from engine.record import Record
from render import Badge, Choice, Player, Shown, View, draw_board
from render.awards import Award, TurnEnd, chosen, earned
from render.beats import Beat
from render.final import compose_final, draw_final
from render.motion import draw_motion
from render.views import to_mercy


def picture(
    t: Words,
    view: View,
    choices: Sequence[str] = (),
    *,
    beats: Sequence[Beat] = (),
    contest: Sequence[Shown] = (),
    story: Story | None = None,
) -> Attachment:
    """It plays the `beats`, and its description tells the `story` to those who cannot see that."""
    view = replace(view, language=t.language)
    moving = partial(draw_motion, view, beats, contest) if beats else None
    return Attachment(
        "board.png", alt_text(t, view, choices, story), partial(draw_board, view), moving
    )


def board_picture(
    t: Words, view: GameView, story: Story, choices: Sequence[str] = ()
) -> Attachment:
    """It plays what has lately happened, and rests on the question."""
    beats, contest = watched(view, story)
    shown, lately = current_picture(t, view, story), story.since(last_chose(view))
    return picture(t, shown, choices, beats=beats, contest=contest, story=lately)


def final_picture(t: Words, view: EndedView, story: Story) -> Attachment:
    """The finish, and then the podium, the race and the awards. With no result, just the board."""
    if not (story.turns and view.result.places):
        return board_picture(t, view, story)
    beats, _ = watched(view, story)
    finish = replace(current_picture(t, view, story), language=t.language)
    view, record = view.as_placed(), record_of(view, story)
    shown = replace(current_picture(t, view, story), draw=None, language=t.language)
    turns = [TurnEnd(turn.colour, turn.position) for turn in story.turns]
    people = [seat.colour for seat in view.seats if seat.person]
    every = earned(view.rules, turns, story.luck, record.places)
    unshared = [each for each in every if not any(map(view.changed_hands, each.holder))]
    awards = chosen(unshared, people)
    alt, podium = _final_alt_text(t.at(view), record, awards), (shown, record, awards)
    moving = partial(draw_motion, finish, beats, podium=partial(compose_final, *podium))
    return Attachment("result.png", alt, partial(draw_final, *podium), moving if beats else None)


def record_of(view: GameView, story: Story) -> Record:
    if not isinstance(view, EndedView):
        return Record.of(view.rules, story.events)
    places, resigned = view.result.places, view.result.resigned_sides
    return Record.of(view.rules, story.events, view.cause.ending, places=places, resigned=resigned)


def players(view: GameView) -> tuple[Player, ...]:
    return tuple(map(player_in, view.seats))


def past_picture(view: GameView, position: Position, story: Story) -> View:
    """A position, with the story's last draw and nobody waited for."""
    last = story.turns[-1].plays[-1] if story.turns else None
    return View(
        rules=view.rules,
        position=position,
        players=players(view),
        draw=Shown(last.player, last.draw) if last else None,
        draw_is_spent=last is None or last.outcome is not None,
        contest=() if last else tuple(contest_of(story)),
        leader=leader(view.rules, position),
    )


def current_picture(t: Words, view: GameView, story: Story) -> View:
    shown = past_picture(view, view.position, story)
    if isinstance(view, EndedView):
        winner = view.result.winner
        banner = "" if winner else t("banner-ended", how=view.cause.ending)
        return replace(shown, winner=winner, banner=banner)
    assert isinstance(view, PlayingView)
    shown = replace(shown, to_mercy=to_mercy(view.rules, view.position, view.discards))
    if view.halted:
        return replace(shown, banner=t("banner-paused"))
    locked = star_locked(view.rules, view.position, view.playing)
    shown = replace(shown, waiting_for=view.waiting_for, task=_task(t, view), star_locked=locked)
    if view.draw is None:
        return shown
    return asking(t, shown, view.draw, ask(view.draw, view.picked, view.page))


def asking(t: Words, shown: View, drawn: DrawView, asked: Question) -> View:
    """A picture with the letters of one question."""
    if asked.begun is not None:
        # The lock is judged afresh for the second part, so it holds only if those are on stars.
        seconds = (answer.moves[0].parts[1].origin for answer in asked.answers)
        shown = replace(shown, star_locked=shown.star_locked and all(map(is_star, seconds)))
    return replace(
        shown,
        task=_step_task(t, drawn, asked, locked=shown.star_locked),
        choices=tuple(_choice(asked, answer) for answer in asked.answers),
        picked=asked.marble and asked.marble.origin,
        begun=asked.begun,
    )


def preview(view: GameView, drawn: DrawView, move: Move, task: str) -> View:
    """The position that a move would leave, and nothing that comes after it."""
    return View(
        rules=drawn.rules,
        position=move.after,
        players=players(view),
        waiting_for=(drawn.player,),
        task=task,
        draw=Shown(drawn.player, drawn.draw),
        trails=(move,),
    )


def _final_alt_text(t: Words, record: Record, awards: Sequence[Award]) -> str:
    def names(side: Side) -> list[str]:
        return [t.unformatted().name(colour) for colour in side]

    places = [
        t("alt-final-place", place=t("picture-place", place=place), names=names(side))
        for side, place in numbered(record.places).items()
    ]
    won = [
        t("alt-final-award", award=each.title(t), names=names(each.holder), why=each.reason(t))
        for each in awards
    ]
    return clipped(" ".join([t("alt-final"), *places, *won]), ALT_LIMIT)


def player_in(seat: Seat) -> Player:
    if isinstance(seat.holder, Computer):
        return Player(seat.colour, (COMPUTERS[seat.colour],), Badge.COMPUTER, seat.holder.level)
    assert seat.person is not None
    names = seat.person.name, seat.person.username
    if seat.stand_in in (Agent.AUTOPILOT, Agent.AWAY):
        return Player(seat.colour, names, Badge.AUTOPILOT)
    return Player(seat.colour, names, Badge.AWAY if seat.away else None)


def _task(t: Words, view: PlayingView) -> str:
    match view.phase:
        case Phase.THROW:
            return t("task-throw", count=len(view.waiting_for))
        case Phase.PLAY:
            return t("task-play", again=view.extra)
        case Phase.HELP:
            return t("picture-task-help")
        case Phase.MOVE:
            return t("picture-task-move")
    return t("task-flip" if view.rules.rule_set.cards else "task-roll", again=view.extra)


def _step_task(t: Words, drawn: DrawView, asked: Question, *, locked: bool) -> str:
    """On a phone the message's first line is far above the buttons, so the picture asks too."""
    if asked_at_once(drawn):
        back = all(move.parts and move.parts[0].backward for move in drawn.moves)
        if drawn.playing != drawn.player:
            return t("task-move-for", back=back, teammate=t.colour_name(drawn.playing))
        if locked and not back:
            return t("picture-task-move-from-star")
        return t("picture-task-move-back") if back else t("picture-task-move")
    if asked.marble is None:
        return t("task-pick-marble")
    if asked.begun is not None:
        return t("task-finish-split")
    return t("task-pick-swap" if any(move.is_swap for move in drawn.moves) else "task-pick-how-far")


def _choice(asked: Question, answer: Answer) -> Choice:
    """Only what this step asks about is drawn, even if the rest of the move follows from it."""
    parts = answer.moves[0].parts
    if asked.marble is None and not answer.final:
        return Choice(answer.letter, marble=parts[0].origin)
    return Choice(answer.letter, parts[:1] if asked.begun is None else parts[1:])
