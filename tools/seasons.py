"""Seeded seasons through the bot below Discord, each checked against its own export.

    python -m tools.seasons [5] [12] [33]

People join late, withdraw, leave the server, resign, hand over seats and never turn up. Tables are
aborted, points are corrected, a round is ended, and the bot is restarted.
"""

import asyncio
import json
import logging
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from fractions import Fraction
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from bot.league.commands import CorrectPoints
from bot.league.export import exported
from bot.league.season import BetweenRounds, Plan
from bot.people.person import Person
from bot.session.commands.seats import AcceptSeat, OfferSeat, Resign
from bot.session.commands.whole_table import AbortAlone
from bot.session.options import Options, Pace
from tools.offline_league import CHANNEL, ORGANISER, entrant
from tools.offline_table import EVE
from tools.seeded_table import seeded
from tools.tour import Tour

DAY = timedelta(days=1)
OPTIONS = Options(pace=Pace.DAYS, hints=False, house={"marbles": 2})
COLUMNS = "place", "points", "tie_break", "opponents_points", "wins"
LATECOMER = entrant(999)
PLANS = {  # by the people at the start
    5: Plan("Winter Cup", OPTIONS, rounds=4, table_size=2, final=True),
    12: Plan("Winter Cup", OPTIONS, rounds=3, table_size=4, final=True),
    33: Plan("Winter Cup", OPTIONS, rounds=3, table_size=5, final=True),
}


def scores_at(table: Mapping[str, Any]) -> dict[str, Fraction]:
    rank = {player: n for n, tie in enumerate(table["places"]) for player in tie}
    scores = {}
    for player, own in rank.items():
        others = [its for other, its in rank.items() if other != player]
        beaten = sum(its > own for its in others) + Fraction(others.count(own), 2)
        scores[player] = 6 * beaten / len(others) if others else Fraction(3)
    return dict.fromkeys(scores, Fraction()) if table["unplayed"] else scores


def standings_from(export: Mapping[str, Any]) -> dict[str, tuple[float, ...]]:
    """Each player's row, as `COLUMNS` names it. It uses none of the bot's code."""
    points = {each["player"]: Fraction() for each in export["entrants"]}
    tables = [table for each in export["rounds"] for table in each]
    for table in tables:
        for player, scored in scores_at(table).items():
            points[player] += scored
    for each in export["corrections"]:
        points[each["player"]] += Fraction(str(each["points"]))
    played = [scores_at(table) for table in tables if not table["bye"]]
    rows = {}
    for player in points:
        own, others = [t for t in played if player in t], [t for t in played if player not in t]
        strength = {p: mean([t[p] for t in others if p in t] or [Fraction(3)]) for p in points}
        by_round = [mean(strength[p] for p in table if p != player) for table in own]
        met = sum(points[other] for table in own for other in table if other != player)
        wins = sum(t["places"][0] == [player] and not (t["bye"] or t["void"]) for t in tables)
        rows[player] = points[player], mean(by_round or [Fraction(3)]), met, wins
    return {
        player: (1 + sum(its[:2] > row[:2] for its in rows.values()), *map(float, row))
        for player, row in rows.items()
    }


def champions_from(export: Mapping[str, Any]) -> set[str]:
    tables = [*(t for each in export["rounds"] for t in each), *filter(None, [export["final"]])]
    gone = ("withdrew", "left-server", "removed")
    barred = {each["player"] for each in export["entrants"] if each["out"] in gone}
    moved, idle = ({p for t in tables for p in t[key]} for key in ("moved", "never_moved"))
    if idle and not moved:
        return set()
    barred |= idle - moved
    places = {player: row[0] for player, row in standings_from(export).items()}
    seated = [player for table in tables if not table["bye"] for player in table["players"]]
    for tie in (*(export["final"]["places"] if export["final"] else ()), seated):
        if best := set(tie) - barred:
            return {each for each in best if places[each] == min(map(places.__getitem__, best))}
    return set()


def check(export: Mapping[str, Any]) -> None:
    shown = {row["player"]: tuple(row[each] for each in COLUMNS) for row in export["standings"]}
    assert shown == standings_from(export), "the standings differ"
    for tables in export["rounds"]:
        seats = Counter(player for table in tables for player in table["players"])
        sizes = {len(table["players"]) for table in tables if not table["bye"]}
        assert set(seats.values()) == {1}, "somebody has two seats"
        assert max(sizes) - min(sizes) <= 1, "the tables are uneven"
    assert set(export["champions"]) == champions_from(export), "the champions differ"


class RoughSeason(Tour):
    """Its turns and the league's buttons are real presses, on what the bot has posted."""

    restarts = 0

    async def play_season(self) -> None:
        mishaps = [self.abort_and_replay, self.resign, self.never_turn_up, self.substitute]
        mishaps += [self.come_and_go, self.abort_and_void, self.end_round]
        troubled = set()
        while self.league.season.open:
            if isinstance(self.league.season.stage, BetweenRounds):
                await self.wait(DAY)
                continue
            game_id, number = next(iter(self.league.season.games_under_way().items()))
            await self.turn_to(game_id)
            if mishaps and number not in troubled:
                troubled.add(number)
                await mishaps.pop(0)()
            else:
                await self.play_until(lambda: self.over)
            if self.random.random() < 0.3:
                await self.restart()
                self.restarts += 1
        assert not mishaps, "the season was too short for all its mishaps"

    async def click(self, person: Person, *labels: str) -> None:
        """The league's latest button whose label starts so, then one on each page that answers."""
        before, pages = self.league.season, [call.page for call in self.discord.standing.values()]
        for start in labels:
            buttons = (b for page in pages for b in page.buttons if b.id.verb.startswith("league_"))
            *_, button = (each for each in buttons if each.label.startswith(start))
            self.channel_id = CHANNEL
            pages = await self.press(person, button.id)
        await self.run()
        assert self.league.season != before, f"{labels} did nothing: {pages}"

    # Mishaps, each at the table that it is turned to

    async def abort_and_replay(self) -> None:
        await self.do(AbortAlone(EVE, moderator=True))
        await self.click(ORGANISER, "Replay")

    async def abort_and_void(self) -> None:
        await self.do(AbortAlone(EVE, moderator=True))
        await self.click(ORGANISER, "Void")

    async def resign(self) -> None:
        player = self.stage.people[0]
        await self.do(Resign(player))
        await self.command(CorrectPoints(ORGANISER, False, player, 150, "A power cut"))

    async def substitute(self) -> None:
        player = self.stage.people[0]
        await self.do(OfferSeat(player, self.stage.colours_of(player.id)[0], EVE))
        await self.do(AcceptSeat(EVE))

    async def come_and_go(self) -> None:
        withdrawer, leaver, *_ = self.stage.people
        await self.click(LATECOMER, "Join")
        await self.click(withdrawer, "Leave")
        self.discord.departed.add(leaver.id)
        await self.do(Resign(leaver))

    async def never_turn_up(self) -> None:
        """Everybody else plays while one player's clock runs out, and then that one returns."""
        absentee, (own, *others) = self.stage.people[0], self.under_way
        for game_id in others:
            await self.finish_game(game_id)
        await self.turn_to(own)
        while not self.over:
            await (self.wait(DAY) if self.awaited == absentee else self.step())
        await self.click(absentee, "Join again")

    async def end_round(self) -> None:
        await self.click(ORGANISER, "Organise", "End the round", "In 24")
        await self.wait(DAY + timedelta(minutes=1))


async def run(people: int, folder: Path) -> str:
    seeds = Random(people)
    with seeded(0), patch("bot.service.games.new_seed", lambda: seeds.randbytes(32).hex()):
        async with RoughSeason(folder / "games.db", "en") as table:
            await table.start_league(PLANS[people], people)
            await table.play_season()
    export = json.loads(json.dumps(exported(table.league.season)))
    check(export)
    tables = [each for round_ in export["rounds"] for each in round_]
    games = sum(len(each["games"]) for each in (*tables, export["final"]))
    threads = sum(call.kind == "thread" for call in table.discord.calls)
    assert threads == games, "a thread was made twice"
    kinds = {kind: sum(bool(t[kind]) for t in tables) for kind in ("bye", "void", "substitutes")}
    out = Counter(each["out"] for each in export["entrants"] if each["out"])
    return (
        f"{people} people: the standings agree. {games} games, {table.restarts} restarts,"
        f" {len(export['corrections'])} corrections, {kinds}, out at the end: {dict(out)}"
    )


@contextmanager
def logging_no_error() -> Iterator[None]:
    """The bot survives its own errors, so only its log shows them."""
    errors = BufferingHandler(capacity=10**6)
    errors.setLevel(logging.ERROR)
    logging.basicConfig(level=logging.ERROR, handlers=[errors, logging.StreamHandler()], force=True)
    yield
    assert not errors.buffer, "the bot logged an error"


def main() -> None:
    for people in map(int, sys.argv[1:] or PLANS):
        assert people in PLANS, f"there are seasons of only {list(PLANS)} people"
        with logging_no_error(), TemporaryDirectory() as folder:
            print(asyncio.run(run(people, Path(folder))), flush=True)


if __name__ == "__main__":
    main()
