"""The log: on standard error, and in a file if the operator names one."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_BYTES = 2_000_000
OLDER_FILES = 3

# Copies to the file what the command line prints, as nobody sees that under Task Scheduler.
file_only = logging.getLogger(f"{__name__}.file_only")
file_only.propagate = False
file_only.addHandler(logging.NullHandler())


class _Hiding(logging.Formatter):
    """A library's error can quote a request's headers, so the token is cut from whole lines."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "[the token]") if self._token else line


def start_logging(token: str, file: Path | None) -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    if file is not None:
        file.parent.mkdir(parents=True, exist_ok=True)
        handlers.append(
            RotatingFileHandler(
                file, maxBytes=FILE_BYTES, backupCount=OLDER_FILES, encoding="utf-8"
            )
        )
        file_only.addHandler(handlers[-1])
    for handler in handlers:
        handler.setFormatter(_Hiding(token))
    logging.basicConfig(level=logging.INFO, handlers=handlers)
    logging.getLogger("discord").setLevel(logging.ERROR)
    logging.getLogger("discord.http").setLevel(logging.WARNING)  # which reports rate limits
