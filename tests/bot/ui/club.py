"""A simulated server with the real bot in it, and the things that its members do."""

import json
import random
import re

import discord
import pytest
from simcord.results import to_discord_message

from bot.app import create_bot
from bot.people.person import Person
from bot.session.commands.lobby import SetOptions
from engine import Record, replay
from tests.bot.table import SetPosition

GAME_VERBS = ("draw", "throw", "pick", "move", "card")
ADD_COMPUTER = ("Add a player", "Normal computer")
LEAVE = ("Options", "Leave")
RESIGN = ("More", "Resign or abort", "Resign", "Yes, resign")
ABORT = ("More", "Resign or abort", "Abort", "Yes, abort")
AGREE = ("More", "Vote on aborting", "Agree to abort", "Yes, abort")
AUTOPILOT = ("More", "Autopilot: Off")
TIED_ROLL_OFF = 5  # a seed
GUEST = "Gran"  # who is on Ann's phone, in any game that `step` plays
PLAYER = rf"[🔴🟡🔵🟢🟣⚪] (<@\d+>|[a-z]+|{GUEST})(?: \(<@\d+>\))?"
PLAYERS = rf"{PLAYER}(?:(?:,| and) {PLAYER})*"
ADDRESSED = re.compile(rf"(?<=The game is waiting for ){PLAYERS}|{PLAYERS}(?=, \w)")
CHOICES = {
    "Quick": {"marbles": 2, "head_start": True},
    "1 marble": {"marbles": 1},
    **{f"{count} marbles": {"marbles": count} for count in (2, 3)},
    **{f"{count} arms": {"arms": count} for count in (3, 4, 5, 6)},
    "No centre": {"centre": False},
    "Head start": {"head_start": True},
    **{teams: {"teams": teams.replace(" ", "")} for teams in ("2 v 2", "3 v 3", "2 v 2 v 2")},
    "Hints": {"hints": True},
    "No hints": {"hints": False},
    "Hand of five cards": {"rules": "classic"},
    "By hand": {"pace": "by-hand"},
}


def buttons(message):
    return [
        each
        for row in message.components
        for each in row.children
        if isinstance(each, discord.Button)
    ]


def labels(message):
    return [button.label for button in buttons(message)]


def verbs(message):
    return [button.custom_id.split(":")[2] for button in buttons(message)]


def is_awaited(member, board):
    """Whether the board's headline addresses them. The rivals that it goes on to name are not."""
    found = ADDRESSED.search(board.content)
    names = {member.mention, member.name, *[GUEST] * (member.name == "ann")}
    return bool(found and names & set(re.findall(PLAYER, found[0])))


def answers(result):
    """What an interaction was told, all of which must be private."""
    assert result.acknowledged
    told = [each for each in (result.response, *result.followups) if each and each.ephemeral]
    assert all(each.ephemeral for each in result.followups)
    return sorted((each.message for each in told), key=lambda message: message.id)


def answer(result):
    return answers(result)[-1]


class ShownForm:
    """A form on a member's screen. Its fields and their options go by their labels."""

    def __init__(self, member, result):
        self.member, self.result, self.title = member, result, result.modal["title"]
        self.fields = {each["label"]: each["component"] for each in result.modal["components"]}

    def options(self, field):
        return [option["label"] for option in self.fields[field]["options"]]

    def chosen(self, field):
        return [each["label"] for each in self.fields[field]["options"] if each.get("default")]

    @property
    def texts(self):
        """What is in each box, of a form whose boxes have the same label."""
        return [each["component"].get("value") or "" for each in self.result.modal["components"]]

    async def write(self, *texts):
        ids = [each["component"]["custom_id"] for each in self.result.modal["components"]]
        return await self.member.submit_modal(self.result, dict(zip(ids, texts, strict=True)))

    async def submit(self, changes=None):
        """Give a label, a list of labels to tick, or a text. The rest is sent as it was shown."""
        changes, values = changes or {}, {}
        assert changes.keys() <= self.fields.keys(), list(self.fields)
        for label, field in self.fields.items():
            if "options" not in field:
                values[field["custom_id"]] = changes.get(label, field.get("value") or "")
                continue
            wanted = changes.get(label, self.chosen(label))
            value_of = {option["label"]: option["value"] for option in field["options"]}
            picked = [value_of[each] for each in ([wanted] if isinstance(wanted, str) else wanted)]
            radio = field["type"] == discord.ComponentType.radio_group.value
            if picked or not radio:
                values[field["custom_id"]] = picked[0] if radio else picked
        return await self.member.submit_modal(self.result, values)


class Club:
    def __init__(self, env):
        self.env = env
        self.bots = [env.bot]
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cat, self.dan, self.eve = self.members = [
            self.guild.add_member(env.create_user(name))
            for name in ("ann", "bob", "cat", "dan", "eve")
        ]
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
        self.mod = self.guild.add_member(env.create_user("mod"), roles=[role])
        self.random = random.Random(1)

    @property
    def board(self):
        """The bot's latest public message."""
        stored = self.env.backend.messages[self.channel.id]
        for _, each in sorted(stored.items(), reverse=True):  # `posts` converts every message
            if each.visible_to(None):
                message = to_discord_message(self.env, each)
                if message.author.bot and not message.is_system():
                    return message
        raise AssertionError("the bot has posted nothing here")

    def posts(self):
        return [m for m in self.channel.history() if m.author.bot and not m.is_system()]

    def pinged(self, message):
        return self.env.backend.get_message(message.channel.id, message.id).ping_user_ids

    def pings(self):
        """Whom each new message has notified so far, deleted messages included."""
        sent = [r.json for r in self.env.http_requests if r.path.endswith("/messages") and r.json]
        return [
            [int(user) for user in body["allowed_mentions"]["users"]]
            for body in sent
            if body["allowed_mentions"].get("users")
        ]

    @property
    def awaited(self):
        board = self.board
        return [member for member in self.members if is_awaited(member, board)]

    @property
    def over(self):
        return "🏆" in self.board.content

    async def restart(self):
        old = self.env.bot
        self.bots.append(create_bot())
        await self.env.restart_bot(self.bots[-1])
        await old.close()

    async def downtime(self, seconds):
        old = self.env.bot
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
        await old.close()
        await self.env.advance_time(seconds)
        await self.restart()

    async def run(self, member, command, **options):
        return await member.slash(self.channel, f"fasttrack {command}", **options)

    async def press(self, member, *path, on=None):
        """Press a button of the board, then one of each private page that follows.

        After a button that opens a form, a dict of changes fills it in and submits it.
        """
        shown = on or self.board
        for step in path:
            if isinstance(shown, ShownForm):
                result = await shown.submit(step)
            else:
                result = await member.click(shown, label=step)
            if result.modal:
                shown = ShownForm(member, result)
            else:
                shown = next(reversed(answers(result)), None)
        return shown

    async def lobby(self, people=2, computers=0, choose=(), **options):
        """It is rated if it can be. `choose` sets options directly, as forms would take longer."""
        await self.run(self.ann, "new", **options)
        chosen = {"hints": None}
        for *_, label in choose:
            chosen |= CHOICES[label]
        runtime = self.env.bot.runtime
        game_id = await runtime.games.database.read.games.open_in(self.channel.id)
        await runtime.games.run(game_id, SetOptions(Person(self.ann.id, self.ann.name), chosen))
        await runtime.catch_up(game_id)
        await self.env.settle()
        for member in self.members[1:people]:
            await self.press(member, "Join")
        for _ in range(computers):
            await self.press(self.ann, *ADD_COMPUTER)

    async def add_guest(self, member, name):
        """The form's last box is the empty one."""
        form = await self.press(member, "Add a player", "A guest on my phone")
        return answer(await form.write(*form.texts[:-1], name))

    async def start(self, *args, **options):
        await self.lobby(*args, **options)
        await self.press(self.ann, "Start")

    async def in_words(self, member):
        """The text board, which tells of each draw since they last chose."""
        pages = answers(await self.run(member, "board", text=True))
        return "\n".join(page.content for page in pages)

    async def suggestions(self, member, typed=""):
        return await member.autocomplete(self.channel, "fasttrack play", "action", typed)

    def game_buttons(self, message=None):
        shown = buttons(message or self.board)
        return [b for b in shown if b.custom_id.split(":")[2] in GAME_VERBS and b.label != "Back"]

    async def step(self):
        """Whoever is waited for presses one of their buttons, or plays one card of their hand."""
        message, member = self.board, self.awaited[0]
        if "Your hand" in labels(message):
            message = answer(await member.click(message, label="Your hand"))
        while True:
            pressed = self.random.choice(self.game_buttons(message)).custom_id
            result = await member.click(message, custom_id=pressed)
            if ":card:" not in pressed:
                return result
            message = answer(result)

    async def step_by_command(self):
        member = self.awaited[0]
        offered = [c for c in await self.suggestions(member) if c["name"] != "Take back"]
        return await self.run(member, "play", action=self.random.choice(offered)["value"])

    async def play_until(self, reached, step=None):
        for _ in range(1000):
            if reached():
                return
            await (step or self.step)()
        raise AssertionError(f"never reached; the board says {self.board.content}")

    async def short_game(self, *args, choose=(), **options):
        await self.start(*args, choose=[("House rules", "1 marble"), *choose], **options)
        await self.play_until(lambda: self.over)

    async def win(self, colour="R", movers=None):
        """Each of the movers, or else everybody, makes a choice. Then this colour wins."""
        games = self.env.bot.runtime.games
        table = (await self.session(await games.database.read.games.open_in(self.channel.id))).stage
        members = {each.id: each for each in self.members}

        def case(mover, marbles):
            holes = {c.letter: ",".join([f"{c.letter}P"] * 4) for c in table.game.rules.colours}
            holes[mover] = marbles.replace("X", mover)
            sides = " ".join(f"{letter}:{each}" for letter, each in holes.items())
            return f"magnetic {table.game.rules.arms} {mover} 2s {sides}"

        for seat in table.seats:
            member = seat.person and members[seat.person.id]
            if member and (movers is None or member in movers):
                await self.set_position(case(seat.colour.letter, "XP,XP,X10,X2"))
                await member.click(self.board, custom_id=self.game_buttons()[0].custom_id)
        await self.set_position(case(colour, "XH2,XH3,XH4,X6"))

    async def reach_choice(self):
        await self.play_until(lambda: "Choose a move" in self.board.content)
        return self.awaited[0]

    async def record(self):
        """The exported record, which must replay."""
        (file,) = answer(await self.run(self.eve, "export")).attachments
        assert file.filename.endswith(".json")
        data = json.loads(await file.read())
        list(replay(Record.load(data)))
        return data

    def other_than(self, member):
        return self.bob if member is self.ann else self.ann

    async def session(self, game_id=1):
        return (await self.env.bot.runtime.games.load(game_id)).session

    async def set_position(self, case, hand=""):
        """Put the channel's game in the position of a case, waiting for its move."""
        games = self.env.bot.runtime.games
        game_id = await games.database.read.games.open_in(self.channel.id)
        with pytest.MonkeyPatch.context() as patch:  # so that it is first shown as a new board
            patch.setattr(games.database, "after_write", lambda: None)
            await games.run(game_id, SetPosition(case, hand))
        await self.run(self.eve, "board")
