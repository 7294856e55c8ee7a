"""Where a game may be opened, and how many a person or a server may have."""

from collections.abc import Iterable
from contextlib import suppress

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.state import Place
from bot.store.formats import Unreadable
from bot.store.repositories import Repositories

GAMES_A_PERSON = 25
GAMES_A_SERVER = 200


async def require_room(store: Repositories, place: Place, people: Iterable[Person]) -> None:
    settings = await store.servers.settings(place.guild_id)
    settings.require_allowed(place.channel_id, place.parent_id)
    if len(await store.games.open_under(place.guild_id)) >= GAMES_A_SERVER:
        raise Refusal("server-full", most=GAMES_A_SERVER)
    await require_room_for(store, people)


async def require_room_for(store: Repositories, people: Iterable[Person]) -> None:
    for person in people:
        if len(await store.games.played_by(person.id)) >= GAMES_A_PERSON:
            raise Refusal("too-many-games", person=person, most=GAMES_A_PERSON)


async def require_no_other_seat(
    store: Repositories, league_id: int, game_id: int, person: Person
) -> None:
    """A substitute in a league may have no stake in another table of the round."""
    with suppress(Unreadable):  # which the league reports for itself
        league = await store.leagues.load(league_id)
        playing = await store.games.played_by(person.id)
        if league and league.season.sits_elsewhere(person.id, game_id, playing):
            raise Refusal("league-one-seat", person=person)
