"""One HTTP request of the bot's, as read from the wire, and the answer to it."""

import io
import json
import re
from dataclasses import dataclass, field
from typing import Any

import discord
from aiohttp import web

SEND = "POST /channels/*/messages"
EDIT = "PATCH /channels/*/messages/*"
DELETE = "DELETE /channels/*/messages/*"
NEW_THREAD = "POST /channels/*/threads"
ADD_TO_THREAD = "PUT /channels/*/thread-members/*"
CALLBACK = "POST /interactions/*/*/callback"
FOLLOW_UP = "POST /webhooks/*/*"

_ID_OR_TOKEN = re.compile(r"(?<=/)\w*\d+(?=/|$)")


@dataclass
class HttpCall:
    method: str
    path: str
    query: dict[str, str] = field(default_factory=dict)
    body: Any = None
    files: list[discord.File] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def route(self) -> str:
        return _ID_OR_TOKEN.sub("*", str(self))

    @property
    def ids(self) -> list[int]:
        return [int(part) for part in self.path.split("/") if part.isdecimal()]

    @property
    def channel_id(self) -> int | None:
        found = re.match(r"/channels/(\d+)", self.path)
        return int(found[1]) if found else None

    @property
    def is_reply(self) -> bool:
        """Whether the request is authorised by an interaction's token, and not by the bot's."""
        return self.path.startswith(("/interactions/", "/webhooks/"))

    @property
    def message(self) -> dict[str, Any]:
        """The fields of the message that it sends or edits."""
        body = self.body if isinstance(self.body, dict) else {}
        return (body.get("data") or {}) if self.route == CALLBACK else body

    async def read_body(self, request: web.Request) -> None:
        if request.content_type != "multipart/form-data":
            self.body = await request.json() if request.can_read_body else None
            return
        form = await request.post()
        self.body = json.loads(str(form["payload_json"]))
        about = {str(each["id"]): each for each in self.message.get("attachments") or ()}
        uploads = (part for part in form.values() if isinstance(part, web.FileField))
        for index, upload in enumerate(uploads):
            with upload.file:
                data = io.BytesIO(upload.file.read())
            description = about.get(str(index), {}).get("description")
            self.files.append(discord.File(data, upload.filename, description=description))


@dataclass
class HttpAnswer:
    status: int
    body: Any = None
    headers: dict[str, str] = field(default_factory=dict)

    def response(self) -> web.Response:
        # discord.py takes a 429 with no Via for a ban, and reads JSON only with no charset.
        headers = self.headers | {"Via": "1.1 stand-in"}
        if self.body is None:
            return web.Response(status=self.status, headers=headers)
        body = json.dumps(self.body).encode()
        return web.Response(
            body=body, status=self.status, headers=headers, content_type="application/json"
        )


def refusal(status: int, code: int, message: str) -> HttpAnswer:
    return HttpAnswer(status, {"code": code, "message": message})
