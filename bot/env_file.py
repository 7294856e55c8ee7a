"""Reading `.env`, the file of settings in the working folder."""

import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.problem import Problem

ENV_FILE = Path(".env")

_NOT_UTF_8 = f"{ENV_FILE} is not UTF-8 text: save it again as UTF-8"
_OUR_SETTING = re.compile(r"DISCORD_TOKEN|FASTTRACK_[A-Z]+", re.IGNORECASE)


def read_env_file() -> dict[str, str]:
    """The values that are set, by their names in lower case. No `Problem` quotes a value."""
    # No setting needs an escape, and Windows paths are full of them, so dotenv sees none.
    text = _text().replace("\\", "\0")
    for binding in parse_stream(StringIO(text)):
        # dotenv would skip the line, and the bot would go on without that setting.
        if binding.error and (setting := _OUR_SETTING.search(binding.original.string)):
            name = setting[0].upper()
            raise Problem(
                f"cannot read {name} in {ENV_FILE}: write {name}=value, with both quotes or none"
            )
    values = dotenv_values(stream=StringIO(text))
    return {name.lower(): value.replace("\0", "\\") for name, value in values.items() if value}


def _text() -> str:
    try:
        text = ENV_FILE.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):  # some people call their virtualenv .env
        return ""
    except UnicodeDecodeError:
        raise Problem(_NOT_UTF_8) from None
    except OSError as error:
        raise Problem(f"cannot read {ENV_FILE}: {error.strerror}") from None
    if "\0" in text:  # as when PowerShell's >> has added a line in UTF-16
        raise Problem(_NOT_UTF_8)
    return text
