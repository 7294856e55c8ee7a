"""The SQL for the daily puzzles. A day's five that are damaged count as not made."""

from contextlib import suppress
from datetime import date

from bot.people.daily import ZONES_APART, Go
from bot.people.dates import DAY
from bot.people.marks import marks_of
from bot.people.person import Person
from bot.store.formats import PUZZLES, DaysPuzzles, Unreadable
from bot.store.server_repository import ADD_SERVER
from bot.store.sql import Repository
from engine.review.daily import PUZZLES_A_DAY, DailyPuzzle

_PLAYED_HERE = "guild_id = ? AND name IS NOT NULL"
_FINISHED_HERE = (
    "FROM daily_players JOIN daily_goes USING (user_id, day)"
    f" WHERE {_PLAYED_HERE} AND length(picks) = {PUZZLES_A_DAY}"
)


class DailyRepository(Repository):
    async def puzzles(self, day: date, rules: str) -> tuple[DailyPuzzle, ...] | None:
        sql = "SELECT puzzles FROM daily_puzzles WHERE day = ? AND rules = ?"
        for text in await self._column(sql, day.toordinal(), rules):
            with suppress(Unreadable):
                return PUZZLES.load_cached(text).puzzles
        return None

    async def save_puzzles(self, day: date, rules: str, puzzles: tuple[DailyPuzzle, ...]) -> None:
        """Those that nobody can still be playing make way."""
        oldest = day - 2 * ZONES_APART
        for table in ("daily_puzzles", "daily_spent"):
            await self._rows(f"DELETE FROM {table} WHERE day < ?", oldest.toordinal())
        sql = "REPLACE INTO daily_puzzles VALUES (?, ?, ?)"
        await self._rows(sql, day.toordinal(), rules, PUZZLES.dump(DaysPuzzles(puzzles)))

    async def goes(self, user_id: int, today: date, most: int = -1) -> list[Go]:
        """Newest first, without those of a date that it cannot yet be anywhere."""
        rows = await self._rows(
            "SELECT day, rules, picks, marks FROM daily_goes WHERE user_id = ? AND day <= ?"
            " ORDER BY day DESC LIMIT ?",
            user_id,
            (today + ZONES_APART).toordinal(),
            most,
        )
        return [
            Go(date.fromordinal(day), rules, tuple(map(int, picks)), tuple(m == "1" for m in marks))
            for day, rules, picks, marks in rows
        ]

    async def save_go(self, person: Person, go: Go, guild_id: int) -> None:
        """Note where it was, so that it is deleted with their last server. 0 is no server."""
        await self._rows(
            "INSERT INTO daily_goes VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            " ON CONFLICT DO UPDATE SET picks = ?4, marks = ?5, direct = direct OR ?6",
            person.id,
            go.day.toordinal(),
            go.rules,
            "".join(map(str, go.picks)),
            "".join(str(int(mark)) for mark in go.marks),
            not guild_id,
        )
        if guild_id:
            await self._rows(ADD_SERVER, guild_id)
            name = person.name if go.picks else None
            sql = "REPLACE INTO daily_players VALUES (?, ?, ?, ?)"
            await self._rows(sql, guild_id, go.day.toordinal(), person.id, name)

    async def has_played_in(self, guild_id: int, user_id: int) -> bool:
        # The + keeps SQLite to the person's index, and off the whole server's rows.
        sql = f"SELECT 1 FROM daily_players WHERE user_id = ? AND +{_PLAYED_HERE} LIMIT 1"
        return bool(await self._value(sql, user_id, guild_id))

    async def last_played(self, guild_id: int) -> date | None:
        sql = f"SELECT day FROM daily_players WHERE {_PLAYED_HERE} ORDER BY day DESC LIMIT 1"
        day = await self._value(sql, guild_id)
        return day and date.fromordinal(day)

    async def days_finished(self, guild_id: int) -> set[date]:
        days = await self._column(f"SELECT DISTINCT day {_FINISHED_HERE}", guild_id)
        return set(map(date.fromordinal, days))

    async def scores(self, guild_id: int, day: date) -> dict[Person, int]:
        sql = f"SELECT user_id, name, marks {_FINISHED_HERE} AND day = ? ORDER BY name"
        rows = await self._rows(sql, guild_id, day.toordinal())
        return {Person(user_id, name): marks.count("1") for user_id, name, marks in rows}

    async def forget(self, user_id: int, mark: str, today: date) -> None:
        """Only the mark stays, and only for a go whose date it may still be somewhere."""
        await self._rows(
            "INSERT INTO daily_spent SELECT day, ? FROM daily_goes"
            " WHERE user_id = ? AND picks != '' AND day >= ?",
            mark,
            user_id,
            (today - DAY).toordinal(),
        )
        await self._rows("DELETE FROM daily_goes WHERE user_id = ?", user_id)

    async def last_spent(self, user_id: int, today: date) -> date | None:
        """The latest date, from today on, whose go they had and then deleted."""
        sql = "SELECT mark, day FROM daily_spent WHERE day BETWEEN ? AND ? ORDER BY day"
        days = dict(await self._rows(sql, today.toordinal(), (today + ZONES_APART).toordinal()))
        return max((date.fromordinal(days[mark]) for mark in marks_of(user_id, days)), default=None)
