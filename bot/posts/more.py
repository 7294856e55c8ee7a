"""The private pages behind the board's More button."""

from functools import partial

from bot.posts.post import Button, PeopleMenu, Post, Row, Style, Verb, in_rows, lit, order
from bot.session import seats, table
from bot.session.base import Person, Refusal, mention
from bot.session.options import Pace
from bot.session.state import Motion, Session
from bot.wording.names import colour_name, listed, options_summary
from engine import Colour


def more_page(session: Session, person: Person, *, moderator: bool) -> Post:
    do = partial(order, session.id)
    lines = [
        f"**Game {session.id}** · {options_summary(session.options, len(session.seats))}"
        + " · Rated" * session.rated
    ]
    rows: list[Row] = []
    if session.ended is None:
        if person.id in session.people:
            rows += _player_rows(session, person)
        if moderator:
            lines.append("As a moderator you can also replace a player, or abort the game alone.")
            rows.append(
                [
                    Button("Replace a player", do(Verb.CHOOSE_SEAT, "", "moderator")),
                    Button("Abort now", do(Verb.ASK, Verb.ABORT_NOW), Style.RISKY),
                ]
            )
    rules = Button("Rules", do(Verb.RULES, session.options.rules, "rules"))
    return Post(
        "\n".join(lines),
        [
            *rows,
            [
                rules,
                Button("Fair draws", do(Verb.FAIR)),
                Button("Export the record", do(Verb.EXPORT)),
            ],
        ],
    )


def _player_rows(session: Session, person: Person) -> list[Row]:
    do = partial(order, session.id)
    absent = person.id not in session.attending
    running = [
        Button("Pause", do(Verb.PAUSE))
        if session.paused_by is None
        else Button("Resume", do(Verb.RESUME)),
        Button("Play over days", do(Verb.PACE, Pace.DAYS))
        if session.live
        else Button("Play live", do(Verb.PACE, Pace.LIVE)),
    ]
    seat = [
        Button("I'm back", do(Verb.COME_BACK))
        if absent
        else Button("Autopilot", do(Verb.AUTOPILOT)),
        Button("Offer a seat", do(Verb.CHOOSE_SEAT, "", "player")),
    ]
    if any(offer.by == person.id for offer in session.offers):
        seat.append(Button("Withdraw the offer", do(Verb.DROP_OFFER)))
    obvious = all(session.by_colour[c].obvious for c in session.colours_of(person.id))
    speed = [
        Button(
            f"Obvious moves: {'made' if obvious else 'asked'}",
            do(Verb.OBVIOUS, int(not obvious)),
            lit(obvious),
        ),
        Button("Speed up", do(Verb.ASK, Verb.SPEED_UP)),
    ]
    if Motion.SPEED_UP in session.votes:
        speed.append(Button("Don't speed up", do(Verb.REFUSE, Motion.SPEED_UP)))
    leaving = [
        Button("Resign", do(Verb.ASK, Verb.RESIGN), Style.RISKY),
        Button("Abort", do(Verb.ASK, Verb.ABORT), Style.RISKY),
    ]
    if Motion.ABORT in session.votes:
        leaving.append(Button("Keep playing", do(Verb.REFUSE, Motion.ABORT), Style.GOOD))
    return [[*running, *seat], speed, leaving]


def are_you_sure(session: Session, person: Person, verb: Verb) -> Post:
    """A second press, for what cannot be undone or binds the others."""
    session.require_playing()

    def must_agree(motion: Motion) -> str:
        others = [mention(user) for user in table.holdouts(session, motion) if user != person.id]
        return f"{listed(others)} must agree too." if others else "It happens at once."

    if verb is Verb.RESIGN:
        alone = session.people == [person.id]
        then = "You are the last person, so the game ends." if alone else "A computer takes over."
        text, label = f"Resign? {then} You cannot undo this.", "Yes, resign"
    elif verb is Verb.ABORT:
        text, label = f"Abort the game, with no winner? {must_agree(Motion.ABORT)}", "Yes, abort"
    elif verb is Verb.ABORT_NOW:
        text, label = "Abort the game now, with no winner? You cannot undo this.", "Yes, abort"
    elif verb is Verb.SPEED_UP:
        text = "Have the computer make everybody's move whenever one is clearly best? "
        text, label = (
            f"{text}Close choices stay yours. {must_agree(Motion.SPEED_UP)}",
            "Yes, speed up",
        )
    else:
        raise Refusal("There is nothing to confirm.")
    alone = verb is Verb.ABORT_NOW or table.holdouts(session, Motion.ABORT) in ([], [person.id])
    voters = session.votes[Motion.ABORT].voters if Motion.ABORT in session.votes else []
    by = [person.id, *(voters if verb is Verb.ABORT else [])]
    if verb in (Verb.ABORT, Verb.ABORT_NOW) and alone and table.abort_concedes(session, by):
        text += " The game is rated and an opponent has not agreed, so it counts as your loss."
    yes = Button(
        label, order(session.id, verb), Style.GOOD if verb is Verb.SPEED_UP else Style.RISKY
    )
    return Post(text, [[yes, Button("Back", order(session.id, Verb.MORE))]])


def seat_chooser(
    session: Session, person: Person, colour: Colour | None, *, moderator: bool
) -> Post:
    """Which seat, if there is a choice, and then to whom."""
    session.require_playing()
    do, role = partial(order, session.id), "moderator" if moderator else "player"
    back = Button("Back", do(Verb.MORE))
    colours = seats.offerable(session, person, moderator=moderator)
    if not colours:
        raise Refusal("You can offer your own seat, or one whose time has run out.")
    if colour is None or colour not in colours:
        if len(colours) > 1:
            picks = (Button(colour_name(c), do(Verb.CHOOSE_SEAT, c.letter, role)) for c in colours)
            return Post("Which seat?", [*in_rows(picks, 3), [back]])
        colour = colours[0]
    foot = [back]
    if moderator and session.by_colour[colour].person is not None:
        foot.append(Button("Give it to a computer", do(Verb.REPLACE, colour.letter), Style.RISKY))
    text = f"Who should take over {colour_name(colour)}? They are pinged once, and must accept."
    return Post(text, [PeopleMenu("Pick a substitute", do(Verb.OFFER, colour.letter)), foot])
