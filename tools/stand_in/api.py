"""Answering a request. simcord does the work, between the checks and effects that it lacks."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from simcord.backend import errors, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel
from simcord.enums import ChannelType
from simcord.http import dispatch, routes  # noqa: F401 (importing the routes registers them)

from tools.stand_in import calls
from tools.stand_in.calls import HttpAnswer, HttpCall
from tools.stand_in.forms import check_form
from tools.stand_in.limits import Limits
from tools.stand_in.state import APPLICATION, DiscordState

NONCE_SECONDS = 180  # Discord says only "a few minutes"
OLD = timedelta(hours=1)


class _NonceUse(NamedTuple):
    channel_id: int
    message_id: int
    at: float


class Api:
    def __init__(self, state: DiscordState, limits: Limits) -> None:
        self._state = state
        self._backend = state.backend
        self._limits = limits
        self._nonces: dict[str, _NonceUse] = {}  # a nonce is the bot's, and not a channel's

    def answer(self, call: HttpCall) -> HttpAnswer:
        try:
            check_form(call)
            if call.channel_id is not None:
                self._check_channel(call, self._backend.get_channel(call.channel_id))
            if self._edits_old_message(call) and (refused := self._limits.admit_old_edit(call)):
                return refused
            body = self._carry_out(call)
        except BackendError as error:
            return HttpAnswer(error.status, error.to_json())
        return HttpAnswer(204 if body is None else 200, body)

    def is_deprecated(self, call: HttpCall) -> bool:
        """Whether it is a follow-up that only fills in a deferred reply."""
        if call.route != calls.FOLLOW_UP:
            return False
        found = self._backend.interaction_tokens.get(call.path.rpartition("/")[2])
        return found is not None and self._backend.interactions[found].loading

    def _check_channel(self, call: HttpCall, channel: Channel) -> None:
        if channel.guild_id is None:
            if call.route == calls.SEND and self._state.closed_dms & set(channel.recipient_ids):
                raise errors.cannot_dm_bot()
            return
        if channel.guild_id in self._state.unavailable:
            raise BackendError(503, 0, "Service Unavailable")
        self._require(channel, *(["attach_files"] if call.files else []))
        if channel.type == ChannelType.VOICE and not self._may(channel, "connect"):
            raise errors.missing_access()
        if thread := channel.thread_metadata:
            if thread.archived and call.route in (calls.EDIT, calls.ADD_TO_THREAD):
                raise BackendError(400, 50083, "Thread is archived")
            writes = call.route in (calls.SEND, calls.EDIT)
            if thread.locked and writes and not self._may(channel, "manage_threads"):
                raise BackendError(403, 160005, "Thread is locked")
        if call.route == calls.ADD_TO_THREAD:
            self._backend.get_member(channel.guild_id, call.ids[1])
        if call.route == calls.NEW_THREAD:
            blocked = self._state.blocked_words.get(channel.guild_id, ())
            if any(word.casefold() in call.body["name"].casefold() for word in blocked):
                raise BackendError(400, 200001, "Title was blocked by automatic moderation")

    def _require(self, channel: Channel, *permissions: str) -> None:
        self._backend.require_permissions(channel.guild_id, APPLICATION, channel.id, *permissions)

    def _may(self, channel: Channel, permission: str) -> bool:
        try:
            self._require(channel, permission)
        except BackendError:
            return False
        return True

    def _edits_old_message(self, call: HttpCall) -> bool:
        if call.route != calls.EDIT:
            return False
        sent = datetime.fromisoformat(self._backend.get_message(*call.ids).timestamp)
        return self._state.clock.now() - sent > OLD

    def _carry_out(self, call: HttpCall) -> Any:
        if call.route == calls.SEND:
            return self._send(call)
        body = self._dispatch(call)
        if call.path == "/oauth2/applications/@me":
            body |= {"owner": serializers.user_payload(self._state.owner), "bot_public": False}
        return body

    def _send(self, call: HttpCall) -> Any:
        nonce, now = call.body.get("nonce"), self._state.clock.seconds()
        first = self._nonces.get(str(nonce)) if call.body.get("enforce_nonce") else None
        if first and now - first.at < NONCE_SECONDS:
            message = self._backend.get_message(first.channel_id, first.message_id)
            return {**serializers.message_payload(self._backend, message), "nonce": nonce}
        body = self._dispatch(call)
        sent = _NonceUse(call.ids[0], int(body["id"]), now)
        if nonce is not None:
            self._nonces[str(nonce)] = sent
        self._state.reopen(sent.channel_id)
        self._add_pinged(sent)
        return body | {"nonce": nonce}

    def _add_pinged(self, sent: _NonceUse) -> None:
        channel = self._backend.get_channel(sent.channel_id)
        if channel.is_thread and channel.guild_id:
            pinged = self._backend.get_message(channel.id, sent.message_id).ping_user_ids
            for user_id in self._backend.get_guild(channel.guild_id).members.keys() & pinged:
                self._backend.add_thread_member(channel.id, user_id)

    def _dispatch(self, call: HttpCall) -> Any:
        return dispatch(
            self._backend,
            call.method,
            call.path,
            json=call.body,
            params=call.query,
            files=call.files,
        )
