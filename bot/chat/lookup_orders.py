"""The buttons of private pages that change no game."""

import re

import discord

from bot.chat.orders import Orders
from bot.chat.visit import Visit
from bot.posts import lookups
from bot.posts.personal import SWITCHES, settings_page
from bot.posts.picture import players
from bot.posts.post import Verb
from bot.session.base import Refusal
from engine.notation import read_rule_set
from engine.rulesets import RuleSet

orders = Orders()


def _place(text: str) -> str:
    if not re.fullmatch("latest|mine|[0-9]{1,9}", text):
        raise ValueError(text)
    return text


def _switch(text: str) -> str:
    if text not in SWITCHES:
        raise ValueError(text)
    return text


@orders.on(Verb.HISTORY, _place, str)
async def history(visit: Visit, place: str, _button: str) -> None:
    session = await visit.look()
    story = await visit.host.story(session)
    await visit.show(lookups.history_page(session, story, place, visit.person.id))


@orders.on(Verb.REPLAY)
async def replay(visit: Visit) -> None:
    session = await visit.look()
    record = lookups.record_of(session, await visit.host.story(session))
    with visit.services.replays.place_for(visit.person.id):
        await visit.show("Making the replay. A long game takes a little while…")
        gif = await visit.services.replays.make(record, players(session))
    await visit.show(lookups.replay_page(session, gif))


@orders.on(Verb.EXPORT)
async def export(visit: Visit) -> None:
    session = await visit.look()
    await visit.show(lookups.export(session, await visit.host.story(session)))


@orders.on(Verb.RULES, read_rule_set, str)
async def rules(visit: Visit, rule_set: RuleSet, page: str) -> None:
    session = await visit.look() if visit.game_id else None
    await visit.show(lookups.rules_page(rule_set, session, rulings=page == "rulings"))


@orders.on(Verb.SETTING, _switch, int)
async def setting(visit: Visit, name: str, on: int) -> None:
    async with visit.host.changing_profile(visit.person.id) as profile:
        setattr(profile, name, bool(on))
    await visit.show(settings_page(profile, visit.host.now()))


@orders.on(Verb.SHARE)
async def share(visit: Visit) -> None:
    """Post the pressed page for everybody, as it stands."""
    interaction = visit.interaction
    rights, page = interaction.permissions, interaction.message
    in_thread = isinstance(interaction.channel, discord.Thread)
    if page is None or not (rights.send_messages_in_threads if in_thread else rights.send_messages):
        raise Refusal("You cannot post in this channel, so I cannot share that for you.")
    files = [await attachment.to_file() for attachment in page.attachments]
    text = f"{page.content}\n-# Shared by {visit.person.mention}"
    await interaction.followup.send(text, files=files)
    await visit.dismiss()


@orders.on(Verb.DISMISS)
async def dismiss(visit: Visit) -> None:
    await visit.dismiss()
