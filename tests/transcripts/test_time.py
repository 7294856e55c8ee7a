"""Clocks, absences and faults."""

from tests.transcripts.script import DAY, HOUR, MINUTE, SEND

SKIP = "Let the computer play this turn"


async def test_idle_at_live_pace(script, club):
    await script.start()
    await script.wait(2 * MINUTE + 1)
    await script.press(club.bob, SKIP)
    await script.press(club.ann, SKIP)
    await script.wait(5 * MINUTE + 1)
    await script.press(club.ann, "More", "Pace", "Take turns flipping")
    await script.step()
    await script.press(club.bob, "More", "Pace", "Over days")
    script.check()


async def test_time_outs_and_autopilot(script, club):
    ann, bob = club.ann, club.bob
    await script.press(ann, "Direct messages: off", on=await script.run(ann, "settings"))
    await script.lobby(pace="days")
    await script.press(
        ann, "Options", "Pace and hints", {"Time for a choice, over days": "12 hours"}
    )
    await script.press(ann, "Start")
    for _ in range(2):
        await script.reach(ann)
        await script.wait(12 * HOUR + 1)
    await script.step()
    await script.run(ann, "games")
    await script.press(bob, "More", "Offer a seat", "🔴 ann")
    await script.press(ann, "I'm back")
    await script.reach(ann)
    script.fail("POST", f"/channels/{ann.user.dm_channel.id}/messages", 403, 50007)
    await script.wait(10 * HOUR)
    await script.run(ann, "settings")
    await script.press(ann, "More", "Autopilot: Off", "Everything")
    await script.press(bob, "More", "Autopilot: Off", "Everything")
    await script.run(bob, "games")
    await script.press(bob, "I'm back")
    script.check()


async def test_quiet_hours(script, club):
    for member in (club.ann, club.bob):
        await script.run(member, "settings", time_zone="Tokyo", quiet_hours="8-14")
    await script.lobby(1, pace="days")
    await script.pick(club.ann, await script.press(club.ann, "Add a player"), club.bob, club.cat)
    script.go_to("playing")
    await script.start(pace="days")
    await script.run(club.bob, "games")
    await script.wait(DAY + 8 * HOUR)
    script.check()


async def test_away_and_pause(script, club):
    ann, bob = club.ann, club.bob
    await script.start(pace="days")
    await script.reach(ann)
    await script.run(bob, "away", days=1)
    await script.reach(bob)
    await script.run(bob, "settings")
    await script.run(ann, "games")
    await script.wait(DAY + HOUR)
    await script.press(ann, "More", "Pause")
    await script.run(bob, "games")
    await script.suggestions(bob)
    await script.wait(3 * HOUR)
    await script.press(bob, "Resume")
    await script.run(bob, "away", days=5, meanwhile="computer")
    await script.step()
    await script.run(ann, "away", days=2)
    await script.run(ann, "away", days=0)
    await script.press(bob, "I'm back")
    script.check()


async def test_restart_with_downtime(script, club):
    await script.start(pace="days")
    await script.wait(2 * HOUR)
    await script.restart()
    await script.restart(down=2 * DAY)
    await script.run(club.ann, "games")
    await script.wait(23 * HOUR)
    await script.step()
    script.check()


async def test_buried_and_deleted_board(script, club):
    await script.start()
    await script.chat(club.cat, "nice", "ha")
    await script.step()
    await script.chat(club.cat, "go on")
    await script.step()
    await script.chat(club.dan, "a", "b", "c")
    await script.wait(21)
    await script.delete_board()
    await script.run(club.cat, "board")
    script.fail("PATCH", "/channels/*/messages/*", 404, 10008)
    await script.step_by_command()
    old, player = script.board, script.awaited[0]
    script.fail("DELETE", "/channels/*/messages/*", 500)
    await script.run(club.cat, "board")
    await script.step()
    await script.press(player, "Flip", on=old)
    script.check()


async def test_failed_posts(script, club):
    ann = club.ann
    script.fail(*SEND, 403, 50001)
    await script.run(ann, "new")
    await script.lobby(pace="days")
    script.fail(*SEND, 503)
    await script.press(ann, "Start")
    await script.wait(6)
    script.fail(*SEND, 503, times=3)
    await script.run(ann, "board")
    await script.wait(16)
    await script.restart()
    await script.wait(20)
    script.fail(*SEND, 403, 50013, times=2)
    await script.run(ann, "board")
    await script.run(club.bob, "games")
    await script.wait(DAY + HOUR)
    await script.press(ann, "More")
    script.fail(*SEND, 404, 10003)
    await script.run(ann, "board")
    await script.run(ann, "games")
    script.check()
