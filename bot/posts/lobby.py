"""The lobby's message, and the private pages behind its Options button."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bot.posts.post import Button, PeopleMenu, Post, Row, Style, Verb, in_rows, lit, order
from bot.posts.tutorial import lesson_button
from bot.session.base import mention
from bot.session.lobby import OPTION_VALUES, hints_on, seating_of, why_unrated
from bot.session.options import PRESETS
from bot.session.state import Seat, Session, Stage
from bot.wording.length import usual_length
from bot.wording.names import (
    DISCS,
    HOUSE_NAMES,
    PACE_NAMES,
    RULE_SET_NAMES,
    clipped,
    clock_name,
    colour_name,
    counted,
    listed,
    options_summary,
    teams_name,
)
from engine import Level
from engine.internal import HOUSE_RULES, Ending

MOST_INVITED_AT_ONCE = 5

_NAMES: dict[str, Callable[[Any], str]] = {
    "rules": RULE_SET_NAMES.__getitem__,
    "pace": PACE_NAMES.__getitem__,
    "teams": teams_name,
    **HOUSE_NAMES,
    "hints": lambda on: "Hints" if on else "No hints",
    "clock_hours": clock_name,
    "several_seats": lambda on: "Several seats each" if on else "One seat each",
}
_PAGES = {
    "main": ("rules", "pace", "teams"),
    "house": tuple(rule.key for rule in HOUSE_RULES),
    "clock": ("clock_hours", "hints"),
    "seats": ("several_seats",),
}
_PAGE_NAMES = {"seats": "Colours and seats", "house": "House rules", "clock": "Clock and hints"}
_LEADS = {
    "main": "**Live** is for one sitting. **Over days** pings each player only for a real choice.",
    "house": "Spare arms make the lap longer. Fewer marbles for each colour make a shorter game. "
    "The centre is a short cut from any star. "
    "A head start puts one marble of each colour on its start.",
    "clock": "How long each choice may take when playing over days, before the computer makes it. "
    "A hint privately shows the hard computer's move, so a game with hints is not rated.",
    "seats": "Pick a seat to change its colour or level, or to remove it. Teammates sit apart.",
}


def lobby_post(session: Session) -> Post:
    if session.stage is Stage.ENDED:
        why = "closed unused" if session.ended is Ending.EXPIRED else "was closed"
        text = f"This Fast Track lobby {why}. Open another with `/fasttrack new`."
        return Post(f"{text}\n-# Its seed: `{session.proof.seed}`")
    lines = [f"-# {options_summary(session.options, len(session.seats))}", *_seat_lines(session)]
    if session.stage is Stage.STARTING:
        return Post(
            "\n".join([f"## Fast Track game {session.id} begins", *lines, *_small_print(session)])
        )
    if guests := [user for user in session.invited if user not in session.people]:
        lines.append(f"{listed(map(mention, guests))}: you are invited to play. Press **Join**.")
    do = partial(order, session.id)
    ready = session.options.fewest_seats <= len(session.seats)
    rows = [
        [
            Button("Join", do(Verb.JOIN), Style.MAIN),
            Button("Leave", do(Verb.LEAVE)),
            Button("Add computer", do(Verb.ADD_COMPUTER)),
        ],
        [Button("Options", do(Verb.OPTIONS, "main")), Button("Start", do(Verb.START), lit(ready))],
    ]
    pings = [ping.user_id for ping in session.board.released]
    lines += [_prospect(session), _length(session), *_small_print(session)]
    text = "\n".join(["## Fast Track: who's playing?", *lines])
    return Post(text, rows, pings=pings)


def options_page(session: Session, page: str, user_id: int, *, moderator: bool) -> Post:
    do = partial(order, session.id)
    summary = f"**{options_summary(session.options, len(session.seats))}**"
    close = Button("Close the lobby", do(Verb.CLOSE), Style.RISKY)
    tutorial = lesson_button("Tutorial", 0)
    invite = PeopleMenu("Invite people by name", do(Verb.INVITE), MOST_INVITED_AT_ONCE)
    if user_id != session.creator:
        text = f"{summary}\nOnly {mention(session.creator)}, who runs this lobby, can change these."
        rules = Button("Rules", do(Verb.RULES, session.options.rules, "rules"))
        return Post(
            text, [[tutorial, rules, *[close] * moderator], *[invite] * (user_id in session.people)]
        )
    page = page if page in _PAGES else "main"
    rows = [row for name in _PAGES[page] for row in _option_rows(session, page, name)]
    lines = [summary, _LEADS[page]]
    if page == "main":
        others = [Button(name, do(Verb.OPTIONS, key)) for key, name in _PAGE_NAMES.items()]
        rows += [[_quick_button(session), *others, tutorial], invite]
        return Post("\n".join(lines), rows)
    foot = [Button("Back", do(Verb.OPTIONS, "main"))]
    if page == "seats":
        lines += _seat_lines(session)
        seats = (
            Button(
                f"{DISCS[colour]} {_seat_label(seat)}", do(Verb.SEAT, index, seating_of(session))
            )
            for index, (colour, seat) in enumerate(session.by_colour.items())
        )
        rows = [*in_rows(seats, 3), *rows]
        foot.append(close)
    return Post("\n".join(lines), [*rows, foot])


def seat_page(session: Session, index: int) -> Post:
    do, stamp = partial(order, session.id), seating_of(session)
    colours = list(session.by_colour)
    seat = session.seats[index]
    swaps = (
        Button(f"Play {colour_name(colour)}", do(Verb.SWAP_SEATS, index, other, stamp))
        for other, colour in enumerate(colours)
        if other != index
    )
    rows = in_rows(swaps)
    if seat.person is None:
        levels = [
            Button(level.title(), do(Verb.LEVEL, index, level, stamp), lit(level is seat.level))
            for level in Level
        ]
        rows.append(levels)
    remove = Button("Remove", do(Verb.KICK, index, stamp), Style.RISKY)
    text = f"{list(_seat_lines(session))[index]}\nTaking another colour swaps the two seats."
    return Post(text, [*rows, [Button("Back", do(Verb.OPTIONS, "seats")), remove]])


def second_seat_offer(session: Session, user_id: int) -> Post:
    if user_id != session.creator:
        creator = mention(session.creator)
        return Post(f"You have a seat already. {creator} can allow several under **Options**.")
    again = Button("Take another seat", order(session.id, Verb.JOIN_AGAIN))
    return Post("You have a seat already. Do you want to play a second colour too?", [[again]])


def _option_rows(session: Session, page: str, name: str) -> list[Row]:
    chosen = hints_on(session) if name == "hints" else getattr(session.options, name)
    if house := next((rule for rule in HOUSE_RULES if rule.key == name), None):
        if not house.applies(session.options.rule_set):
            return []
        chosen = getattr(session.options.rules_for(len(session.seats)), name)
    buttons = [
        Button(_NAMES[name](v), order(session.id, Verb.SET, page, name, v), lit(v == chosen))
        for v in OPTION_VALUES[name]
    ]
    return in_rows(buttons, 3) if len(buttons) > 5 else [buttons]


def _quick_button(session: Session) -> Button:
    quick = all(getattr(session.options, key) == value for key, value in PRESETS["quick"].items())
    return Button(
        "Quick", order(session.id, Verb.PRESET, "standard" if quick else "quick"), lit(quick)
    )


def _seat_lines(session: Session) -> Iterator[str]:
    teams = len(session.options.teams.sizes)
    for index, (colour, seat) in enumerate(session.by_colour.items()):
        who = seat.person.mention if seat.person else f"Computer ({seat.level})"
        yield f"{colour_name(colour)}: {who}" + (f" · team {index % teams + 1}" if teams else "")


def _seat_label(seat: Seat) -> str:
    return clipped(seat.person.name, 20) if seat.person else "Computer"


def _small_print(session: Session) -> Iterator[str]:
    unrated = why_unrated(session)
    yield f"-# Not rated: {unrated}." if unrated else "-# Rated, with hints off."
    yield f"-# Fair draws: the seed's hash is `{session.proof.seed_hash}`"


def _length(session: Session) -> str:
    rules = session.options.rules_for(len(session.seats))
    seats = len(rules.colours)
    people = seats - sum(seat.person is None for seat in session.seats)
    return f"-# {usual_length(rules, people)}"


def _prospect(session: Session) -> str:
    options, seats = session.options, len(session.seats)
    if seats < options.fewest_seats:
        more = counted(options.fewest_seats - seats, "more player")
        return f"It needs {more}. Press **Join**, or **Add computer**."
    if seats > options.most_seats:
        return f"These teams seat only {options.most_seats}."
    room = f"There is room for {options.most_seats - seats} more. " * (seats < options.most_seats)
    return f"{room}{mention(session.creator)} presses **Start** when all are in."
