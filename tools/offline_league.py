"""A league on the offline table: the whole bot below Discord, running a season."""

import asyncio
from datetime import timedelta
from itertools import count

from bot.league import commands
from bot.league.season import Plan
from bot.league.state import League
from bot.people.person import Person
from bot.service.uptime import BEAT
from tools.offline_table import GUILD, Table

CHANNEL = 10**6  # clear of the ids that messages take, and their threads with them
ORGANISER = Person(10**17 + 999, "Olga")


def entrant(number: int) -> Person:
    return Person(10**17 + 1000 + number, f"Player {number}")


class LeagueTable(Table):
    league: League

    async def sign_up(self, plan: Plan, people: int) -> None:
        self.league = await self.runtime.leagues.open(GUILD, CHANNEL, plan, ORGANISER)
        for number in range(people):
            await self.command(commands.Join(entrant(number)))

    async def start_league(self, plan: Plan, people: int) -> None:
        await self.sign_up(plan, people)
        await self.command(commands.Start(ORGANISER, moderator=False))

    async def command(self, command: commands.Command) -> None:
        await self.runtime.leagues.run(self.league.id, command)
        await self.run()

    @property
    def under_way(self) -> list[int]:
        return list(self.league.season.games_under_way())

    async def finish_game(self, game_id: int) -> None:
        await self.turn_to(game_id)
        await self.play_until(lambda: self.over)

    async def run(self) -> None:
        """Do all that is due, for every game and for the league, until nothing is."""
        runtime, read = self.runtime, self.games.database.read
        queues = (
            (runtime.runner.tasks, read.games.soonest),
            (runtime.league_tasks, read.leagues.soonest),
            (runtime.outbox.tasks, read.outbox.soonest),
        )
        for passes in count():
            assert passes < 1000, "something is for ever due"
            started = [
                tasks.start(key)
                for tasks, soonest in queues
                for key, at in await soonest(200)
                if at <= self.now
            ]
            if not started:
                break
            await asyncio.gather(*started)
        self.league = await runtime.leagues.load(self.league.id)
        if hasattr(self, "session"):
            await self.turn_to(self.session.id)

    async def wait(self, span: timedelta) -> None:
        """Let time pass with the bot up."""
        end, read = self.now + span, self.games.database.read
        while self.now < end:
            queues = read.games, read.leagues, read.outbox
            due = min([end, *[at for queue in queues for _, at in await queue.soonest(1)]])
            while self.now < due:
                self.now = min(due, self.now + BEAT)
                self.games.uptime.beat()
            await self.run()
