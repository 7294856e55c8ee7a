"""Direct messages to the owner, as the stand-in receives them."""

import asyncio
import logging
import os
import time
from contextlib import suppress
from datetime import date

import discord
import pytest

from bot.app import FastTrackBot
from bot.operations import alerts, restarts, upkeep
from bot.operations.serving import serve
from bot.settings import Settings
from bot.store.database import UnusableDatabase
from bot.store.files import beside
from bot.ui.words import words_in
from tools.stand_in import TOKEN, calls
from tools.stand_in.api import NONCE_SECONDS

log = logging.getLogger(__name__)
t = words_in("en")


@pytest.fixture
def settings(tmp_path):
    return Settings(discord_token=TOKEN, fasttrack_db=tmp_path / "games.db")


def report(kind):
    log.error("The seed is 12345", extra={"alert": kind})


def told(stand_in):
    return [message.text for message in stand_in.to_owner.messages]


async def one_life(stand_in, settings, *kinds):
    handler = alerts.Alerts(settings)
    async with handler.listening():
        for kind in kinds:
            await asyncio.to_thread(report, kind)
            await handler.settle()
            stand_in.skip(NONCE_SECONDS)  # so that Discord hides no copy


async def test_each_kind_has_its_own_words_and_quotes_no_log(stand_in, settings):
    await one_life(stand_in, settings, *alerts.KINDS, "unknown")
    assert len(set(told(stand_in))) == len(alerts.KINDS)
    assert all("fasttrack doctor" in text and "12345" not in text for text in told(stand_in))


async def test_once_a_day_holds_across_restarts(stand_in, settings):
    await one_life(stand_in, settings, "disk")
    await one_life(stand_in, settings, "disk")
    assert len(told(stand_in)) == 1
    yesterday = time.time() - alerts.DAY_SECONDS
    os.utime(beside(settings.fasttrack_db, ".alerted-disk"), (yesterday, yesterday))
    await one_life(stand_in, settings, "disk")
    assert len(told(stand_in)) == 2


async def test_once_a_day_holds_when_nothing_can_be_written(stand_in, settings, tmp_path):
    settings.fasttrack_db = tmp_path / "missing" / "games.db"
    await one_life(stand_in, settings, "disk", "disk")
    assert len(told(stand_in)) == 1


async def test_the_setting_turns_them_off(stand_in, settings):
    settings.fasttrack_alerts = False
    await one_life(stand_in, settings, "disk")
    assert stand_in.tally.entries == []


async def test_a_refusal_is_logged_and_not_tried_again(stand_in, settings, caplog, monkeypatch):
    monkeypatch.setattr(alerts, "RETRY_SECONDS", 0)
    stand_in.http.direct_messages_closed = True
    await one_life(stand_in, settings, "disk", "disk")
    await one_life(stand_in, settings, "disk")
    assert stand_in.tally.count(calls.SEND) == 1
    assert "could not be alerted" in caplog.text


async def test_an_outage_only_delays_one(stand_in, settings, monkeypatch):
    monkeypatch.setattr(alerts, "RETRY_SECONDS", 0)
    stand_in.http.refuse_next[calls.SEND] = 503
    async with alerts.Alerts(settings).listening():
        report("damage")
        (text,) = await stand_in.until(lambda: told(stand_in))
    assert t("alert-damage") in text


async def test_a_failed_backup_is_told(stand_in, settings):
    async with alerts.Alerts(settings).listening():
        await upkeep.back_up_once_on(date(2026, 1, 1), settings.fasttrack_db)  # there is none
    assert t("alert-backup") in told(stand_in)[0]


async def test_a_start_that_cannot_write_is_told(stand_in, settings):
    beside(settings.fasttrack_db, ".starts").mkdir()
    with pytest.raises(UnusableDatabase):
        await serve(settings)
    assert t("alert-disk") in told(stand_in)[0]


async def test_crashes_are_told_before_the_bot_can_crash_again(stand_in, settings, monkeypatch):
    told_by_then = []

    async def crash(bot):
        told_by_then.append(len(told(stand_in)))
        raise MemoryError

    monkeypatch.setattr(FastTrackBot, "setup_hook", crash)
    for _ in range(5):
        with pytest.raises(MemoryError):
            await serve(settings)
        stand_in.skip(NONCE_SECONDS)
    assert told_by_then == [0, 0, 0, 1, 1]


@pytest.mark.parametrize("ending", [None, discord.LoginFailure])
def test_a_clean_stop_or_a_wrong_token_is_no_crash(settings, caplog, ending):
    for _ in range(restarts.CRASHES_TO_REPORT + 1):
        with suppress(discord.LoginFailure), restarts.counting_crashes(settings.fasttrack_db):
            if ending:
                raise ending
    assert caplog.records == []
