"""Rights in one server give none in another, whose game is reached from the list."""

import discord

from tests.bot.ui.club import answer, labels


async def test_a_manager_here_cannot_set_the_default_rules_of_another_server(club):
    await club.start(rules="dice", pace="days")
    home = club.env.create_guild()
    role = home.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    ann, channel = home.add_member(club.ann.user, roles=[role]), home.create_text_channel("home")

    listing = answer(await ann.slash(channel, "fasttrack games"))
    saved = await club.press(
        ann, "Game 1", "More", "Rules", "Presets and house rules", "Saved rules", on=listing
    )

    assert "Back" in labels(saved)
    assert not any("default" in label for label in labels(saved))
