"""The real bot opens each version's database, and people press what stood in their channels.

Beside each database is a `.messages.json`, with the buttons that its version's own code gave its
open games. Only that code can write one, so a released version's never changes.
"""

import json
import random

import pytest

from bot.session.state import Lobby
from bot.store.database import migrations
from bot.ui.page import ButtonId
from tests.bot.store.helpers import doctors_faults
from tests.bot.store.kept_server import KeptServer
from tests.bot.ui.club import GAME_VERBS, answer, buttons
from tests.bot.ui.wording import says
from tools.kept import FOLDER

VERSIONS = [f"version-{number + 1}" for number in range(len(migrations()))]


class OldGame:
    """One open game, and the messages that were sent for it before the upgrade."""

    def __init__(self, server, game_id):
        self.server, self.id = server, game_id
        self.old = {}  # each button's message, by its id
        self.pressed = set()  # the verbs of the old buttons that have been pressed

    async def load(self):
        return await self.server.env.bot.runtime.games.load(self.id)

    async def stage(self):
        return (await self.load()).session.stage

    async def board(self):
        loaded = await self.load()
        posts = self.server.channel(loaded.session.place.channel_id).history()
        return next(each for each in posts if each.id == loaded.message.id)

    async def press(self, person, *verbs):
        """Press the first old button that has one of these verbs."""
        custom_id = next(each for each in self.old if ButtonId.read(each).verb in verbs)
        self.pressed.add(ButtonId.read(custom_id).verb)
        message = self.server.still_shown(self.old[custom_id], custom_id)
        return await self.server.members[person.id].click(message, custom_id=custom_id)

    async def go_on(self):
        """Take the next step by old buttons alone, and check that it was taken."""
        before = await self.stage()
        if isinstance(before, Lobby):
            await self.start(before)
        elif f"ft:{self.id}:start" in self.old:  # the bot stopped as the game was starting
            assert says(answer(await self.press(self.server.newcomer, "join")), "already-started")
        elif before.paused_by is not None:
            await self.press(before.people[0], "resume")
            assert (await self.stage()).paused_by is None
        elif before.aside:
            page = answer(await self.press(before.people[0], "own_board"))
            await self.play_from(page, before.people[0])
            assert (await self.stage()).number > before.number
        else:
            person = next(iter(before.awaited.values()))
            parked = (await self.load()).session.clock.parked
            if f"ft:{self.id}:hand" in self.old:
                assert buttons(answer(await self.press(person, "hand")))
            await self.press(person, "throw", "draw", "move")
            if parked and (await self.stage()).number == before.number:
                # Its board was behind, and the refused press has brought the one that was owed.
                await self.play_from(await self.board(), person)
            assert (await self.stage()).number > before.number

    async def start(self, lobby):
        for person in lobby.awaited or [self.server.newcomer]:
            await self.press(person, "join")
            stage = await self.stage()
            assert person.id in [each.id for each in stage.people]
        if isinstance(stage, Lobby):
            await self.press(lobby.creator, "start")
        assert not isinstance(await self.stage(), Lobby)

    async def play_from(self, message, person):
        """Press one of today's buttons for the turn."""
        offered = [
            each.custom_id
            for each in buttons(message)
            if ButtonId.read(each.custom_id).verb in GAME_VERBS and each.label != "Back"
        ]
        member = self.server.members[person.id]
        return await member.click(message, custom_id=random.Random(message.id).choice(offered))


@pytest.fixture
def database(club, tmp_path, monkeypatch):
    """Not the one that the club's first bot has opened."""
    monkeypatch.setenv("FASTTRACK_DB", str(tmp_path / "kept.db"))
    return tmp_path / "kept.db"


async def upgrade(club, database, name):
    """Start the bot on a kept database, and give its games that have old buttons."""
    server, games = KeptServer(club.env, database), {}
    await server.restore(FOLDER / f"{name}.sqlite")
    for kept in json.loads((FOLDER / f"{name}.messages.json").read_text(encoding="utf-8")):
        message = server.place(kept["channel"], kept["buttons"], kept["id"])
        for custom_id in kept["buttons"]:
            game_id = ButtonId.read(custom_id).game_id
            games.setdefault(game_id, OldGame(server, game_id)).old[custom_id] = message
    await club.restart()
    await club.env.advance_time(1)
    return list(games.values())


@pytest.mark.parametrize("name", VERSIONS)
async def test_every_open_game_goes_on_from_the_buttons_that_its_version_sent(name, club, database):
    games = await upgrade(club, database, name)

    for game in games:
        await game.go_on()

    pressed = {verb for game in games for verb in game.pressed}
    assert pressed >= {"join", "start", "throw", "draw", "move", "hand", "resume"}
    assert await doctors_faults(database) == []
