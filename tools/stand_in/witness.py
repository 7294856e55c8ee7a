"""Remembering what a table's people were shown, to hold the bot to it after a crash."""

import asyncio
import json
import re
from collections.abc import Sequence
from itertools import pairwise
from time import monotonic

from bot.session.seat import Agent
from bot.session.story import Entry
from engine import Record, replay
from engine.board import Colour
from engine.events import Moved
from tools.stand_in.messages import ShownMessage
from tools.stand_in.table import ButtonAction, ChannelTable, actions_on, is_welcome

SETTLE_SECONDS = 10
LONGEST_PING = 300  # characters
_PLACES = re.compile(rf"\b(?:{'|'.join(colour.word for colour in Colour)}): [^.]*")


class Witness:
    """Each check raises `AssertionError` at the first fault."""

    def __init__(self, table: ChannelTable) -> None:
        self.table = table
        self.acknowledged: dict[int, ButtonAction] = {}
        self._number = 0  # the fewest actions that the game can have had
        self._plays: list[str] = []
        self._over = False

    def remember(self) -> None:
        """A press counts as acknowledged once the board has changed, and not when deferred."""
        board = self.table.board
        for number, press in self.table.presses.items():
            if press.action.verb in ("draw", "move") and board not in (None, press.board):
                self.acknowledged[number] = press.action
        shown = [each.number for board in self.table.boards for each in actions_on(board).values()]
        self._number = max([self._number, *shown, *(number + 1 for number in self.acknowledged)])
        self._over = self._over or self.table.over

    async def check(self) -> None:
        """Once the bot has had time to catch up, the channel is tidy and nothing is lost."""
        deadline = monotonic() + SETTLE_SECONDS
        while not (self._is_tidy() and await self._board_is_current()):
            assert monotonic() < deadline, f"untidy or out of date: {self.table.channel.messages}"
            await asyncio.sleep(0.1)
        number = min((await self._offered()).values(), default=self._number)
        assert number >= self._number, f"{self._number} actions were shown and {number} are saved"
        messages = self.table.channel.messages
        record = json.loads(await self.table.record() or "{}")
        earlier, self._plays = self._plays, record.get("plays", [])
        assert self._plays[: len(earlier)] == earlier, "the record no longer begins as it did"
        lines = sum(map(_is_capture_line, messages))
        assert lines <= _captures(record), f"more captures are told than were made: {messages}"
        assert record.get("ended") or not self._over, "a game that was shown to be over goes on"
        later = iter(self._plays)
        for _, action in sorted(self.acknowledged.items()):
            if action.verb == "move":
                move = action.detail.rpartition("/")[2]
                assert any(p.endswith(f" {move}") for p in later), f"{action} is not in the record"

    def check_log(self, log: Sequence[Entry]) -> None:
        """Each acknowledged press must be in its place in the log, and nothing else in a
        person's name: a press that took effect twice would leave an action that nobody chose.
        """
        for number, action in self.acknowledged.items():
            assert number < len(log), f"{action} was lost"
            assert _made_by(action, log[number]), f"{action} became {log[number].action}"
        for before, entry in pairwise(log):
            if entry.agent is Agent.PERSON and entry.action.split()[1] != "throw":
                press = self.table.presses.get(before.number)
                assert press, f"nobody pressed for {entry.action}"
                assert _made_by(press.action, entry), f"{press.action} became {entry.action}"

    def _is_tidy(self) -> bool:
        """Besides pings and captures: one board, and at most one announcement and one welcome."""
        messages = self.table.channel.messages
        announcement = next((m for m in messages if "begins" in m.text.partition("\n")[0]), None)
        allowed = (announcement, self.table.board, next(filter(is_welcome, messages), None))
        strays = [each for each in messages if each not in allowed and not _may_stay(each)]
        return len(self.table.boards) == 1 and not strays

    async def _board_is_current(self) -> bool:
        """The suggestions of `/fasttrack play` come from the saved game, and post nothing."""
        board, offered = self.table.board, await self._offered()
        if board is None or board != self.table.board:
            return False
        if self.table.over or "start" in board.verbs:
            return not offered
        numbers = {action.number for action in actions_on(board).values()}
        awaited = {person.name for person in self.table.awaited(board)}
        agree = bool(offered) and awaited == offered.keys() and numbers <= {*offered.values()}
        return agree and ("hand" not in board.verbs or await self._fits_hand(board))

    async def _fits_hand(self, board: ShownMessage) -> bool:
        """With hands, a board has no numbered button, so its picture is compared with a hand's."""
        try:
            reply = await self.table.awaited(board)[0].press(board, board.verbs["hand"])
        except LookupError:
            return False
        return _places(await reply.page()) == _places(board)

    async def _offered(self) -> dict[str, int]:
        """The game's action number, by the name of each person who can act."""
        offered = {}
        for person in self.table.people:
            choices = await person.autocomplete(self.table.channel, "fasttrack play", "action", "")
            for action in filter(None, (ButtonAction.read(each["value"]) for each in choices)):
                offered[person.name] = action.number
        return offered


def _made_by(action: ButtonAction, entry: Entry) -> bool:
    if entry.agent is not Agent.PERSON:
        return False
    if action.verb == "draw":
        return entry.action.split()[1] == "draw"
    return action.verb == "move" and entry.action.endswith(f" {action.detail.rpartition('/')[2]}")


def _may_stay(message: ShownMessage) -> bool:
    """Whether it is a ping, or what an old board has shrunk to."""
    bare = not (message.buttons or message.files)
    wanted = bool(message.pinged) or _is_capture_line(message)
    return bare and wanted and len(message.text) <= LONGEST_PING


def _is_capture_line(message: ShownMessage) -> bool:
    return message.text.startswith("💥")


def _captures(record: object) -> int:
    plays = replay(Record.load(record)) if record else ()
    moves = (event.move for play in plays for event in play.events if isinstance(event, Moved))
    return sum(part.captured is not None for move in moves for part in move.parts)


def _places(message: ShownMessage) -> list[str]:
    return _PLACES.findall(" ".join(file.description for file in message.files))
