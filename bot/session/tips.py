"""Rules that surprise, each explained to a person the first time that they meet it."""

from collections.abc import Iterator

from bot.session.state import Happening, Session
from engine import Action, Game, PlayCard, TakeDraw
from engine.internal import Mark, Move, star_locked


def give_tips(session: Session, before: Game, action: Action) -> None:
    """Call this just after an action."""
    seat = session.by_colour[action.colour]
    if seat.person is None or session.stand_in(seat):
        return
    profile = session.profiles[seat.person.id]
    for tip in _surprises(before, action, session.game):
        if tip not in profile.tips_seen:
            profile.tips_seen = [*profile.tips_seen, tip]
            session.note(action.colour, tip)


def _surprises(before: Game, action: Action, game: Game) -> Iterator[Happening]:
    # What else a hand could have done is secret, so only the move that was made counts there.
    moves: tuple[Move, ...]
    if isinstance(action, PlayCard):
        playing, moves, position = action.playing, (action.move,), before.position
    elif isinstance(action, TakeDraw):
        playing, moves, position = game.playing, game.moves, game.position
    else:
        return
    rules = game.rules
    if rules.rule_set.mark is Mark.OPTION and position.marks_of(action.colour) - game.gained:
        yield Happening.TIP_OPTION
    if star_locked(rules, position, playing):
        yield Happening.TIP_STAR_LOCK
    if moves[0].forced_back:
        yield Happening.TIP_FORCED_BACK
    if any(part.captured in rules.side_of(playing) for move in moves for part in move.parts):
        yield Happening.TIP_OWN_CAPTURE
