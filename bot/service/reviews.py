"""Reviews of finished games: made by the worker when first asked for, and kept."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.refusal import Refusal
from bot.service.games import Games, as_damage
from bot.service.worker import Worker
from bot.session.game_review import GameReview, SeatReview, Tallies, review_log
from bot.session.state import Ended
from bot.session.story import replay
from bot.store.formats import reading
from engine.game import Game
from engine.review.findings import Review, Tally

GAMES_IN_FIGURES = 20  # a person's latest, so that their figures cost the same however many

Announce = Callable[[], Awaitable[None]]  # tells somebody that they will have to wait


class Reviewed(NamedTuple):
    review: Review
    seat_reviews: list[SeatReview]


class Trend(NamedTuple):
    """One person's latest games."""

    reviewed: list[Tally]  # oldest first
    unreviewed: list[int]  # their ids, newest first


class Reviews:
    def __init__(self, games: Games, worker: Worker) -> None:
        self._games = games
        self._worker = worker
        self._making: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def of(self, game_id: int, asker: int, announce: Announce) -> Reviewed:
        """A whole table asks at once, so those who come while it is being made wait for it."""
        ended = await self._ended(game_id)
        stored = self._games.database.read.reviews
        if (kept := await stored.load(game_id)) is None:
            if (making := self._making.setdefault(game_id, asyncio.Lock())).locked():
                await announce()
            async with making:
                if (kept := await stored.load(game_id)) is None:
                    guild_id = (await self._games.load(game_id)).session.place.guild_id
                    with self._worker.place_for(guild_id, asker):
                        await announce()
                        kept = await self._make(game_id, guild_id, ended)
        return Reviewed(kept.review, kept.seat_reviews(ended))

    async def before(self, game_id: int, number: int) -> Game:
        """A finished game, as it stood before one of its actions."""
        rules = (await self._ended(game_id)).game.rules
        entries = await self._games.database.read.log.entries(game_id, rules, number, number)
        with as_damage(game_id), reading("the log"):
            return [before for before, _, _ in replay(rules, entries)][-1]

    async def trend(self, guild_id: int, user_id: int) -> Trend:
        latest = await self._games.database.read.reviews.latest(guild_id, user_id, GAMES_IN_FIGURES)
        trend = Trend([], [game_id for game_id, tallies in latest.items() if tallies is None])
        for game_id, tallies in reversed(latest.items()):
            if tallies is None:
                continue
            with suppress(Refusal):  # a damaged game is left out
                began, seats = (await self._ended(game_id)).counted_players, tallies.seats
                if own := [tally for c, tally in seats if c in began and began[c].id == user_id]:
                    trend.reviewed.append(sum(own, Tally()))
        return trend

    async def _ended(self, game_id: int) -> Ended:
        if not isinstance(stage := (await self._games.load(game_id)).session.stage, Ended):
            raise Refusal("review-not-over")
        return stage

    async def _make(self, game_id: int, guild_id: int, ended: Ended) -> GameReview:
        rules = ended.game.rules
        log = await self._games.database.read.log.entries(game_id, rules, 0, ended.number)
        with as_damage(game_id), reading("the log"):
            entries = await asyncio.to_thread(list, log)
        made = await self._worker.run(guild_id, partial(review_log, rules, entries))
        tallies = tuple(
            (part.colour, part.tally)
            for part in made.seat_reviews(ended)
            if part.person and part.person.id == ended.first_player(part.colour)
        )
        async with self._games.uptime.transaction() as store:
            await store.reviews.save(game_id, made, Tallies(tallies))
        return made
