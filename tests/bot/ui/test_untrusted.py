"""A button's id proves nothing. Every verb is tried with ids that the bot never sent."""

from random import Random

import discord

from bot.chat.buttons import ORDERS
from bot.posts.post import Verb
from tests.bot.ui.club import answers

ARGUMENTS = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "9" * 30,
    "R",
    "W",
    "R9",
    "RP-R9",
    "6h>R",
    "days",
    "abort",
    "٣",
]
# What anybody may do, or do for themselves.
HARMLESS = {
    Verb.NEW,
    Verb.NEW_THREAD,
    Verb.SHARE,
    Verb.DISMISS,
    Verb.SETTING,
    Verb.FORGET,
    Verb.REPLAY,
}


async def press_forged(club, member, channel, custom_id):
    view = discord.ui.View().add_item(discord.ui.Button(label="x", custom_id=custom_id))
    view.stop()
    message = await club.env.bot.get_partial_messageable(channel.id).send(view=view)
    await club.env.settle()
    told = answers(await member.click(message, label="x"))
    await message.delete()
    await club.env.settle()
    return told


def test_every_verb_has_its_handler():
    assert set(ORDERS.handlers) == set(Verb)


async def test_forged_ids_get_an_answer_and_change_nothing(club):
    await club.start()
    await club.reach_choice()
    host, random = club.env.bot.services.host, Random(1)
    before = await host.look(1)
    other = club.env.create_guild()
    boss = other.create_role("boss", permissions=discord.Permissions.all())
    abroad = other.add_member(club.awaited[0].user, roles=[boss]), other.create_text_channel("x")

    for verb in sorted(set(Verb) - HARMLESS):
        count = len(ORDERS.handlers[verb][1])
        for member, channel in ((club.eve, club.channel), abroad):
            arguments = [str(before.number), *random.choices(ARGUMENTS, k=count)][:count]
            custom_id = ":".join(["ft:1", verb, *arguments])[:100]
            told = await press_forged(club, member, channel, custom_id)
            assert told, custom_id
            if member is not club.eve:
                assert club.bob.mention not in told[0].content

    assert (await host.look(1)).model_dump() == before.model_dump()
    assert (
        "do not know" in (await press_forged(club, club.ann, club.channel, "ft:garbage"))[0].content
    )
