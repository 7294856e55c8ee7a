"""Votes, substitutes and leaving."""

from tests.bot.ui.club import ABORT, AGREE, AUTOPILOT, RESIGN


async def test_votes(script, club):
    ann, bob, cat = club.members[:3]
    await script.start(3, pace="days")
    await script.press(ann, *AUTOPILOT, "Easy moves")
    await script.step()
    await script.press(ann, *ABORT)
    await script.press(cat, "More", "Vote on aborting", "Don't abort")
    await script.run(cat, "away", days=3)
    await script.press(ann, *ABORT)
    await script.press(bob, *AGREE)
    await script.run(ann, "stats")
    script.check()


async def test_substitute(script, club):
    ann, bob, _, dan, eve = club.members
    await script.start(pace="days")
    await script.reach(bob)
    page = await script.press(bob, "More", "Offer a seat")
    await script.pick(bob, page, ann)
    await script.pick(bob, page, dan)
    await script.press(dan, "Decline")
    await script.pick(bob, await script.press(bob, "More", "Offer a seat"), club.cat)
    await script.press(bob, "More", "Offer a seat", "Withdraw the offer")
    await script.pick(bob, await script.press(bob, "More", "Offer a seat"), eve)
    await script.press(dan, "Accept the seat")
    await script.press(eve, "Accept the seat")
    await script.run(bob, "games")
    await script.step()
    await script.press(club.mod, "More", "Replace a player", "🔴 ann", "Give it to a computer")
    await script.press(club.mod, "More", "Abort without a vote", "Yes, abort")
    script.check()


async def test_resign_claim_and_rematch(script, club):
    ann, bob, cat = club.members[:3]
    await script.start(3)
    await script.press(bob, *RESIGN[:-1], "Back", *RESIGN[1:])
    await script.press(cat, *RESIGN)
    await script.press(bob, "Claim the win")
    await script.press(ann, "Claim the win")
    await script.run(bob, "stats", player=ann)
    ended = script.board
    for member in (club.eve, ann, ann, bob):
        await script.press(member, "Rematch", on=ended)
    await script.restart()
    await script.press(cat, "Join")
    script.heading("Bob deletes his data")
    page = await script.run(bob, "settings")
    await script.press(bob, "Privacy", "Delete my data", "Yes, delete it", on=page)
    await script.run(ann, "stats")
    script.go_to("alone")
    await script.start(1, 1)
    await script.press(ann, *RESIGN)
    script.check()
