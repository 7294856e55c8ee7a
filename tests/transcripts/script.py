"""The things that players do, each written down with all that follows from it."""

from contextlib import contextmanager
from random import Random

import discord
from simcord.results import ResponseMessage

from tests.bot.ui.club import ShownForm, is_awaited
from tests.transcripts.recorder import Recorder, controls, span

MINUTE, HOUR, DAY = 60, 3600, 86400
GAME_VERBS = ("draw", "throw", "pick", "move", "card")
SEND = ("POST", "/channels/*/messages")
TINY = [("1 marble",), ("Head start",)]


def labels(message):
    return [each["label"] for each in controls(message) if "label" in each]


def game_buttons(message):
    return [
        each
        for each in controls(message)
        if each["custom_id"].split(":")[2] in GAME_VERBS
        and each["label"] != "Back"
        and not each.get("disabled")
    ]


class Script:
    def __init__(self, club, snapshot, monkeypatch):
        self.club, self.env = club, club.env
        self.recorder = Recorder(club.env, monkeypatch)
        self.random = Random(1)
        self._snapshot = snapshot
        self._unseen = False

    def check(self):
        assert "\n".join(self.recorder.lines).lstrip() + "\n" == self._snapshot

    def heading(self, text):
        self.recorder.write("")
        self.recorder.write(f"=== {text}")

    @contextmanager
    def unrecorded(self, summary):
        """Set the scene with steps that other transcripts show."""
        self._did(f"({summary})")
        self._unseen = True
        yield
        self._unseen = False

    def _did(self, text):
        if not self._unseen:
            self.recorder.write("")
            self.recorder.write(f"> {text}")

    def _saw(self, *, timed=False):
        """The last private answer, if there was one."""
        recorder = self.recorder
        told = recorder.skip() if self._unseen else recorder.flush(self.channel.id, timed=timed)
        return told[-1] if told else None

    def _require(self, true, what):
        assert true, "\n".join([what, "The transcript ends:", *self.recorder.lines[-30:]])

    # What can be seen

    @property
    def channel(self):
        return self.club.channel

    @property
    def board(self):
        """The bot's latest post here that answers nobody."""
        backend = self.env.backend
        return next(
            message
            for message in reversed(backend.messages[self.channel.id].values())
            if message.author_id == backend.bot_user.id
            and not (message.interaction_metadata or message.system_metadata)
        )

    @property
    def awaited(self):
        return [member for member in self.club.members if is_awaited(member, self.board)]

    @property
    def over(self):
        return "🏆" in self.board.content

    # Single actions

    def go_to(self, channel):
        """Go on in another channel, or in a new one of that name."""
        new = isinstance(channel, str)
        self.club.channel = self.club.guild.create_text_channel(channel) if new else channel
        self.heading(f"In {self.channel.mention}")

    def manager(self):
        guild = self.club.guild
        role = guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        return guild.add_member(self.env.create_user("boss"), roles=[role])

    async def run(self, member, command, *, group="fasttrack", **options):
        typed = "".join(f" {k}:{getattr(v, 'mention', v)}" for k, v in options.items())
        self._did(f"{member.name.title()} runs /{group} {command}{typed}")
        result = await member.slash(self.channel, f"{group} {command}", **options)
        self._require(result.acknowledged, "The command was not acknowledged.")
        return self._saw()

    async def admin(self, member, command, **options):
        return await self.run(member, command, group="fasttrack-admin", **options)

    async def press(self, member, *path, on=None):
        """Press a button of the board or of `on`, then one of each private page that follows.

        After a button that opens a form, a dict of changes fills it in and submits it.
        """
        message = on or self.board
        for label in path:
            if isinstance(message, ShownForm):
                self._did(f"{member.name.title()} sends the form, with {label}")
                await message.submit(label)
                message = self._saw()
                continue
            self._require(message is not None, f"No page came on which to press {label!r}.")
            found = [each for each in controls(message) if each.get("label") == label]
            self._require(found, f"{label!r} is not among {labels(message)}.")
            message = await self.click(member, message, found[0])
        return message

    async def click(self, member, message, button, where=None):
        where = where or self.recorder.name_of(message)
        self._did(f"{member.name.title()} presses [{button['label']}] on {where}")
        handle = ResponseMessage(self.env, message)
        result = await member.click(handle, custom_id=button["custom_id"])
        self._require(result.acknowledged, "The press was not acknowledged.")
        return self._form(ShownForm(member, result)) if result.modal else self._saw()

    def _form(self, form):
        self.recorder.write(f"form: {form.title}")
        for label, field in form.fields.items():
            options = field.get("options", ())
            shown = [f"[{'x' if o.get('default') else ' '}] {o['label']}" for o in options]
            self.recorder.write(f"  {label}: {' '.join(shown) or repr(field.get('value') or '')}")
        return form

    async def pick(self, member, page, *people):
        self._did(f"{member.name.title()} picks {' '.join(each.mention for each in people)}")
        await member.select(ResponseMessage(self.env, page), list(people))
        return self._saw()

    async def suggestions(self, member, typed="", command="play", option="action"):
        self._did(f'{member.name.title()} types "{typed}" into /fasttrack {command} {option}')
        offered = await member.autocomplete(self.channel, f"fasttrack {command}", option, typed)
        if not self._unseen:
            for line in [f"  [{c['name']}] {c['value']}" for c in offered] or ["  no suggestions"]:
                self.recorder.write(line)
        return offered

    async def read_file(self, message):
        (file,) = ResponseMessage(self.env, message).attachments
        self._did(f"{file.filename} holds")
        self.recorder.write(f"  {(await file.read()).decode()}")

    async def chat(self, member, *texts):
        for text in texts:
            self._did(f'{member.name.title()} says "{text}"')
            await member.send(self.channel, text)
            self._saw()

    async def delete_board(self):
        self._did(f"Mod deletes {self.recorder.name_of(self.board)}")
        await self.club.mod.delete(ResponseMessage(self.env, self.board))
        self._saw()

    async def wait(self, seconds):
        until = (self.env.now() - self.recorder.start).total_seconds() + seconds
        self._did(f"Time passes: {span(seconds)}, until +{span(until)}")
        await self.env.advance_time(seconds)
        self._saw(timed=True)

    async def restart(self, down=0, then_wait=0):
        self._did(f"The bot is down for {span(down)}" if down else "The bot restarts")
        await (self.club.downtime(down) if down else self.club.restart())
        await self.env.advance_time(then_wait)
        self._saw()

    def fail(self, method, path, status, code=0, times=1):
        self._did(f"Discord will answer {method} {path} with {status} (code {code}) ×{times}")
        self.env.inject_error(method, path, status=status, code=code, times=times)

    async def set_position(self, case, hand=""):
        self._did(f"The position is set to {case}" + f", holding {hand}" * bool(hand))
        await self.club.set_position(case, hand)
        self._saw()

    # Runs of actions

    async def lobby(self, people=2, computers=0, choose=(), **options):
        with self.unrecorded(
            f"a lobby: {people} people, {computers} computers"
            + "".join(f", {each}" for each in (*options.values(), *(path[-1] for path in choose)))
        ):
            await self.club.lobby(people, computers, choose, **options)
            self._saw()

    async def start(self, *args, **options):
        await self.lobby(*args, **options)
        await self.press(self.club.ann, "Start")

    async def step(self):
        """Whoever is waited for presses one of their buttons, or plays one card of their hand."""
        self._require(self.awaited, "The board waits for nobody.")
        message, member = self.board, self.awaited[0]
        if "Your hand" in labels(message):
            message = await self.press(member, "Your hand")
        while True:
            self._require(message and game_buttons(message), "There is nothing to press.")
            button = self.random.choice(game_buttons(message))
            message = await self.click(member, message, button)
            if ":card:" not in button["custom_id"]:
                return message

    async def step_by_command(self):
        member = self.awaited[0]
        offered = [c for c in await self.suggestions(member) if c["name"] != "Take back"]
        await self.run(member, "play", action=self.random.choice(offered)["value"])

    async def play_until(self, reached, step=None):
        for _ in range(300):
            if reached():
                return
            await (step or self.step)()
        self._require(False, "The game never got there.")

    async def finish(self, step=None):
        await self.play_until(lambda: self.over, step)

    async def skip_to_the_end(self):
        """Play the game out, and write only its last press."""
        self._did("(the game is played)")
        lines, kept = self.recorder.lines, len(self.recorder.lines)
        while self.awaited:
            del lines[kept:]
            await self.step()

    async def reach(self, member):
        await self.play_until(lambda: self.awaited == [member])
