"""A post, in discord.py's own types."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from typing import Any

import discord

from bot.posts.post import Button, PeopleMenu, Post, Style

# Menus and buttons are told apart by the start of their ids, as templates must not overlap.
MENU_PREFIX = "menu-"

# A second thread draws about a tenth more, and keeps another 30 MB of freed pictures.
_DRAWING = ThreadPoolExecutor(1, "drawing")

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GOOD: discord.ButtonStyle.success,
    Style.RISKY: discord.ButtonStyle.danger,
}


class Prepared:
    """A post whose pictures are drawn. Each use makes new files, as a used one is empty."""

    def __init__(self, post: Post, contents: list[bytes]) -> None:
        self._post = post
        self._contents = contents

    @classmethod
    async def of(cls, post: Post) -> "Prepared":
        draw = partial(asyncio.get_running_loop().run_in_executor, _DRAWING)
        return cls(post, [await draw(each.make) for each in post.attachments])

    def to_send(self) -> dict[str, Any]:
        pinged = [discord.Object(user_id) for user_id in dict.fromkeys(self._post.pings)]
        mentions = discord.AllowedMentions.none()
        mentions.users = pinged or False
        return self._common() | {"files": self._files(), "allowed_mentions": mentions}

    def to_edit(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        return self._common() | {"attachments": self._files(), "allowed_mentions": mentions}

    def _common(self) -> dict[str, Any]:
        view = discord.ui.View(timeout=None)
        for index, row in enumerate(self._post.rows):
            items = [_menu(row)] if isinstance(row, PeopleMenu) else list(map(_button, row))
            for item in items:
                item.row = index
                view.add_item(item)
        # A stopped view is sent but not kept. Presses are routed by id, so they outlive restarts.
        view.stop()
        return {"content": self._post.text, "view": view}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(content), each.name, description=each.alt)
            for each, content in zip(self._post.attachments, self._contents, strict=True)
        ]


def _button(button: Button) -> discord.ui.Item[discord.ui.View]:
    return discord.ui.Button(
        label=button.label,
        custom_id=str(button.order),
        style=_STYLES[button.style],
        disabled=button.disabled,
    )


def _menu(menu: PeopleMenu) -> discord.ui.Item[discord.ui.View]:
    custom_id = MENU_PREFIX + str(menu.order)
    return discord.ui.UserSelect(custom_id=custom_id, placeholder=menu.prompt, max_values=menu.most)
