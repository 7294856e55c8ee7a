"""Every press of a button or menu. The id says all, so presses work after any restart."""

import re
from collections.abc import Sequence
from typing import Any, Self

import discord
from discord.ui import Button, DynamicItem, Item, UserSelect

from bot.delivery.page import ButtonId
from bot.delivery.prepared import MENU_PREFIX
from bot.ui.request import Request, handle, person_of
from bot.ui.router import route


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
    async def handler(request: Request) -> None:
        request.picked = tuple(person_of(user) for user in picked if not user.bot)
        await route(request, ButtonId.read(custom_id))

    await handle(interaction, handler)
