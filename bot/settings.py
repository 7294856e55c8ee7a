"""The operator's settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")


class _Login(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE, env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip() if self.discord_token else ""


class Settings(_Login):
    fasttrack_db: Path = Field(
        default_factory=lambda: user_data_path("fasttrack", appauthor=False) / "fasttrack.db"
    )
    fasttrack_pause: float = Field(default=2, ge=0, le=20)  # seconds between computer turns


def has_token() -> bool:
    """Whether `make run` should connect. Faults in the other settings are for the bot to name."""
    return bool(_Login().token)
