"""People who play a game of Fast Track knowing only what the channel shows them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from bot.ui.words import languages, words_in
from engine.rulesets import RULE_SETS
from tools.stand_in.messages import ShownMessage
from tools.stand_in.people import BotReply, SimulatedPerson
from tools.stand_in.places import SimulatedChannel
from tools.stand_in.stand_in import StandIn

_ACTION_ID = re.compile(r"ft:\w+:(draw|throw|pick|move|card):(\d+):?(.*)")
_BACK = {words_in(tag)("button-back") for tag in languages()}
_PLAYER = r"[🔴🟡🔵🟢🟣⚪] (<@\d+>|\w+)"  # a disc, and a name or a mention
# Players with commas or any language's "and" between them, and then a comma.
_ADDRESSED = re.compile(rf"{_PLAYER}(?:(?:,| \w+) {_PLAYER})*(?=, \w)")


class ButtonAction(NamedTuple):
    """What the id of a button that plays says."""

    verb: str
    number: int  # of actions that the game has had
    detail: str

    @staticmethod
    def read(text: str) -> "ButtonAction | None":
        found = _ACTION_ID.fullmatch(text)
        return ButtonAction(found[1], int(found[2]), found[3]) if found else None


class BoardPress(NamedTuple):
    action: ButtonAction
    board: ShownMessage  # as it stood


def actions_on(message: ShownMessage) -> dict[str, ButtonAction]:
    """By the ids of their buttons."""
    ids = (each for each, label in message.buttons.items() if label not in _BACK)
    return {each: action for each in ids if (action := ButtonAction.read(each))}


def is_welcome(message: ShownMessage) -> bool:
    return "learn" in message.verbs


class ChannelTable:
    def __init__(
        self,
        stand_in: StandIn,
        channel: SimulatedChannel,
        people: Sequence[SimulatedPerson],
        seed: int = 0,
    ) -> None:
        self.channel = channel
        self.people = people
        self.presses: dict[int, BoardPress] = {}  # the last at each action number
        self._stand_in = stand_in
        self._seed = seed
        self._reply: BotReply | None = None

    @property
    def boards(self) -> list[ShownMessage]:
        """The messages with a game's buttons, of which there should be one."""
        return [each for each in self.channel.messages if each.buttons and not is_welcome(each)]

    @property
    def board(self) -> ShownMessage | None:
        return next(reversed(self.boards), None)

    @property
    def over(self) -> bool:
        return self.board is not None and "🏆" in self.board.text

    def awaited(self, board: ShownMessage) -> list[SimulatedPerson]:
        """Those whom the headline addresses, and not the rivals whom it goes on to name."""
        found = _ADDRESSED.search(board.text)
        named = set(re.findall(_PLAYER, found[0])) if found else set()
        return [p for p in self.people if named & {p.name, f"<@{p.id}>"}]

    async def open(self, rules: str, pace: str, *, computers: int = 0, marbles: int = 1) -> None:
        """Fill a lobby for a short game, so that the next step starts it."""
        host, *others = self.people
        await (await host.run(self.channel, "fasttrack new", rules=rules, pace=pace)).page()
        lobby = await self._stand_in.until(lambda: self.board)
        page = await (await host.press(lobby, lobby.verbs["options"])).page()
        page = await (await host.press(page, page.verbs["house"])).page()
        form = await host.press(page, page.verbs["board_form"])
        switches = ["head_start", "centre"] if RULE_SETS[rules].centre else ["head_start"]
        answers = {"arms": ["0"], "marbles": [str(marbles)], "switches": switches}
        await host.submit_modal(form.result, answers)
        await self._moves_on(lobby)
        for person in others:
            lobby = await self._stand_in.until(lambda: self.board)
            await person.press(lobby, lobby.verbs["join"])
            await self._moves_on(lobby)
        for _ in range(computers):
            lobby = await self._stand_in.until(lambda: self.board)
            page = await (await host.press(lobby, lobby.verbs["add"])).page()
            await host.press(page, next(each for each in page.buttons if each.endswith(":normal")))
            await self._moves_on(lobby)

    async def play(self) -> None:
        while not self.over:
            await self.step()

    async def step(self, *, typed: bool = False) -> None:
        """Make one choice, or wait for a computer's, and see the board change."""
        board = await self._stand_in.until(lambda: self.board)
        if self.over:
            return
        with suppress(LookupError):  # the bot changed the board meanwhile
            if "start" in board.verbs:
                await self.people[0].press(board, board.verbs["start"])
            elif awaited := self.awaited(board):
                await (self._type(awaited[0]) if typed else self._choose(awaited[0], board))
        await self._moves_on(board)

    async def record(self) -> bytes | None:
        """The exported record, once the game has begun."""
        page = await (await self.people[0].run(self.channel, "fasttrack export")).page()
        return page.files[0].data if page.files else None

    async def _choose(self, person: SimulatedPerson, board: ShownMessage) -> None:
        page = board
        if "hand" in page.verbs:
            page = await (await person.press(page, page.verbs["hand"])).page()
        while actions := actions_on(page):
            # The same page gets the same choice, so a press that is repeated changes nothing.
            choices = sorted(actions, key=actions.__getitem__)
            button = Random(f"{self._seed} {person.name} {actions[choices[0]]}").choice(choices)
            action = actions[button]
            self.presses[action.number] = BoardPress(action, board)
            self._reply = await person.press(page, button)
            if action.verb != "card":
                return
            page = await self._reply.page()

    async def _type(self, person: SimulatedPerson) -> None:
        """Ask once for the suggestions of `/fasttrack play`, and send the first."""
        first, *_ = await person.autocomplete(self.channel, "fasttrack play", "action", "")
        self._reply = await person.run(self.channel, "fasttrack play", action=first["value"])

    async def _moves_on(self, board: ShownMessage) -> None:
        try:
            await self._stand_in.until(lambda: self.board not in (None, board))
        except TimeoutError:
            told = [page.text for page in self._reply.pages] if self._reply else []
            stuck = f"the game is stuck at {board.text[:200]!r} with {board.buttons}"
            raise TimeoutError(f"{stuck}, and the last press was told {told}") from None
