"""The demo's people and its clock, without a browser."""

import asyncio

import pytest
import simcord

from bot import demo
from bot.settings import Settings
from tests.bot.ui.wording import says


async def test_an_administrator_skips_to_a_reminder_and_a_time_out_and_visits_a_thread(monkeypatch):
    keep_time, preview, seen = demo._keep_time, simcord.Env.preview, {}

    def watched_preview(env, channel, *, viewers, **options):
        seen.update(channel=channel, people=viewers)
        return preview(env, channel, viewers=viewers, **options)

    async def play(env, page, skips, visits):
        channel, (ann, bob, _, dev) = seen["channel"], seen["people"]

        async def skip(hours):
            await dev.slash(channel, "skip", hours=hours)
            refreshed = asyncio.Event()
            monkeypatch.setattr(page, "refresh", lambda: asyncio.sleep(0, refreshed.set()))
            monkeypatch.setattr(page, "wait_closed", refreshed.wait)
            await keep_time(env, page, skips, visits)
            return channel.last_message.content

        assert says(channel.last_message, "welcome")
        await ann.slash(channel, "fasttrack new", pace="days")
        await bob.click(channel.last_message, label="Join")
        await ann.click(channel.last_message, label="Start")
        with pytest.raises(simcord.SetupError):
            await ann.slash(channel, "fasttrack-admin games")
        assert "1 open game" in (await dev.slash(channel, "fasttrack-admin games")).response.content
        seen.update(reminder=await skip(19), time_out=await skip(6))
        await ann.slash(channel, "fasttrack new", thread=True)
        await ann.slash(channel, "go", to=" ANN")
        await skip(1)
        assert page.channel.id == channel.threads[0].id

    monkeypatch.setattr(simcord.Env, "preview", watched_preview)
    monkeypatch.setattr(demo, "_keep_time", play)
    await demo.serve_demo(Settings(), None)

    assert seen["reminder"].startswith("Reminder")
    assert says(seen["time_out"], "standing-timed-out")
