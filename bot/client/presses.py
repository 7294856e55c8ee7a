"""Every press of a button or menu, and every form sent in. Its id says all, even after restarts."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any, Self, cast

import discord
from discord.ui import DynamicItem, Item, UserSelect

from bot.client.interaction import acknowledge, bot_of, handle, person_of
from bot.client.prepared import FORM_SUFFIX, MENU_PREFIX
from bot.people.person import Person
from bot.ui.form import Filled
from bot.ui.page import ButtonId
from bot.ui.press import press
from bot.ui.request import Request
from bot.ui.router import ONLY_ONCE, OPEN_FORMS, handler_for

PRESSES_REMEMBERED = 1000
DOUBLE_TAP = timedelta(seconds=10)
FOR_GOOD = datetime.max.replace(tzinfo=UTC)


class Press(DynamicItem[Item[Any]], template=rf"(?:{MENU_PREFIX})?ft:.*"):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        picked = self.item.values if isinstance(self.item, UserSelect) else []
        people = tuple(person_of(user) for user in picked if not user.bot)
        await _press(interaction, self.custom_id.removeprefix(MENU_PREFIX), people=people)


async def submit(interaction: discord.Interaction) -> None:
    """discord.py reads only the forms that it has in memory, so this reads Discord's own data."""
    data = cast(dict[str, Any], interaction.data)
    inputs = [label["component"] for label in data["components"]]
    filled = Filled({each["custom_id"]: _answers(each) for each in inputs})
    await _press(interaction, data["custom_id"], filled)


async def _press(
    interaction: discord.Interaction,
    custom_id: str,
    filled: Filled | None = None,
    people: tuple[Person, ...] = (),
) -> None:
    ignored, message = bot_of(interaction).ignored_presses, interaction.message
    pressed = ButtonId.read(custom_id.partition(FORM_SUFFIX)[0] if filled else custom_id)
    # A form's id is enough to tell it by, and its first answer may have changed the page.
    page = (message.id, hash(message.content)) if message and filled is None else None
    same = interaction.user.id, page, custom_id, people

    async def press_once(request: Request) -> None:
        """Catch a second press that opens or shares something. A game refuses stale ones itself."""
        now = request.games.now
        if same in ignored and ignored[same] > now():
            await acknowledge(interaction)
            return
        ignored[same], once = FOR_GOOD, False
        try:
            await press(request, pressed, filled, people)
            once = handler_for(pressed, filled) in ONLY_ONCE
        finally:
            ignored.pop(same, None)
            if once:  # a public message stays, and its button is there to be used again
                public = page is not None and not request.origin.on_private_page
                ignored[same] = now() + DOUBLE_TAP if public else FOR_GOOD
            if len(ignored) > PRESSES_REMEMBERED:
                del ignored[next(iter(ignored))]

    opens_form = filled is None and pressed is not None and pressed.verb in OPEN_FORMS
    await handle(interaction, press_once, form=opens_form)


def _answers(field: dict[str, Any]) -> list[str]:
    return [field["value"]] if field.get("value") else field.get("values") or []
