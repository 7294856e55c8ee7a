"""Every press of a button or menu. The id says all, so presses work after any restart."""

import re
from collections.abc import Sequence
from typing import Any, Self

import discord
from discord.ui import Button, DynamicItem, Item, UserSelect

from bot.chat import admin, game_orders, lobby_orders, lookup_orders, table_orders
from bot.chat.messages import MENU_PREFIX
from bot.chat.orders import Orders
from bot.chat.visit import Visit, attend, person_of
from bot.posts.post import Order

ORDERS = Orders.joining(
    lobby_orders.orders, game_orders.orders, table_orders.orders, lookup_orders.orders, admin.orders
)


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
    async def carry_out(visit: Visit) -> None:
        visit.picked = [person_of(user) for user in picked if not user.bot]
        await ORDERS.carry_out(visit, Order.read(custom_id))

    await attend(interaction, carry_out)
