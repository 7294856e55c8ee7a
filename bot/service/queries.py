"""What pages need to know of the store, besides one game's view and story."""

from typing import NamedTuple

from bot.people.person import Person
from bot.people.profile import Profile
from bot.people.standings import Standing
from bot.service.games import Games
from bot.session.state import Place

LEADERS_SHOWN = 10
RIVALS_SHOWN = 5


async def profile(games: Games, user_id: int) -> Profile:
    return await games.database.read.profiles.load(user_id)


async def open_game(games: Games, channel_id: int) -> int | None:
    return await games.database.read.games.open_in(channel_id)


async def latest_game(games: Games, channel_id: int) -> int | None:
    """The latest in a channel that has begun."""
    return await games.database.read.games.latest_in(channel_id)


async def place_of_game(games: Games, game_id: int, user_id: int) -> Place | None:
    """None unless the game has ever named this person."""
    return await games.database.read.games.place_for(game_id, user_id)


async def open_games_of_server(games: Games, guild_id: int) -> list[int]:
    return await games.database.read.games.open_under(guild_id, guild_id)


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
    place: int | None  # on the leaderboard, once they have a rating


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
    place = await standings.place_of(guild_id, own.rating) if own.rated_games else None
    return PlayerFigures(own, {rival: rivals[rival] for rival in ids if rival in rivals}, place)


async def leaders(games: Games, guild_id: int) -> dict[int, Standing]:
    return await games.database.read.standings.leaders(guild_id, LEADERS_SHOWN)


async def league_titles(games: Games, guild_id: int, user_id: int) -> list[tuple[str, Place]]:
    """The name and the channel of each league that they have won."""
    return await games.database.read.leagues.titles_of(guild_id, user_id)
