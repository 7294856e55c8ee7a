"""One game after another at the same table: who plays on, and the running score."""

from collections import Counter
from collections.abc import Iterable

from bot.people.person import Person
from bot.session.game_result import result_of
from bot.session.seat import Computer, Seat
from bot.session.state import Ended, LobbySeat, Score, Series, Session
from engine.rules import MIN_COLOURS


def next_seats(ended: Ended) -> list[LobbySeat]:
    """The seats as they ended, with those who resigned back in theirs. None in a league."""
    if not ended.options.policy.self_seated:
        return []
    rules, seats = ended.game.rules, []
    for seat in ended.seats:
        if person := _player_of(seat):
            team = rules.sides.index(rules.side_of(seat.colour)) if rules.has_teams else None
            seats.append(LobbySeat(person, seat.colour, team))
        elif isinstance(seat.holder, Computer) and ended.first_player(seat.colour) is None:
            seats.append(LobbySeat(seat.holder, seat.colour))
    return [seat for seat in seats if not (seat.person and seat.person.forgotten)]


def regulars(ended: Ended) -> list[LobbySeat]:
    """The next seats, without the accounts that made no move. None if under two people are left."""
    sat_down = {each.colour: each.number for each in ended.sittings if each.person}
    moved = {
        person.id
        for seat in ended.seats
        if (person := _player_of(seat)) and seat.last_acted > sat_down.get(seat.colour, 0)
    }
    seats = [s for s in next_seats(ended) if s.person is None or s.person.id in moved]
    return seats if enough_people(seats) else []


def enough_people(seats: Iterable[LobbySeat]) -> bool:
    """Whether a table may keep playing. Guests count."""
    return sum(seat.person is not None for seat in seats) >= MIN_COLOURS


def goes_on(ended: Ended) -> bool:
    """Whether the next game's lobby opens by itself."""
    return ended.options.keep_playing and ended.cause.played_out and bool(regulars(ended))


def scores_after(series: Series, ended: Ended) -> tuple[Score, ...]:
    """The running score with this game in it, most wins first."""
    result, began = result_of(ended), ended.first_players
    winners = [began[c] for c in result.winner or () if c in began and result.won(c)]
    won = set(map(_key, winners)) or ({None} if result.winner else set())
    playing = [began.get(seat.colour) for seat in ended.seats]
    # Whoever has left stays on it only if they have won, and this game's names are the latest.
    people = {_key(each.person): each.person for each in series.scores if each.wins}
    people |= {_key(person): person for person in playing}
    wins = Counter({_key(each.person): each.wins for each in series.scores}) + Counter(won)
    scores = (Score(person, wins[key]) for key, person in people.items())
    return tuple(sorted(scores, key=lambda each: (-each.wins, each.person is None)))


def series_after(session: Session) -> Series:
    assert isinstance(session.stage, Ended)
    scores = scores_after(session.series, session.stage)
    known = tuple(each for each in scores if not (each.person and each.person.forgotten))
    return Series(session.id, session.table_id, known)


def _player_of(seat: Seat) -> Person | None:
    return seat.resigned or seat.person


def _key(person: Person | None) -> tuple[int, str] | None:
    """A guest is known from one game to the next by their name."""
    return (person.id, person.name.casefold() if person.guest else "") if person else None
