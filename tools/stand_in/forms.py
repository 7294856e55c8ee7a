"""Discord's limits on a request's fields, other than those that simcord checks."""

import io
import re

from simcord.backend.errors import BackendError, invalid_form_body

from tools.stand_in import calls
from tools.stand_in.calls import HttpCall

MOST_UPLOAD_BYTES = 10 * 1024 * 1024
MOST_CHOICES = 25

_ID = re.compile(r"/(?:channels|guilds|messages|members|thread-members|users)/([^/]+)")
_NOT_IDS = ("@me", "@original", "bulk-delete", "pins", "search")


def check_form(call: HttpCall) -> None:
    for text in _ID.findall(call.path):
        if text not in _NOT_IDS and not (text.isdecimal() and int(text) < 1 << 63):
            raise invalid_form_body(f"{text} is not a snowflake")
    _check_length("nonce", call.message.get("nonce", ""), 0, 25)
    for file in call.files:
        _check_length("description", file.description or "", 0, 1024)
        if file.fp.seek(0, io.SEEK_END) > MOST_UPLOAD_BYTES:
            raise BackendError(413, 40005, "Request entity too large")
        file.reset()
    if call.route == calls.NEW_THREAD:
        _check_length("name", call.body["name"].strip(), 1, 100)
    choices = call.message.get("choices", ())
    if len(choices) > MOST_CHOICES:
        raise invalid_form_body(f"choices must be {MOST_CHOICES} or fewer")
    for choice in choices:
        _check_length("a choice's name", choice["name"], 1, 100)
        _check_length("a choice's value", choice["value"], 0, 100)


def _check_length(name: str, value: object, least: int, most: int) -> None:
    if not least <= len(str(value)) <= most:
        raise invalid_form_body(f"{name} must be {least} to {most} characters long")
