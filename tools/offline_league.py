"""A league on the offline table: the whole bot below Discord, running a season."""

from bot.league import commands
from bot.league.season import Plan
from bot.people.person import Person
from bot.posting.league import LeagueView
from tools.offline_table import GUILD, OfflineTable

CHANNEL = 10**6  # clear of the ids that messages take, and their threads with them
ORGANISER = Person(10**17 + 999, "Olga")


def entrant(number: int) -> Person:
    return Person(10**17 + 1000 + number, f"Player {number}")


class OfflineLeague(OfflineTable):
    league: LeagueView

    async def sign_up(self, plan: Plan, people: int) -> None:
        self.league = await self.runtime.services.leagues.open(GUILD, CHANNEL, plan, ORGANISER)
        for number in range(people):
            await self.command(commands.JoinLeague(entrant(number)))

    async def start_league(self, plan: Plan, people: int) -> None:
        await self.sign_up(plan, people)
        await self.command(commands.StartLeague(ORGANISER, moderator=False))

    async def command(self, command: commands.LeagueCommand) -> None:
        await self.runtime.services.leagues.run(self.league.id, command)
        await self.run()

    @property
    def under_way(self) -> list[int]:
        return list(self.league.season.games_under_way())

    async def finish_game(self, game_id: int) -> None:
        await self.turn_to(game_id)
        await self.play_until(lambda: self.over)

    async def run(self) -> None:
        await super().run()
        if hasattr(self, "league"):
            self.league = await self.runtime.services.leagues.load(self.league.id)
