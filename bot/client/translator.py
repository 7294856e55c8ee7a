"""The commands' descriptions and choices in every language, for Discord to pick from."""

from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Command, locale_str

from bot.ui.languages import language_names
from bot.ui.lobby.option_words import clock_name
from bot.ui.words import Words, nearest, words_in
from render.catalogue import ENGLISH

AnyCommand = Command[Any, ..., None]


def translated(key: str) -> locale_str:
    return _in_any_language(lambda t: t(key))


def slash_command(key: str, *, direct: bool = False) -> Callable[[Any], AnyCommand]:
    """Make a command that this message describes. An option's message adds its name to the key.

    In a direct message it says that it needs a server, unless it is `direct`.
    """

    def make(callback: Any) -> AnyCommand:
        declare = app_commands.command(description=translated(key), extras={"direct": direct})
        command: AnyCommand = declare(callback)
        keys = {each.name: f"{key}-{each.name}".replace("_", "-") for each in command.parameters}
        return app_commands.describe(**{name: translated(keys[name]) for name in keys})(command)

    return make


def clock_choice(hours: int) -> Choice[int]:
    return Choice(name=_in_any_language(partial(clock_name, hours=hours)), value=hours)


def language_choices() -> list[Choice[str]]:
    return [Choice(name=name, value=tag) for tag, name in language_names().items()]


def _in_any_language(say: Callable[[Words], str]) -> locale_str:
    return locale_str(say(words_in(ENGLISH)), say=say)


class Translator(app_commands.Translator):
    """The names of commands and options have no `say`, so they are the same everywhere."""

    def __init__(self, default: Words) -> None:
        self.default = default

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        language, say = nearest(locale.value), string.extras.get("say")
        return str(say(words_in(language))) if language and say else None


class TranslatedGroup(app_commands.Group):
    """Discord shows the plain text to anybody whose language we lack, so that is the host's."""

    async def get_translated_payload(
        self, tree: app_commands.CommandTree[Any], translator: app_commands.Translator
    ) -> dict[str, Any]:
        assert isinstance(translator, Translator)
        payload = await super().get_translated_payload(tree, translator)
        _default_to(translator.default.language, payload)
        return payload


def _default_to(language: str, payload: dict[str, Any]) -> None:
    for field in ("name", "description"):
        for locale, text in payload.get(f"{field}_localizations", {}).items():
            if nearest(locale) == language:
                payload[field] = text
    for part in (*payload.get("options", ()), *payload.get("choices", ())):
        _default_to(language, part)
