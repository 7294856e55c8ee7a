"""A tour of the bot in one language, below Discord: whole games, and every page on the way."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from bot.people.person import Person
from bot.session.options import Options
from bot.ui.form import Filled, Form, OneOf, TextBox
from bot.ui.interaction import Member
from bot.ui.page import TEXT_LIMIT, ButtonId, Page, PeopleMenu, button_id
from bot.ui.play import action_buttons
from bot.ui.play.action_buttons import PHONE_LABEL
from bot.ui.press import press
from bot.ui.request import Request
from bot.ui.room import Room, as_read
from bot.ui.router import load_screens
from bot.ui.words import clipped
from render import text
from tools.offline_interaction import OfflineInteraction
from tools.offline_league import OfflineLeague

# The verbs of buttons that change nothing, and so can be pressed in any order.
LOOKS = {
    *("more", "ask", "choose_seat", "autopilot_page", "pace_page", "ending", "hint"),
    *("hand", "card"),
    *("history", "export", "fair", "games", "own_board"),
    *("review", "turning_point", "mistake", "solve_mistake"),
    *("options", "game_language", "pace_form", "board_form", "seats_form", "add", "guests"),
    *("own_seat", "rules", "learn", "lesson", "try", "reminders", "own_language", "privacy"),
    *("house", "house_presets", "house_pick", "house_edit", "part", "house_code"),
    *("house_saved", "house_save", "league_standings", "league_results", "league_help"),
    *("league_organise", "league_ending", "league_start_day", "night"),
}
BOT_RIGHTS = {"view_channel", "send_messages", "attach_files"}
MOVES = {"draw", "throw", "pick", "move", "card"}
PHONE_TEXT, PHONE_LINES = 400, 4  # above a board, in any language and with an offer or a vote
PHONE_PROMPT, PHONE_DROP_DOWN = 30, 37  # characters in a menu or a list, which have one line
LEGIBLE = 0.8  # of their size, to which a picture's words may shrink

load_screens()


class Screen(NamedTuple):
    title: str
    shown: Page | Form

    def texts(self) -> Iterator[tuple[str, int]]:
        """All its words, each with its limit."""
        if isinstance(form := self.shown, Form):
            yield form.title, 45
            for field in form.fields:
                yield from ((field.label, 45), (field.note, 100))
                most = PHONE_DROP_DOWN if isinstance(field, OneOf) and field.folded else 100
                for option in () if isinstance(field, TextBox) else field.options:
                    yield from ((option.label, most), (option.note, 100))
            return
        yield form.text, TEXT_LIMIT
        yield from ((button.label, PHONE_LABEL) for button in form.buttons)
        yield from ((row.prompt, PHONE_PROMPT) for row in form.rows if isinstance(row, PeopleMenu))
        yield from ((each.alt, 1024) for each in form.attachments)

    def faults(self) -> Iterator[str]:
        for words, most in self.texts():
            if len(words) > most:
                yield f"{self.title}: {len(words)} characters where {most} fit: {words!r}"
        page = self.shown
        if isinstance(page, Page) and any(each.id.verb == "history" for each in page.buttons):
            is_board = any(each.id.verb == "more" for each in page.buttons)
            if is_board and not Room(PHONE_TEXT, PHONE_LINES, as_read).holds(
                page.text.splitlines()
            ):
                yield f"{self.title}: too long for a board: {page.text!r}"


@contextmanager
def watching_for_cuts() -> Iterator[set[str]]:
    """Gathers each move's label that is cut short, and what is drawn too small to read."""
    cuts, fitted = set[str](), text.fitted

    def clip(label: str, limit: int) -> str:
        if len(label) > limit:
            cuts.add(f"a button of {limit} characters cuts short {label!r}")
        return clipped(label, limit)

    def fit(line: str, size: int, room: float, least: float = 0.85) -> tuple[str, int]:
        if text.width(line, round(size * LEGIBLE)) > room:
            cuts.add(f"a picture has {round(room)} pixels, too few for {line!r}")
        return fitted(line, size, room, least)

    with patch.object(action_buttons, "clipped", clip), patch.object(text, "fitted", fit):
        yield cuts


class Tour(OfflineLeague):
    """A table whose games, and whose people's Discord, are all in one language."""

    def __init__(self, path: Path, language: str) -> None:
        super().__init__(path)
        self.language, self.channel_id = language, 0
        self.screens: list[Screen] = []
        self._calls_seen = 0

    async def run(self) -> None:
        await super().run()
        calls, self._calls_seen = self.discord.calls[self._calls_seen :], len(self.discord.calls)
        for call in (each for each in calls if each.page.text):
            where = {"direct": "a direct message", "thread": "a thread's name"}
            self.screens.append(Screen(where.get(call.kind, "the channel"), call.page))

    async def open(self, options: Options, people: int = 2, computers: int = 0) -> None:
        await super().open(replace(options, language=self.language), people, computers)

    async def turn_to(self, game_id: int) -> None:
        """People's presses are then made in that game's channel."""
        await super().turn_to(game_id)
        self.channel_id = self.session.place.channel_id

    async def visit(
        self,
        person: Person,
        title: str,
        handler: Callable[[Request], Awaitable[None]],
        *,
        private: bool = False,
    ) -> list[Page]:
        member = Member(person, {"manage_messages", "manage_guild"})
        visit = OfflineInteraction(self, member, self.channel_id, self.language)
        visit.origin = visit.origin._replace(
            bot_rights=BOT_RIGHTS, in_text_channel=True, on_private_page=private
        )
        await Request(visit, self.runtime.services, self.words).answer_with(handler)
        self.screens += (Screen(f"only {person.name}: {title}", each) for each in visit.answers)
        return [each for each in visit.answers if isinstance(each, Page)]

    async def press(self, person: Person, pressed: ButtonId) -> list[Page]:
        return await self.visit(person, pressed.verb, partial(press, pressed=pressed))

    async def press_in_private(self, person: Person, pressed: ButtonId) -> list[Page]:
        return await self.visit(person, pressed.verb, partial(press, pressed=pressed), private=True)

    async def fill_in(self, person: Person, form: ButtonId, answers: Mapping[str, str]) -> None:
        filled = Filled({name: [text] for name, text in answers.items()})
        await self.visit(person, form.verb, partial(press, pressed=form, filled=filled))

    async def act(self, person: Person, verb: str, *args: object) -> list[Page]:
        return await self.press(person, button_id(self.session.id, verb, *args))

    async def look_round(self, person: Person, pages: Iterable[Page], most: int = 1) -> None:
        """Follow each button that only looks, from page to page: `most` times for each verb."""
        waiting, seen, counts = list(pages), set[ButtonId](), Counter[str]()
        while waiting:
            for button in waiting.pop(0).buttons:
                verb = button.id.verb
                if verb in LOOKS and button.id not in seen and counts[verb] < most:
                    seen.add(button.id)
                    counts[verb] += 1
                    waiting += await self.press(person, button.id)

    async def step(self) -> None:
        """Whoever is waited for presses any one of their buttons, or plays a card."""
        person, pages = self.awaited, [self.page]
        if self.game.rules.rule_set.hand_size and self.game.contest is None:
            pages = await self.act(person, "hand")
        while pages and (moves := [b.id for b in pages[0].buttons if b.id.verb in MOVES]):
            pages = await self.press(person, self.random.choice(moves))


def words_of(text: str) -> set[str]:
    """Without links, mentions and code, which are in no language."""
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"https://\S+|<\S+?>|`.*?`", " ", text).lower()))
