"""What pages need to know of the store, besides one game's view and story."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.people.person import Person
from bot.people.profile import Profile
from bot.people.standings import Standing
from bot.refusal import Refusal
from bot.service.games import Games
from bot.service.sight import Sight, may_see
from bot.session.state import Lobby, Place
from bot.session.table_view import LobbyView
from bot.store.game_repository import GamePlace

LEADERS_SHOWN = 10
RIVALS_SHOWN = 5


async def profile(games: Games, user_id: int) -> Profile:
    return await games.database.read.profiles.load(user_id)


async def open_game(games: Games, channel_id: int) -> int | None:
    return await games.database.read.games.open_in(channel_id)


async def latest_game(games: Games, channel_id: int) -> int | None:
    """The latest in a channel that has begun."""
    return await games.database.read.games.latest_in(channel_id)


async def place_of_game(
    games: Games, game_id: int, user_id: int, guild_id: int
) -> GamePlace | None:
    """None unless the game has ever named this person, or is an open lobby of this server."""
    return await games.database.read.games.place_for(game_id, user_id, guild_id)


async def lobbies_to_join(
    games: Games, guild_id: int, user_id: int, sight: Sight
) -> AsyncIterator[LobbyView]:
    """The server's lobbies that this person can see and could join, the latest first."""
    for game_id in await games.database.read.games.lobbies_in(guild_id):
        try:
            loaded = await games.load(game_id)
            lobby, view = loaded.session.stage, loaded.view()
        except Refusal:  # it is damaged
            continue
        if not (isinstance(lobby, Lobby) and isinstance(view, LobbyView)) or view.stop:
            continue
        closed_to_them = lobby.seats_person(user_id) or lobby.has_kicked(user_id)
        if not (lobby.full or closed_to_them) and await may_see(sight, view.place):
            yield view


async def open_games_of_server(games: Games, guild_id: int) -> list[int]:
    return await games.database.read.games.open_under(guild_id)


async def games_played_by(games: Games, user_id: int) -> list[int]:
    """The open games in which they have a seat."""
    return await games.database.read.games.played_by(user_id)


async def games_concerning(games: Games, user_id: int) -> list[int]:
    """The games in which they have a seat, or that have news for them."""
    return await games.database.read.games.concerning(user_id)


async def count_finished_games(games: Games, user_id: int) -> int:
    return await games.database.read.games.count_finished_by(user_id)


async def finished_games(games: Games, user_id: int, start: int, most: int) -> list[int]:
    return await games.database.read.games.finished_by(user_id, start, most)


class PlayerFigures(NamedTuple):
    own: Standing
    rivals: dict[int, Standing]  # the reader first, and then those whom they have met most
    place: int | None  # on the leaderboard, once they have a win there


async def player_figures(
    games: Games, guild_id: int, user_id: int, reader_id: int
) -> PlayerFigures | None:
    """None if they have finished no game in this server."""
    standings = games.database.read.standings
    if (own := (await standings.of(guild_id, [user_id])).get(user_id)) is None:
        return None
    known = (rival for rival in own.met if not Person(rival).forgotten)
    ids = sorted(known, key=lambda rival: (rival != reader_id, -own.met[rival]))[:RIVALS_SHOWN]
    rivals = await standings.of(guild_id, ids)
    place = await standings.place_of(guild_id, own.contests_won) if own.contests_won else None
    return PlayerFigures(own, {rival: rivals[rival] for rival in ids if rival in rivals}, place)


async def leaders(games: Games, guild_id: int) -> dict[int, Standing]:
    return await games.database.read.standings.leaders(guild_id, LEADERS_SHOWN)


async def league_titles(games: Games, guild_id: int, user_id: int) -> list[tuple[str, Place]]:
    """The name and the channel of each league that they have won."""
    return await games.database.read.leagues.titles_of(guild_id, user_id)
