"""A family that keeps playing, with no command after the first."""

from tests.transcripts.script import DAY, HOUR

SHORT = {"Marbles for each colour": "2 marbles", "Also": ["Centre", "Head start"]}


async def test_three_games_in_a_row(script, club):
    ann, bob, cat, dan, _ = club.members
    script.recorder.grain = 60
    await script.run(ann, "new", pace="days", players=4)
    with script.unrecorded("Ann chooses two marbles and a head start"):
        await script.press(ann, "Options", "Rules", "Marbles and board", SHORT)
    await script.press(bob, "Join", "Set my time zone", {"Time zone": "Tokyo"})
    for member in (cat, dan):
        await script.press(member, "Join")
    await script.skip_to_the_end()

    script.heading("The second game, which Dan sits out")
    await script.press(cat, "Keep playing")
    await script.wait(2 * HOUR)
    await script.press(dan, "Sit out")
    await script.wait(DAY - 2 * HOUR + 1)
    await script.skip_to_the_end()

    script.heading("The third game")
    await script.wait(2 * HOUR)
    await script.press(dan, "Join")
    await script.wait(DAY - 2 * HOUR + 1)
    await script.skip_to_the_end()
    script.check()
