"""A page or a form, in discord.py's own types."""

import secrets
from io import BytesIO
from typing import Any

import discord

from bot.ui.form import AnyOf, Field, Form, OneOf, TextBox
from bot.ui.page import Button, Page, PeopleMenu

MENU_PREFIX = "menu-"  # which the ids of menus that are already posted have
FORM_SUFFIX = "#"
ID_LIMIT = 100


class Prepared:
    """A page whose pictures are drawn. Each use makes new files, as a used one is empty."""

    def __init__(self, page: Page, contents: list[tuple[str, bytes]]) -> None:
        """`contents` has each attachment's name and bytes."""
        self._page = page
        self._contents = contents

    def to_send(self) -> dict[str, Any]:
        return self._common() | {"files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return self._common() | {"attachments": self._files()}

    def _common(self) -> dict[str, Any]:
        view = discord.ui.View(timeout=None)
        for index, row in enumerate(self._page.rows):
            items = [_menu(row)] if isinstance(row, PeopleMenu) else list(map(_button, row))
            for item in items:
                item.row = index
                view.add_item(item)
        # A stopped view is sent but not kept. Presses are routed by id, so they outlive restarts.
        view.stop()
        # An edit never notifies, but one that left these out would take back its mentions.
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user) for user in dict.fromkeys(self._page.pings)] or False
        return {"content": self._page.text, "view": view, "allowed_mentions": mentions}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(content), name, description=each.alt)
            for each, (name, content) in zip(self._page.attachments, self._contents, strict=True)
        ]


def _button(button: Button) -> discord.ui.Item[discord.ui.View]:
    return discord.ui.Button(
        label=button.label,
        custom_id=str(button.id),
        style=discord.ButtonStyle[button.style.value],
        disabled=button.disabled,
    )


def _menu(menu: PeopleMenu) -> discord.ui.Item[discord.ui.View]:
    custom_id = MENU_PREFIX + str(menu.id)
    return discord.ui.UserSelect(custom_id=custom_id, placeholder=menu.prompt, max_values=menu.most)


def modal_of(form: Form) -> discord.ui.Modal:
    # A phone can show the values that it first saw under an id, so no id is used twice.
    custom_id = f"{form.id}{FORM_SUFFIX}{secrets.token_urlsafe(6)}"[:ID_LIMIT]
    modal = discord.ui.Modal(title=form.title, custom_id=custom_id)
    for field in form.fields:
        note = field.note or None
        modal.add_item(
            discord.ui.Label(text=field.label, description=note, component=_input(field))
        )
    modal.stop()  # like a view, it is routed by its id and not kept
    return modal


def _input(field: Field) -> discord.ui.Item[discord.ui.Modal]:
    group: discord.ui.Select[Any] | discord.ui.RadioGroup[Any] | discord.ui.CheckboxGroup[Any]
    match field:
        case TextBox():
            return discord.ui.TextInput(
                custom_id=field.name,
                default=field.text or None,
                max_length=field.longest,
                required=field.required,
            )
        case AnyOf():
            chosen = field.chosen
            group = discord.ui.CheckboxGroup(
                custom_id=field.name, required=False, min_values=0, max_values=len(field.options)
            )
        case OneOf() if field.folded or len(field.options) < 2:  # radio buttons come in twos
            chosen, group = [field.chosen], discord.ui.Select(custom_id=field.name)
        case OneOf():
            chosen = [field.chosen]
            group = discord.ui.RadioGroup(custom_id=field.name, required=field.required)
    for value, label, note in field.options:
        group.add_option(
            label=label, value=str(value), description=note or None, default=value in chosen
        )
    return group
