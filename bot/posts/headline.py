"""The top of the board's message: who must do what, and how the table stands.

The first line is also the phone's notification, so it has to make sense alone.
"""

from collections.abc import Iterator

from bot.posts.choices import question
from bot.session import agenda, clock, play, table
from bot.session.base import mention
from bot.session.board import Reason
from bot.session.picker import Question, ask, asked_at_once
from bot.session.state import Session
from bot.wording.names import DISCS, colour_name, colour_words, draw_name, listed, relative
from engine import Colour, Game
from engine.internal import Ending, Phase, star_locked

_OPENERS = {Reason.TURN: "", Reason.NUDGE: "Still there? ", Reason.REMINDER: "Reminder: "}


def headline(session: Session) -> str:
    if session.ended is not None:
        return _result(session)
    if session.halted:
        return _halt(session)
    if not session.awaited:
        return f"{listed(map(colour_name, session.game.waiting_for))} is next: the computer plays."
    reasons = {ping.reason for ping in session.board.released}
    opener = next((text for reason, text in _OPENERS.items() if reason in reasons), "")
    who = listed(f"{DISCS[colour]} {person.mention}" for colour, person in session.awaited.items())
    if session.live:
        return f"{opener}{who}, {_demand(session)}"
    due = clock.deadline(session)
    when = f" Due {relative(due)}." if due else ""
    return f"{opener}{who}, Fast Track game {session.id} needs you: {_demand(session)}{when}"


def standing(session: Session) -> Iterator[str]:
    """Lines for whatever else is in force."""
    if session.ended is not None:
        return
    if question(session):
        yield from constraints(session.game)
    for colour, seat in session.by_colour.items():
        if away := session.away(seat):
            meanwhile = "the computer plays" if session.stand_in(seat) else "their clock is stopped"
            yield f"{colour_name(colour)} is away, back {relative(away.until)}: {meanwhile}."
        elif seat.autopilot:
            yield f"{colour_name(colour)} is on autopilot."
    if session.overdue:
        yield "A week has gone, so any player may offer this seat to a substitute under **More**."
    for offer in session.offers:
        seat_name = f"{colour_name(offer.colour)} in Fast Track game {session.id}"
        lapses = relative(offer.lapses_at)
        yield f"{offer.to.mention}, you are offered {seat_name}. The offer lapses {lapses}."
    for motion, vote in session.votes.items():
        askers = colour_words(session.colours_of(voter)[0] for voter in vote.voters)
        yield f"{askers} asked to {motion}. Agree or refuse under **More**."
    if claimants := table.claimants(session):
        left = colour_words(claimants)
        yield f"Every opposing person has resigned. {left} may claim the win, or play on."


def _demand(session: Session) -> str:
    game = session.game
    cards = game.rules.rule_set.cards
    if game.phase is Phase.THROW:
        return "throw for the first turn. Throws stay secret until all are in."
    if game.phase is Phase.HELP:
        return "your marbles are home, so your next card is for a teammate."
    if game.phase is Phase.PLAY:
        return f"play {'another' if game.extra else 'a'} card from **Your hand**."
    if game.draw is None:
        if game.extra:
            return "flip another card." if cards else "roll again."
        return "your turn: flip a card." if cards else "your turn: roll the dice."
    drew = f"you {'turned' if cards else 'rolled'} **{draw_name(game.draw)}**"
    helping = f" for {game.playing.word}" if game.playing != game.turn else ""
    return f"{drew}{helping}. {step_words(game, ask(game, session.picked))}"


def step_words(game: Game, asked: Question) -> str:
    swaps = any(move.is_swap for move in game.moves)
    splits = not swaps and any(len(move.parts) > 1 for move in game.moves)
    if asked_at_once(game):
        return "Choose a move."
    if asked.begun is not None:
        return "Which marble takes the rest?"
    if asked.marble is None:
        if splits:
            return "Move one marble 7, or split it between two. Which moves first?"
        return "Swap two marbles, or go forward 1. Which marble?" if swaps else "Which marble?"
    return "What does the ringed marble do?" if swaps else "How far does the ringed marble go?"


def constraints(game: Game) -> Iterator[str]:
    """Why a choice is narrower than its player might expect."""
    if game.moves[0].forced_back:
        whole = "a card's whole count" if game.rules.rule_set.cards else "the whole roll"
        yield f"No ordinary move is possible, so a marble must go back by {whole}."
    if game.rules.rule_set.hand_size and (game.moves[0].earned or not game.moves[0].parts):
        yield "No card can move, so discard one. The fifth discard in a row enters a marble."
    if star_locked(game.rules, game.position, game.playing):
        yield "Star lock: while you have a marble on a star, only such a marble may move."


def _halt(session: Session) -> str:
    name = f"Fast Track game {session.id}"
    closing = agenda.closes_at(session)
    if closing is None:
        assert session.paused_by is not None
        pauser = colour_name(session.colours_of(session.paused_by)[0])
        return f"⏸️ {pauser} paused {name}, and the clock is stopped. Any player can resume it."
    return (
        f"⏸️ {_called(session, Reason.WARNING)}{name} is paused, as everybody is away or on "
        f"autopilot. It closes {relative(closing)} unless somebody is back."
    )


def _result(session: Session) -> str:
    game, name = session.game, f"Fast Track game {session.id}"
    if session.claimed_by is not None:
        side = game.rules.side_of(session.claimed_by)
        result = f"🏆 {_winners(session, side)} claimed {name}: every opposing person had resigned."
    elif game.winner is not None:
        result = f"🏆 {_winners(session, game.winner)} won {name}!"
    elif session.ended is Ending.EXPIRED:
        result = f"{name} was closed, as nobody could play it for 30 days."
    else:
        result = f"{name} {'was aborted' if session.people else 'has ended: no people are left'}."
    if session.live or not session.people:
        return result
    return f"{result} Thanks for playing, {listed(map(mention, session.people))}."


def _winners(session: Session, side: tuple[Colour, ...]) -> str:
    people = (session.by_colour[colour].person for colour in side)
    return listed(
        f"{DISCS[colour]} {person.mention}" if person else f"{colour_name(colour)} (computer)"
        for colour, person in zip(side, people, strict=True)
    )


def _called(session: Session, reason: Reason) -> str:
    users = [ping.user_id for ping in session.board.released if ping.reason is reason]
    return f"{listed(map(mention, users))}: " if users else ""


def waiting_note(session: Session) -> str:
    """Says that a move is not final, for as long as that is so."""
    # With hands, it would tell the others that there was a choice.
    colour = None if session.game.rules.rule_set.hand_size else play.may_take_back(session)
    return "" if colour is None else f" · {colour.word} can take that back until the next draw"
