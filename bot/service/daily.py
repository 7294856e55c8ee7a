"""The daily puzzles: made once for everybody, and answered once by each person."""

import asyncio
import secrets
from datetime import date
from functools import partial

from bot.people.daily import Go
from bot.people.dates import DAY, date_in, moment_in
from bot.people.person import Person
from bot.refusal import Refusal
from bot.service.games import Games
from bot.service.reviews import Announce
from bot.service.worker import Worker
from bot.store.repositories import Repositories
from engine.review.daily import DailyPuzzle, five_for, for_puzzles
from engine.rules import Rules
from engine.rulesets import RULE_SETS

PLAYERS = 2  # the fewest marbles to read on a phone, and the clearest answers

_SECRET = "daily_secret"


class Daily:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._worker = Worker()  # its own, so that no puzzle waits behind a long replay
        self._making = asyncio.Lock()

    async def begin(self, user_id: int, zone: str | None, guild_id: int) -> Go:
        """Today's go. After a move to an earlier zone, that is still the latest that was begun."""
        async with self._games.uptime.transaction() as store:
            today = date_in(zone, self._games.now())
            latest = await store.daily.goes(user_id, today, most=1)
            if latest and latest[0].day >= today:
                return latest[0]
            if spent := await store.daily.last_spent(user_id, today):
                raise Refusal("daily-spent", when=moment_in(zone, spent + DAY))
            default = (await store.servers.settings(guild_id)).defaults.rule_set
            go = Go(today, for_puzzles(default).name)
            await store.daily.save_go(Person(user_id), go, guild_id)
        return go

    async def resume(self, user_id: int, zone: str | None, day: date) -> Go:
        return await self._open_go(self._games.database.read, user_id, zone, day)

    async def answer(
        self, person: Person, zone: str | None, guild_id: int, go: Go, pick: int, *, right: bool
    ) -> Go:
        """Answer this go's next puzzle. If it was answered meanwhile, that answer stands."""
        async with self._games.uptime.transaction() as store:
            if (stored := await self._open_go(store, person.id, zone, go.day)) != go:
                return stored
            await store.daily.save_go(person, go := go.answering(pick, right=right), guild_id)
        return go

    async def history(self, user_id: int, zone: str | None) -> tuple[list[Go], date]:
        """Their goes, newest first, and the date that it is for them."""
        today = date_in(zone, self._games.now())
        goes = await self._games.database.read.daily.goes(user_id, today)
        return goes, max([today, *(go.day for go in goes[:1])])

    async def has_played_in(self, guild_id: int, user_id: int) -> bool:
        return await self._games.database.read.daily.has_played_in(guild_id, user_id)

    async def puzzles(self, go: Go, announce: Announce) -> tuple[DailyPuzzle, ...]:
        """Those who come while a day's are being made wait for the same five."""
        stored = self._games.database.read.daily
        if kept := await stored.puzzles(go.day, go.rules):
            return kept
        await announce()
        async with self._making:
            return await stored.puzzles(go.day, go.rules) or await self._make(go.day, go.rules)

    async def _make(self, day: date, rules: str) -> tuple[DailyPuzzle, ...]:
        """Without the secret, `fasttrack daily` would print the answers."""
        async with self._games.uptime.transaction() as store:
            if (secret := await store.facts.load(_SECRET)) is None:
                await store.facts.save(_SECRET, secret := secrets.token_hex(32))
        table = Rules.seating(RULE_SETS[rules], PLAYERS)
        made = await self._worker.run(0, partial(five_for, table, day, secret.encode()))
        async with self._games.uptime.transaction() as store:
            await store.daily.save_puzzles(day, rules, made)
        return made

    async def _open_go(self, store: Repositories, user_id: int, zone: str | None, day: date) -> Go:
        """One that midnight has cut short can be finished the next day, until another is begun."""
        today = date_in(zone, self._games.now())
        latest = await store.daily.goes(user_id, today, most=1)
        if not latest or latest[0].day != day or day < today - DAY:
            raise Refusal("daily-over")
        return latest[0]
