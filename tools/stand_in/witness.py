"""Remembering what a table's people were shown, to hold the bot to it after a crash."""

import asyncio
import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.session.seat import Agent
from bot.session.story import Entry
from tools.stand_in.messages import ShownMessage
from tools.stand_in.table import ButtonAction, ChannelTable, actions_on

SETTLE_SECONDS = 10
LONGEST_PING = 300  # characters

_PLACES = re.compile(r"\b(?:Red|Blue|Green|Yellow|Purple|Orange): [^.]*")


class Witness:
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
        shown = [
            action.number for each in self.table.boards for action in actions_on(each).values()
        ]
        self._number = max([self._number, *shown, *(number + 1 for number in self.acknowledged)])
        if self.table.over:
            self._over = True

    async def faults(self) -> list[str]:
        """What is still wrong once the bot has had time to catch up."""
        deadline = asyncio.get_running_loop().time() + SETTLE_SECONDS
        while found := self._stray_message_faults() or await self._stale_board_faults():
            if asyncio.get_running_loop().time() > deadline:
                break
            await asyncio.sleep(0.1)
        return found + await self._lost_action_faults()

    async def mend(self) -> None:
        """Get a fresh board and clear the rest away, so that one fault is reported once."""
        await (await self.table.people[0].run(self.table.channel, "fasttrack board")).page()
        for stray in self._strays():
            self.table.channel.delete_message(stray)

    def faults_in(self, log: Sequence[Entry]) -> Iterator[str]:
        """Each acknowledged press must be in its place in the log, and nothing else in a
        person's name: a press that took effect twice would leave an action that nobody chose.
        """
        for number, action in self.acknowledged.items():
            if number >= len(log) or not _made_by(action, log[number]):
                yield f"an acknowledged press was lost or changed: {action}"
        for before, entry in pairwise(log):
            press = self.table.presses.get(before.number)
            chosen = entry.agent is Agent.PERSON and entry.action.split()[1] != "throw"
            if chosen and not (press and _made_by(press.action, entry)):
                yield f"nobody pressed for action {entry.number}: {entry.action}"

    def _stray_message_faults(self) -> list[str]:
        boards = self.table.boards
        if len(boards) != 1:
            return [f"{len(boards)} boards stand: {[_headline(each) for each in boards]}"]
        return [f"a message was left behind: {_headline(each)}" for each in self._strays()]

    def _strays(self) -> list[ShownMessage]:
        messages = self.table.channel.messages
        announcement = next((each for each in messages if "begins" in _headline(each)), None)
        allowed = (announcement, self.table.board)
        return [each for each in messages if each not in allowed and not _only_pings(each)]

    async def _stale_board_faults(self) -> list[str]:
        """The suggestions of `/fasttrack play` come from the saved game, and post nothing."""
        board, offered = self.table.board, await self._offered()
        if board is None or board != self.table.board:
            return ["the board keeps changing"]
        if self.table.over or "start" in board.verbs:
            current = not offered
        else:
            numbers = {action.number for action in actions_on(board).values()}
            awaited = {person.name for person in self.table.awaited(board)}
            current = bool(offered) and awaited == offered.keys()
            current = current and numbers <= {*offered.values()} and await self._fits_hand(board)
        return [] if current else [f"the board is out of date: {_headline(board)}"]

    async def _fits_hand(self, board: ShownMessage) -> bool:
        """With hands, a board has no numbered button, so its picture is compared with a hand's."""
        if "hand" not in board.verbs:
            return True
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

    async def _lost_action_faults(self) -> list[str]:
        found = []
        number = min((await self._offered()).values(), default=self._number)
        if number < self._number:
            found.append(f"actions were lost: {self._number} were shown and {number} are saved")
        record = json.loads(await self.table.record() or "{}")
        plays = record.get("plays", [])
        if plays[: len(self._plays)] != self._plays:
            found.append("the record no longer begins as it did")
        if self._over and not record.get("ended"):
            found.append("a game that was shown to be over goes on")
        self._plays = plays
        return found


def _made_by(action: ButtonAction, entry: Entry) -> bool:
    if entry.agent is not Agent.PERSON:
        return False
    if action.verb == "draw":
        return entry.action.split()[1] == "draw"
    return action.verb == "move" and entry.action.endswith(f" {action.detail.rpartition('/')[2]}")


def _headline(message: ShownMessage) -> str:
    return message.text.partition("\n")[0]


def _only_pings(message: ShownMessage) -> bool:
    bare = not (message.buttons or message.files)
    return bare and bool(message.pinged) and len(message.text) <= LONGEST_PING


def _places(message: ShownMessage) -> list[str]:
    return _PLACES.findall(" ".join(file.description for file in message.files))
