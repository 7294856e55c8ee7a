"""All that a screen or a courier can ask for, in one place."""

from bot.service.daily import Daily
from bot.service.deletions import Deletions
from bot.service.games import Games
from bot.service.leagues import Leagues
from bot.service.profiles import Profiles
from bot.service.reviews import Reviews
from bot.service.servers import Servers
from bot.service.worker import Worker


class Services:
    def __init__(self, games: Games) -> None:
        self.games = games
        self.leagues = Leagues(games)
        self.profiles = Profiles(games)
        self.deletions = Deletions(games)
        self.servers = Servers(games, self.leagues)
        self.worker = Worker()
        self.reviews = Reviews(games, self.worker)
        self.daily = Daily(games)
