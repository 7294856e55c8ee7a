"""Three seasons in a row through the real bot on simcord, by slash commands and buttons alone.

    python -m tools.club_year

The first is started by hand, the second on its start day, and the third follows by itself. People
stay away, come back, join late and leave. The bot is restarted, and is once down for two days.
"""

import asyncio
import json
from collections.abc import Collection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import ChannelHandle, InteractionResult, MemberActor

from bot.app import create_bot
from bot.settings import Settings
from tools.seasons import check, logging_no_error

DAY = 24 * 3600
NAMES = "ann", "bob", "cat", "dan", "eve", "fay", "gus"
LONGEST_GAME = 300  # presses and time-outs
MOVES = ":draw", ":pick", ":move"


def buttons(message: discord.Message) -> list[Any]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [each for row in rows for each in row.children if isinstance(each, discord.Button)]


def reply(result: InteractionResult) -> discord.Message:
    answers = [each.message for each in (result.response, *result.followups) if each]
    return max(answers, key=lambda message: message.id)


class Club:
    def __init__(self, env: simcord.Env, settings: Settings, seed: int) -> None:
        self.env, self.settings, self.random = env, settings, Random(seed)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.members = [self.guild.add_member(env.create_user(name)) for name in NAMES]
        self.tables_played = self.restarts = self.moves = self.time_outs = 0

    async def restart(self, down_for: float = 0) -> None:
        old = self.env.bot
        await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
        await old.close()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(self.settings))
        await self.env.advance_time(60)
        self.restarts += 1

    def posts(self, saying: str) -> list[discord.Message]:
        return [each for each in self.channel.history() if saying in each.content]

    async def press(
        self, member: MemberActor, label: str, channel: ChannelHandle | None = None
    ) -> InteractionResult:
        """On the latest message that they can see, and that has the button."""
        shown = reversed((channel or self.channel).history(viewer=member))
        message = next(m for m in shown if any(each.label == label for each in buttons(m)))
        return await member.click(message, label=label)

    async def join(self, *members: MemberActor) -> None:
        for member in members:
            assert reply(await self.press(member, "Join")).content.startswith("You are in")

    async def start_tomorrow(self, organiser: MemberActor) -> None:
        form = await self.press(organiser, "Start day")
        assert form.modal is not None
        days = form.modal["components"][0]["component"]["options"]
        await organiser.submit_modal(form, {"day": [days[2]["value"]], "hour": ["12"]})

    async def play_table(self, thread: ChannelHandle, away: Collection[MemberActor]) -> None:
        for _ in range(LONGEST_GAME):
            board = [each for each in thread.history() if each.attachments][-1]
            if "🏆" in board.content:
                return
            addressed = board.content.split(",")[0]
            member = next(
                (m for m in self.members if addressed.endswith((m.mention, m.name))), None
            )
            assert member is not None, f"nobody is waited for: {board.content}"
            if member in away:
                await self.env.advance_time(DAY)
                self.time_outs += 1
                continue
            ids = [each.custom_id or "" for each in buttons(board)]
            moves = [each for each in ids if any(verb in each for verb in MOVES)]
            await member.click(board, custom_id=self.random.choice(moves))
            self.moves += 1
            if self.random.random() < 0.02:
                await self.restart()
        raise AssertionError(f"the game does not end: {board.content}")

    async def play_round(self, *away: MemberActor) -> None:
        """The tables of those who are away go last, so that only their own clocks run out."""
        await self.env.advance_time(60)
        threads = self.channel.threads[self.tables_played :]
        assert threads, "no round has begun"
        self.tables_played += len(threads)
        for thread in sorted(threads, key=lambda each: any(self.sits(m, each) for m in away)):
            await self.play_table(thread, away)
        await self.restart()

    def sits(self, member: MemberActor, thread: ChannelHandle) -> bool:
        (post,) = (each for each in self.channel.history() if each.id == thread.id)
        return member.name in post.content

    async def check_season(self, number: int, out: dict[str, str]) -> None:
        """`out` is who should be out at its end, and why."""
        (file,) = reply(
            await self.members[0].slash(self.channel, "fasttrack league export")
        ).attachments
        export = json.loads(await file.read())
        check(export)
        names = {each["player"]: each["name"] for each in export["entrants"]}
        champions = [names[each] for each in export["champions"]]
        assert export["season"] == number
        assert champions
        found = {each["name"]: each["out"] for each in export["entrants"] if each["out"]}
        assert found == out, found
        assert len(self.posts("## 👑")) == number, "each title is announced once"
        assert all(name in self.posts("## 👑")[-1].content for name in champions)
        print(
            f"Season {number}: the standings agree. Champion: {champions}. Out: {out}", flush=True
        )

    async def play_year(self) -> None:
        ann, bob, cat, dan, eve, fay, gus = self.members
        plan = {"name": "Cup", "rounds": 2, "table_size": 3, "marbles": 3, "final": True}
        await ann.slash(self.channel, "fasttrack league new", **plan)
        await self.join(ann, bob, cat, dan, eve, fay)
        await self.press(ann, "Start")
        await self.play_round(dan)
        assert len(self.channel.threads) == self.tables_played, "round 2 did not wait"
        await self.press(
            dan, "Join again", next(t for t in self.channel.threads if self.sits(dan, t))
        )
        await self.play_round()
        await self.play_round()
        await self.check_season(1, {})

        await self.press(ann, "Next season")
        await self.press(ann, "Repeat seasons: off")
        await self.start_tomorrow(ann)
        await self.join(ann, bob, cat, dan, eve)
        await self.restart(down_for=2 * DAY)
        assert "from the next round" in reply(await self.press(gus, "Join")).content
        await self.play_round(eve)
        await self.env.advance_time(DAY)  # the others wait for her that long
        await self.play_round()
        await self.play_round()
        await self.check_season(2, {"eve": "never-moved"})

        await self.join(ann, bob, cat, eve, fay, gus)
        await self.env.advance_time(3 * DAY)
        await self.press(bob, "Leave")
        self.guild.remove_member(cat)
        await self.play_round(cat)
        await self.env.advance_time(DAY)
        await self.play_round()
        await self.play_round()
        await self.check_season(3, {"bob": "withdrew", "cat": "left-server"})

        await self.join(ann, gus)
        await self.env.advance_time(4 * DAY)
        assert len(self.posts("A new season is open")) == 3
        assert len(self.posts("the seasons stop here")) == 1
        assert len(self.channel.threads) == self.tables_played
        print(
            f"Season 4 had too few entrants. In all: {self.tables_played} games, {self.moves}"
            f" presses, {self.time_outs} time-outs and {self.restarts} restarts."
        )


async def run(folder: Path, seed: int) -> None:
    settings = Settings(
        fasttrack_db=folder / "games.db", fasttrack_pause=0, fasttrack_language="en"
    )
    seeds = Random(seed)
    with patch("bot.service.games.new_seed", lambda: seeds.randbytes(32).hex()):
        async with simcord.run(create_bot(settings), settle_timeout=60) as env:
            try:
                await Club(env, settings, seed).play_year()
            finally:
                await env.bot.close()


def main() -> None:
    with logging_no_error(), TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), seed=0))


if __name__ == "__main__":
    main()
