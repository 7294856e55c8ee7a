"""The operator's settings, from the environment or a `.env` file in the working folder."""

import os
import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from anyascii import anyascii
from babel.core import Locale, get_locale_identifier, parse_locale
from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.env_file import read_env_file
from bot.problem import Problem

_ENGLISH = "en"
_QUOTES = "\"'`“”‘’"


def bare_token(pasted: str) -> str:
    """Without quotes, or the `Bot ` that Discord's examples put in front."""
    return _unquoted(re.sub(r"(?i)^bot\s", "", _unquoted(pasted)))


def _unquoted(text: str) -> str:
    return text.strip().strip(_QUOTES).strip()


def _expanded(path: Path) -> Path:
    """What a shell would make of `~` and variables, as none has seen a value in `.env`."""
    try:
        os.fsencode(path)
        return Path(os.path.expandvars(path)).expanduser()
    except UnicodeEncodeError:
        raise PydanticCustomError("letter", "the system's locale lacks a letter of it") from None
    except RuntimeError:
        raise PydanticCustomError("home", "no such home folder: write the full path") from None


def _language_tag(text: str) -> str:
    """A language by its name or its tag. Any well-formed tag passes: the bot warns of the rest."""
    if found := re.fullmatch(r"(?ai)([a-z]{2,3})([-_][a-z0-9]{1,8})*([.@][\w.@-]+)?", text):
        try:
            return get_locale_identifier(parse_locale(text.replace("-", "_"))[:4], sep="-")
        except ValueError:  # it has a part that Babel does not know
            return found[1].lower()
    ours = sorted(each.name for each in (files("bot") / "ui/locales").iterdir() if each.is_dir())
    for tag in ours:
        if _letters(text) in map(_letters, _names_of(Locale.parse(tag, sep="-"))):
            return tag
    raise PydanticCustomError("language", f"write one of {', '.join(ours)}, or its name")


def _names_of(locale: Locale) -> Iterator[str]:
    """A language's names in English and in itself, such as `Portuguese (Brazil)`."""
    for speaker in (Locale(_ENGLISH), locale):
        names = locale.get_language_name(speaker), locale.get_display_name(speaker)
        yield from filter(None, (*names, speaker.languages.get(str(locale))))


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", anyascii(name).lower())


_File = Annotated[Path, AfterValidator(_expanded)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = None
    fasttrack_db: _File = Field(
        default_factory=lambda: user_data_path("fasttrack", appauthor=False) / "fasttrack.db"
    )
    fasttrack_pause: float = Field(default=2, ge=0, le=20)  # seconds between computer turns
    fasttrack_language: Annotated[str, AfterValidator(_language_tag)] = _ENGLISH
    fasttrack_alerts: bool = True  # direct messages to the application's owner about faults
    fasttrack_log: _File | None = None

    @property
    def token(self) -> str:
        return bare_token(self.discord_token.get_secret_value()) if self.discord_token else ""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, InitSettingsSource(settings_cls, read_env_file())

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, object]) -> dict[str, object]:
        """Windows' `set` and Docker's `--env-file` leave them in. What is then empty is unset."""
        bare = {name: _unquoted(v) if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in bare.items() if value != ""}


def wants_demo() -> bool:
    """Whether `make run` has no token. Any fault in the settings is for the bot to name."""
    try:
        return not Settings().token
    except (Problem, ValidationError):
        return False
