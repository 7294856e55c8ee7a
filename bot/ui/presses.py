"""Every press of a button or menu, and every form sent in. Its id says all, even after restarts."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, Self, cast

import discord
from discord.ui import Button, DynamicItem, Item, UserSelect

from bot.delivery.form import Filled
from bot.delivery.page import ButtonId
from bot.delivery.prepared import MENU_PREFIX
from bot.ui.request import Request, handle, person_of
from bot.ui.router import OPEN_FORMS
from bot.ui.screens.own_board import press


class ButtonPress(DynamicItem[Button[Any]], template=r"ft:.*"):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await _press(interaction, self.custom_id)


class MenuPress(DynamicItem[UserSelect[Any]], template=rf"{MENU_PREFIX}ft:.*"):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(UserSelect(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await _press(interaction, self.custom_id.removeprefix(MENU_PREFIX), self.item.values)


async def _press(
    interaction: discord.Interaction,
    custom_id: str,
    picked: Sequence[discord.User | discord.Member] = (),
) -> None:
    pressed = ButtonId.read(custom_id)

    async def handler(request: Request) -> None:
        request.picked = tuple(person_of(user) for user in picked if not user.bot)
        await press(request, pressed)

    await handle(interaction, handler, form=pressed is not None and pressed.verb in OPEN_FORMS)


async def submit(interaction: discord.Interaction) -> None:
    """discord.py reads only the forms that it has in memory, so this reads Discord's own data."""
    data = cast(dict[str, Any], interaction.data)
    inputs = [label["component"] for label in data["components"]]
    filled = Filled({each["custom_id"]: _answers(each) for each in inputs})
    pressed = ButtonId.read(data["custom_id"])
    await handle(interaction, partial(press, pressed=pressed, filled=filled))


def _answers(field: dict[str, Any]) -> list[str]:
    return [field["value"]] if field.get("value") else field.get("values") or []
