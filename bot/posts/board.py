"""The board's message, and the same in words alone."""

from collections.abc import Iterator
from functools import partial

from bot.posts.choices import action_buttons, choice_controls, laid_out, question, whole_actions
from bot.posts.hand import hand_colour, hand_in_words
from bot.posts.headline import headline, standing, waiting_note
from bot.posts.lookups import record_of
from bot.posts.picture import board_view, picture, players, preview
from bot.posts.post import TEXT_LIMIT, Attachment, Button, Post, Style, Verb, in_rows, order
from bot.session import rematch, seats, table
from bot.session.base import mention
from bot.session.hand import chosen_in
from bot.session.state import Session
from bot.session.story import Story
from bot.wording import log
from bot.wording.fairness import luck_lines
from bot.wording.moves import teller_of
from bot.wording.names import PACE_NAMES, RULE_SET_NAMES, draw_name, listed, sentence
from bot.wording.position import marble_lines, state_lines
from engine import MakeMove, PlayCard
from engine.internal import COLOURS, luck_of
from render import draw_race

_LIVE_REACH = 8  # actions for each seat and one more, which nearly always hold a whole round


def story_start(session: Session) -> int:
    """The earliest action that the board may tell of."""
    if session.ended is not None:
        return 0  # the chart needs the whole game
    reach = _LIVE_REACH * (len(session.seats) + 1)
    return session.number - reach if session.live else _last_acted(session)


def board_post(session: Session, story: Story) -> Post:
    recent = recent_part(session, story)
    choices = action_buttons(session)
    controls = [*choice_controls(session), *_table_buttons(session)]
    asked = question(session)
    rows = laid_out(choices, controls) if asked else [*in_rows(choices), *in_rows(controls)]
    lettered = [button.label for button in choices] if asked else []
    attachments = [picture(board_view(session, recent), lettered)]
    if session.ended is not None and story.turns:
        record = record_of(session, story)
        alt = "A chart of each side's progress, turn by turn, with the captures."
        attachments.append(
            Attachment("race.png", alt, partial(draw_race, record, players(session)))
        )
    pings = [ping.user_id for ping in session.board.released]
    return Post(_text(session, recent, list(_summing_up(session, story))), rows, attachments, pings)


def confirmation(session: Session, action: MakeMove | PlayCard, text: str) -> Post:
    game = chosen_in(session.game, action)
    assert game.draw is not None
    told = sentence(teller_of(game).move(action.move))
    back = Verb.HAND if isinstance(action, PlayCard) else Verb.DISMISS
    buttons = [
        Button("Confirm", order(session.id, Verb.CONFIRM, session.number, text), Style.GOOD),
        Button("Back", order(session.id, back)),
    ]
    words = f"**{draw_name(game.draw)}**: {told}. This is how the board would look."
    return Post(words, [buttons], [picture(preview(session, game, action.move))])


def board_in_words(session: Session, story: Story, user_id: int) -> list[str]:
    """Enough to play by, with a screen reader and `/fasttrack play`."""
    recent, rules = recent_part(session, story), session.game.rules
    view = board_view(session, recent)
    reader = next(iter(session.colours_of(user_id)), None)
    lines = [headline(session), *standing(session), *state_lines(view)]
    lines += ["**Lately**", *log.story_lines(rules, recent, [])[-len(rules.colours) :]]
    order_of_stars = ", ".join(colour.word for colour in COLOURS[: rules.arms])
    lines += [
        "**Marbles**",
        f"Clockwise the stars are {order_of_stars}, 14 steps apart. "
        "A colour's door is 7 past its star, and its start is 9 past.",
        *(
            marble_lines(view, c, rules.colours[0] if reader is None else reader)
            for c in rules.colours
        ),
    ]
    if rules.rule_set.hand_size and reader is not None and session.ended is None:
        colour = hand_colour(session, session.colours_of(user_id))
        lines.append(f"{colour.word}'s hand: {hand_in_words(session.game, colour)}.")
    if actions := whole_actions(session, user_id):
        lines += ["**Your choices**, with `/fasttrack play`", *(f"- {a.label}" for a in actions)]
    return lines


def progress_report(session: Session, story: Story, user_id: int) -> str:
    """The private answer to `/fasttrack play`: the player's turn, and what is wanted next."""
    own = session.colours_of(user_id)
    turn = next((turn for turn in reversed(story.turns) if turn.colour in own), None)
    told = [log.turn_line(session.game.rules, turn)] if turn else []
    return "\n".join([*log.fitted(told, TEXT_LIMIT // 2), headline(session)])


def _last_acted(session: Session) -> int:
    """The action number at which the reader who has been away longest last acted."""
    readers = {person.id for person in session.awaited.values()} or set(session.people)
    latest = (max(s.last_acted for s in session.seats if s.held_by(user)) for user in readers)
    return min(latest, default=0)


def recent_part(session: Session, story: Story) -> Story:
    """At live pace the last round; at days pace, all since the reader last acted."""
    if not session.live:
        return story.since(_last_acted(session))
    earlier = story.turns[: -len(session.seats)]
    return story.since(earlier[-1].number + 1 if earlier else 0)


def _summing_up(session: Session, story: Story) -> Iterator[str]:
    if session.ended is None:
        return
    if story.turns:
        yield "**Luck**"
        yield from luck_lines(session.options.rule_set, luck_of(session.game, story.events))
    if session.rematch_votes and rematch.on_offer(session):
        yield f"A rematch is waiting for {listed(map(mention, rematch.holdouts(session)))}."
    yield f"-# Fair draws: the seed was `{session.proof.seed}`"


def _text(session: Session, story: Story, summing_up: list[str]) -> str:
    options = session.options
    top = [headline(session), *standing(session)]
    if not session.live and session.awaited:
        own = [c for person in session.awaited.values() for c in session.colours_of(person.id)]
        top += list(log.highlights(story.turns, _last_acted(session), own))[:8]
    foot = f"-# {RULE_SET_NAMES[options.rules]} · {PACE_NAMES[options.pace]}{waiting_note(session)}"
    begins = story.turns[0].plays[0].number if story.turns and not story.contest else 0
    notes = [note for note in session.notes if note.number >= begins]
    lines = log.story_lines(session.game.rules, story, notes)
    # Discord counts an emoji as two characters in places, so some room is left spare.
    room = TEXT_LIMIT - 100 - len("\n".join([*top, *summing_up, foot]))
    return "\n".join([*top, *log.fitted(lines, room), *summing_up, foot])


def _table_buttons(session: Session) -> Iterator[Button]:
    do = partial(order, session.id)
    if session.ended is None:
        if session.paused_by is not None:
            yield Button("Resume", do(Verb.RESUME), Style.MAIN)
        if any(seat.autopilot or session.away(seat) for seat in session.seats):
            yield Button("I'm back", do(Verb.COME_BACK))
        if seats.skippable(session):
            yield Button("Let the computer play this turn", do(Verb.SKIP, session.number))
        if session.offers:
            yield Button("Accept the seat", do(Verb.ACCEPT), Style.GOOD)
            yield Button("Decline", do(Verb.DROP_OFFER))
        if table.claimants(session):
            yield Button("Claim the win", do(Verb.CLAIM), Style.GOOD)
    if rematch.on_offer(session):
        yield Button("Rematch", do(Verb.REMATCH), Style.MAIN)
    yield Button("History", do(Verb.HISTORY, "latest", ""))
    yield Button("More", do(Verb.MORE))
