"""What players see, as text. It watches the simulated Discord, and knows nothing of the bot."""

import re
from collections import Counter
from copy import copy
from datetime import datetime
from typing import NamedTuple

import discord

STYLES = {1: " blue", 2: "", 3: " green", 4: " red"}
LOADING = discord.MessageFlags(loading=True).value


class Change(NamedTuple):
    kind: str
    message: object  # simcord's stored message, as it was then
    at: datetime


def span(seconds):
    parts, left = [], abs(seconds)
    for unit, size in (("d", 86400), ("h", 3600), ("m", 60)):
        count, left = divmod(left, size)
        parts += [f"{count:.0f}{unit}"] * bool(count)
    parts += [f"{round(left, 1):g}s"] * bool(left or not parts)
    return "-" * (seconds < 0) + "".join(parts)


def controls(message):
    return [each for row in message.components for each in row["components"]]


class Recorder:
    def __init__(self, env, monkeypatch):
        self.env, self.backend = env, env.backend
        self.lines = []
        self.start = env.now()
        self.all_alt_text = False  # otherwise only on private pages, and first and last boards
        self.grain = 0.1  # times are rounded down to this many seconds
        self.brief = False  # leave out buttons and files
        self._changes = []
        self._numbers, self._counts = {}, Counter()
        self._shown, self._faces = {}, {}
        self._pictured = set()
        self._threads = set()
        self._watch(monkeypatch)

    def _watch(self, monkeypatch):
        backend = self.backend
        commit, edit, delete = backend.commit_message, backend.edit_message, backend.delete_message

        def saw(kind, message):
            if not message.flags & LOADING and message.system_metadata is None:
                self._changes.append(Change(kind, copy(message), self.env.now()))
            return message

        def deleting(channel_id, message_id, *args, **options):
            saw("delete", backend.get_message(channel_id, message_id))
            return delete(channel_id, message_id, *args, **options)

        monkeypatch.setattr(backend, "commit_message", lambda *a, **k: saw("show", commit(*a, **k)))
        monkeypatch.setattr(backend, "edit_message", lambda *a, **k: saw("show", edit(*a, **k)))
        monkeypatch.setattr(backend, "delete_message", deleting)

    def write(self, line):
        self.lines.append(self._named(line).rstrip())

    def flush(self, here, *, timed=False):
        """Write what has changed, and give the private messages among it.

        Channels do not wait for each other, nor private answers for posts, so neither order is
        the bot's promise. Changes are written by channel, with private answers last.
        """
        changes, self._changes = self._changes, []
        changes.sort(key=lambda change: (change.message.is_ephemeral, self._place(change.message)))
        for channel in self.backend.channels.values():
            if channel.is_thread and channel.id not in self._threads:
                self._threads.add(channel.id)
                self.write(f'thread made in <#{channel.parent_id}>: "{channel.name}"')
        for change in changes:
            if not change.message.is_ephemeral:
                self._number(change.message)
        for change in changes:
            if change.message.author_id == self.backend.bot_user.id:
                self._write_change(change, here, timed)
        return [c.message for c in changes if c.kind == "show" and c.message.is_ephemeral]

    def skip(self):
        """Leave out what has changed: it only sets the scene."""
        kept, shown = len(self.lines), dict(self._shown)
        answers = self.flush(None)
        del self.lines[kept:]
        self._shown = dict.fromkeys(self._shown) | shown
        return answers

    def knows(self, message):
        """A message from before the script began."""
        self._number(message)
        self._shown[message.id] = None

    def name_of(self, message):
        return "a private page" if message.is_ephemeral else f"#{self._number(message)}"

    def _number(self, message):
        if message.id not in self._numbers:
            self._counts[message.channel_id] += 1
            self._numbers[message.id] = self._counts[message.channel_id]
        return self._numbers[message.id]

    def _place(self, message):
        channel = self.backend.channels.get(message.channel_id)
        if channel is not None and channel.guild_id is None:
            return 1, min(user for user in channel.recipient_ids if user != message.author_id)
        return 0, message.channel_id

    def _write_change(self, change, here, timed):
        message = change.message
        edited = message.id in self._shown
        if change.kind == "show" and not message.is_ephemeral:
            face = message.content, message.components, _alt_texts(message)
            if self._faces.get(message.id) == face:
                return  # an edit that nobody could notice
            self._faces[message.id] = face
        verb = "delete" if change.kind == "delete" else "edit" if edited else "send"
        direct, place = self._place(message)
        if message.is_ephemeral:
            head = f"{verb} privately"
        elif direct:
            head = f"{verb} directly to <@{place}>"
        else:
            head = f"{verb} {self.name_of(message)}" + f" in <#{place}>" * (place != here)
        if timed:
            seconds = (change.at - self.start).total_seconds()
            head += f" at +{self._span(seconds)}"
        if verb == "send" and message.ping_user_ids and not message.is_ephemeral:
            head += ", pinging " + " ".join(f"<@{user}>" for user in message.ping_user_ids)
        self.write(head)
        if verb != "delete":
            self._write_body(message)

    def _write_body(self, message):
        text = [f"| {line}" for line in message.content.splitlines()]
        if self.brief:
            self._shown[message.id] = None
            for line in text:
                self.write(f"  {line}")
            return
        rows = [" · ".join(map(_control, row["components"])) for row in message.components]
        old_text, old_rows = self._shown.get(message.id) or (None, None)
        self._shown[message.id] = text, rows
        lines = ["(same text)"] if text == old_text else list(text)
        lines += ["(same buttons)"] if rows and rows == old_rows else rows
        first = message.channel_id not in self._pictured
        in_full = self.all_alt_text or message.is_ephemeral or first or "🏆" in message.content
        for file in message.attachments:
            lines.append(f"file {file['filename']}" + f": {file.get('description')}" * in_full)
            if not message.is_ephemeral:
                self._pictured.add(message.channel_id)
        for line in lines:
            self.write(f"  {line}")

    def _named(self, text):
        text = re.sub(r"https://discord\.com/channels/\d+/(\d+)(?:/(\d+))?", self._link, text)
        text = re.sub(r"<t:(\d+)(:\w)?>", self._time, text)
        text = re.sub(r"\b([0-9a-f]{8})[0-9a-f]{48}([0-9a-f]{8})\b", r"\1…\2", text)
        return re.sub(r"<[@#](\d+)>|\b(\d{17,20})\b", lambda m: self._id(int(m[1] or m[2])), text)

    def _link(self, found):
        return "<link " + " ".join(self._id(int(each)) for each in found.groups() if each) + ">"

    def _time(self, found):
        seconds = int(found[1]) - int(self.start.timestamp())
        return f"<{'+' * (seconds >= 0)}{self._span(seconds)}{found[2] or ''}>"

    def _span(self, seconds):
        return span(round((seconds + 0.001) // self.grain * self.grain, 1))

    def _id(self, number):
        if user := self.backend.users.get(number):
            return f"@{user.name.title()}"
        if channel := self.backend.channels.get(number):
            return f"#{(channel.name or 'direct').replace(' ', '-')}"
        return f"#{self._numbers.get(number, '?')}"


def _alt_texts(message):
    return [file.get("description") for file in message.attachments]


def _control(control):
    off = " disabled" * bool(control.get("disabled"))
    if "label" in control:
        return f"[{control['label']}]{STYLES[control['style']]}{off} {control['custom_id']}"
    most = control.get("max_values", 1)
    return f"[{control.get('placeholder')} ▾] up to {most}{off} {control['custom_id']}"
