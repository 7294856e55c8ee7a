"""The log, on standard error."""

import logging


class _Hiding(logging.Formatter):
    """A library's error can quote a request's headers, so the token is cut from whole lines."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[the token]")


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Hiding(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.ERROR)
