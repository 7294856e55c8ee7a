"""Events in words. `SeatOffered` is the message `notice-seat-offered`, given its fields."""

import re
from collections.abc import Sequence
from itertools import chain

from bot.people.person import Person
from bot.session import table_events as e
from bot.session.game_result import placing
from bot.session.table_events import Notice, TableEvent
from bot.session.table_view import GameView, PlayingView, TableView
from bot.ui.room import Room
from bot.ui.words import Words
from engine.board import Colour

PING_LINES, PING_LENGTH = 5, 400  # of a ping that has no board

# In these a seat changes hands, so it goes by its colour.
_OF_A_SEAT = (e.SeatOffered, e.OfferNotTaken, e.AllowanceSpent, e.Substituted, e.Replaced)


def event_name(event: TableEvent) -> str:
    return re.sub(r"\B(?=[A-Z])", "-", type(event).__name__).lower()


def event_values(
    t: Words, event: TableEvent, holder: Person | None, reader: int | None = None
) -> dict[str, object]:
    """A field that is a person, such as `to`, also gives `to_is_you`."""
    values: dict[str, object] = {}
    for name, value in vars(event).items():
        if isinstance(value, Colour):
            changes_hands = isinstance(event, _OF_A_SEAT)
            values[name] = t.colour(value) if changes_hands else t.player(value, holder)
        elif value is not None:
            values[name] = value
        if isinstance(value, Person):
            values[f"{name}_is_you"] = value.id == reader
    return values


def news(t: Words, view: TableView, notice: Notice) -> str:
    """A notice for its own reader, as a direct message or their list of games has it."""
    t = t.at(view) if isinstance(view, GameView) else t
    values = event_values(t, notice.event, notice.holder, notice.user_id)
    if isinstance(notice.event, e.NoChoiceLately) and isinstance(view, PlayingView):
        values |= _standing(t, view, notice.user_id)
    return t(f"notice-{event_name(notice.event)}", game=view.id, **values)


def addressed(
    t: Words, view: TableView, notices: Sequence[Notice], room: Room | None = None
) -> list[str]:
    """A line for each piece of news, which begins by mentioning those whom it is for.

    Those whose news does not fit are told where it is.
    """
    room = room or Room(PING_LENGTH, PING_LINES)
    by_text: dict[str, list[Notice]] = {}
    for notice in notices:
        by_text.setdefault(news(t, view, notice), []).append(notice)
    groups = list(by_text.values())
    lines = [calling(t, group, text) for text, group in by_text.items()]
    for kept in reversed(range(len(groups))):
        if room.holds(lines):
            break
        rest = list(chain.from_iterable(groups[kept:]))
        lines[kept:] = [calling(t, rest, t("ping-more-news"))]
    return lines


def calling(t: Words, notices: Sequence[Notice], text: str) -> str:
    return t("ping", people=readers(notices), news=text) if notices else text


def readers(notices: Sequence[Notice]) -> list[Person]:
    return list(map(Person, dict.fromkeys(notice.user_id for notice in notices)))


def _standing(t: Words, view: PlayingView, user_id: int) -> dict[str, object]:
    return {
        "place": placing(view.places, view.colours_of(user_id)[0]).place,
        "sides": len(view.rules.sides),
        "awaited": list(dict.fromkeys(map(t.name, view.waiting_for))),
    }
