"""Seeded seasons through the real bot on simcord, each checked against its own export.

    python -m tools.seasons [5] [12] [33]

People join late, withdraw, leave the server, resign, hand over seats and never turn up. Tables are
aborted, points are corrected, a round is ended, and the bot is restarted.
"""

import asyncio
import json
import logging
import re
import sys
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import count
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

import discord
import simcord
from simcord import ChannelHandle, MemberActor

from bot.app import create_bot
from bot.settings import Settings
from tools.seeded_table import seeded

DAY = 24 * 3600
TURNS = re.compile(r"ft:\d+:(draw|throw|move|card)")


class Script(NamedTuple):
    people: int  # at the start. One more joins late.
    table_size: int
    rounds: int
    marbles: int
    seed: int


SCRIPTS = Script(5, 2, 4, 2, seed=1), Script(12, 4, 3, 2, seed=2), Script(33, 5, 3, 2, seed=3)


def standings_from(export: Mapping[str, Any]) -> dict[str, tuple[int, float, float, int]]:
    """Each player's place, points, opponents' points and wins. It uses none of the bot's code."""
    points = {each["player"]: Fraction() for each in export["entrants"]}
    tables = [table for each in export["rounds"] for table in each]
    for table in tables:
        rank = {player: n for n, tie in enumerate(table["places"]) for player in tie}
        for player, own in rank.items():
            others = [its for other, its in rank.items() if other != player]
            beaten = sum(its > own for its in others) + Fraction(others.count(own), 2)
            points[player] += 6 * beaten / len(others) if others else 3
    for each in export["corrections"]:
        points[each["player"]] += Fraction(str(each["points"]))
    merits = {}
    for player in points:
        sat_at = [table for table in tables if player in table["players"]]
        met = sum(points[other] for t in sat_at for other in t["players"] if other != player)
        wins = sum(t["places"][0] == [player] and not (t["bye"] or t["void"]) for t in sat_at)
        merits[player] = points[player], met, wins
    return {
        player: (
            1 + sum(its > own for its in merits.values()),
            float(own[0]),
            float(own[1]),
            own[2],
        )
        for player, own in merits.items()
    }


def check(export: Mapping[str, Any]) -> None:
    columns = ("place", "points", "opponents_points", "wins")
    shown = {row["player"]: tuple(row[each] for each in columns) for row in export["standings"]}
    assert shown == standings_from(export), "the standings differ"
    for tables in export["rounds"]:
        seats = Counter(player for table in tables for player in table["players"])
        sizes = {len(table["players"]) for table in tables if not table["bye"]}
        assert set(seats.values()) == {1}, "somebody has two seats"
        assert max(sizes) - min(sizes) <= 1, "the tables are uneven"
    assert export["champions"] == export["final"]["places"][0], "the final's winner is not champion"


class Server:
    """A simulated server whose members play a league. They know only what the bot shows them."""

    def __init__(self, env: simcord.Env, settings: Settings, script: Script) -> None:
        self.env, self.settings, self.script = env, settings, script
        self.random = Random(script.seed)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("league")
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
        self.moderator = self.guild.add_member(env.create_user("Mod"), roles=[role])
        self.organiser, self.spare, self.latecomer, *self.entrants = [
            self.guild.add_member(env.create_user(name))
            for name in ("Olga", "Sam", "Late", *(f"Player{n}" for n in range(script.people)))
        ]
        self.members = {str(each.id): each for each in (self.latecomer, *self.entrants)}
        self.restarts = 0

    async def play_season(self, *, smooth: bool = False) -> Mapping[str, Any]:
        await self.open()
        mishaps = [self.abort_and_replay, self.resign, self.substitute, self.come_and_go]
        mishaps += [self.abort_and_void, self.never_turn_up, self.end_round]
        if smooth:
            mishaps.clear()
        seen = set()
        while not (export := await self.export())["champions"]:
            thread, players = self.unfinished(export)[0]
            if mishaps and thread.id not in seen and not str(thread.name).endswith("Replay"):
                seen.add(thread.id)
                await mishaps.pop(0)(thread, players)
            else:
                await self.play(thread, [*players, self.spare])
            if self.random.random() < 0.3:
                await self.restart()
        assert not mishaps, "the season was too short for all its mishaps"
        return export

    async def open(self) -> None:
        script = self.script
        await self.organiser.slash(
            self.channel,
            "fasttrack league new",
            name="Winter Cup",
            rounds=script.rounds,
            table_size=script.table_size,
            marbles=script.marbles,
            final=True,
        )
        for each in self.entrants:
            await self.press(each, self.channel, "Join")
        await self.press(self.organiser, self.channel, "Start")
        await self.wait(10)

    async def play(self, thread: ChannelHandle, people: list[MemberActor]) -> None:
        """Until none of these has anything to do."""
        idle = 0
        for turn in count():
            member = people[turn % len(people)]
            offered = await member.autocomplete(thread, "fasttrack play", "action", "")
            turns = [each["value"] for each in offered if TURNS.match(str(each["value"]))]
            idle = 0 if turns else idle + 1
            if turns:
                await member.slash(thread, "fasttrack play", action=self.random.choice(turns))
            elif idle == len(people):
                break
        await self.wait(10)

    # Mishaps, each at one table

    async def never_turn_up(self, thread: ChannelHandle, players: list[MemberActor]) -> None:
        """Everybody else plays while one player's clock runs out, and then that one returns."""
        absentee = players[0]
        while not self.find(thread, "Join again"):
            for place, people in self.unfinished(await self.export()):
                await self.play(place, [each for each in people if each is not absentee])
            if not self.find(thread, "Join again"):
                await self.wait(DAY)
        await self.press(absentee, thread, "Join again")

    async def abort_and_replay(self, thread: ChannelHandle, _: list[MemberActor]) -> None:
        await self.press(self.moderator, thread, "More", "Abort", "Yes")
        await self.press(self.organiser, self.channel, "Replay")

    async def abort_and_void(self, thread: ChannelHandle, _: list[MemberActor]) -> None:
        await self.press(self.moderator, thread, "More", "Abort", "Yes")
        await self.press(self.organiser, self.channel, "Void")

    async def resign(self, thread: ChannelHandle, players: list[MemberActor]) -> None:
        await self.press(players[0], thread, "More", "Resign", "Yes")
        page = await self.press(self.organiser, self.channel, "Organise")
        menu = next(each for each in _ids(page) if "league_correct" in each)
        form = await self.organiser.select(page, [players[0]], custom_id=menu)
        await self.organiser.submit_modal(form, {"points": "+1,5", "reason": "A power cut"})

    async def substitute(self, thread: ChannelHandle, players: list[MemberActor]) -> None:
        await players[0].select(await self.press(players[0], thread, "More", "Offer"), [self.spare])
        await self.press(self.spare, thread, "Accept")

    async def come_and_go(self, thread: ChannelHandle, players: list[MemberActor]) -> None:
        await self.press(self.latecomer, self.channel, "Join")
        await self.press(players[0], self.channel, "Leave")
        await self.press(players[1], thread, "More", "Resign", "Yes")
        self.guild.remove_member(players[1])
        del self.members[str(players[1].id)]

    async def end_round(self, thread: ChannelHandle, players: list[MemberActor]) -> None:
        await self.press(self.organiser, self.channel, "Organise", "End the round", "In 24")
        await self.wait(DAY + 60)

    # What anybody does

    async def press(self, member: MemberActor, place: ChannelHandle, *labels: str) -> Any:
        """The latest button whose label starts so, and then one on each page that answers."""
        message = self.find(place, labels[0])
        for start in labels:
            assert message is not None, f"no message has {start}"
            label = next(each for each in _labels(message) if each.startswith(start))
            result = await member.click(message, label=label)
            answers = [each for each in (result.response, *result.followups) if each]
            message = answers[-1].message if answers else None
        await self.wait(1)
        return message

    def find(self, place: ChannelHandle, start: str) -> discord.Message | None:
        latest = reversed(place.history())
        return next((m for m in latest if any(x.startswith(start) for x in _labels(m))), None)

    def unfinished(
        self, export: Mapping[str, Any]
    ) -> list[tuple[ChannelHandle, list[MemberActor]]]:
        """Each table's thread, and those of its players who are still in the server."""
        threads = {str(each.id): each for each in self.channel.threads}
        return [
            (
                threads[table["games"][-1]["thread"]],
                [self.members[each] for each in table["players"] if each in self.members],
            )
            for table in ([export["final"]] if export["final"] else export["rounds"][-1])
            if table["places"] is None
        ]

    async def export(self) -> Mapping[str, Any]:
        result = await self.organiser.slash(self.channel, "fasttrack league export")
        assert result.response is not None
        export: Mapping[str, Any] = json.loads(await result.response.message.attachments[0].read())
        return export

    async def wait(self, seconds: int) -> None:
        await self.env.advance_time(seconds)

    async def restart(self) -> None:
        old = self.env.bot
        await self.env.restart_bot(create_bot(self.settings))
        await old.close()
        self.restarts += 1


def _components(message: discord.Message) -> list[Any]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [each for row in rows for each in row.children]


def _labels(message: discord.Message) -> list[str]:
    return [each.label or "" for each in _components(message) if isinstance(each, discord.Button)]


def _ids(message: discord.Message) -> list[str]:
    return [each.custom_id for each in _components(message)]


async def run(script: Script, folder: Path) -> str:
    settings = Settings(fasttrack_db=folder / "games.db", fasttrack_pause=0)
    seeds = Random(script.seed)
    async with simcord.run(create_bot(settings), settle_timeout=600) as env:
        server = Server(env, settings, script)
        try:
            with seeded(0), patch("bot.service.games.new_seed", lambda: seeds.randbytes(32).hex()):
                export = await server.play_season()
        finally:
            await env.bot.close()
        check(export)
        tables = [table for each in export["rounds"] for table in each]
        games = sum(len(table["games"]) for table in (*tables, export["final"]))
        assert len(server.channel.threads) == games, "a thread was made twice"
    kinds = {kind: sum(bool(t[kind]) for t in tables) for kind in ("bye", "void", "substitutes")}
    out = Counter(each["out"] for each in export["entrants"] if each["out"])
    return (
        f"{script.people} people: the standings agree. {games} games, {server.restarts} restarts,"
        f" {len(export['corrections'])} corrections, {kinds}, out at the end: {dict(out)}"
    )


def main() -> None:
    errors = BufferingHandler(capacity=10**6)
    errors.setLevel(logging.ERROR)
    logging.basicConfig(level=logging.ERROR, handlers=[errors, logging.StreamHandler()])
    for script in SCRIPTS:
        if sys.argv[1:] and str(script.people) not in sys.argv[1:]:
            continue
        with TemporaryDirectory() as folder:
            print(asyncio.run(run(script, Path(folder))), flush=True)
        assert not errors.buffer, "the bot logged an error"


if __name__ == "__main__":
    main()
