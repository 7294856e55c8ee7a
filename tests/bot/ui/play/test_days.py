"""Games played a move at a time, through the real bot."""

import re
from datetime import timedelta

from tests.bot.ui.club import answer, answers, buttons, verbs
from tests.bot.ui.wording import says, t

HOUR, DAY = 3600, 86400


def deadline(club):
    return int(re.search(r"Due <t:(\d+):R>", club.board.content.splitlines()[0])[1])


def left(club):
    return deadline(club) - club.env.now().timestamp()


def is_kept_capture(post):
    return says(post, "highlight-capture") and not (post.attachments or post.components)


def boards_and_announcement(club):
    others = (post for post in club.posts() if not is_kept_capture(post))
    return [post for post in others if not says(post, "notice-no-choice-lately")]


class Pings:
    """The pings since the last look."""

    def __init__(self, club):
        self.club, self.seen = club, 0

    def take(self):
        new = self.club.pings()[self.seen :]
        self.seen += len(new)
        return new

    async def step(self):
        """One choice. It pings the next chooser alone, unless that is the same person."""
        club = self.club
        (chooser,), before = club.awaited, club.board.id
        await club.step()
        if club.over:
            return
        same = club.awaited == [chooser]
        assert self.take() == ([] if same else [[club.awaited[0].id]])
        assert (club.board.id == before) == same
        assert len(boards_and_announcement(club)) == 2
        assert len(club.game_buttons()) > 1

    async def until(self, member):
        await self.club.play_until(lambda: self.club.awaited == [member], self.step)


async def test_four_people_play_for_weeks(club):
    env, ann, bob, cat, dan, eve = club.env, *club.members
    pings = Pings(club)
    await club.lobby(4, choose=[("House rules", "2 marbles")], pace="days")
    assert pings.take() == [[ann.id]]  # as it could start
    await club.press(ann, "Start")
    assert pings.take() == [[club.awaited[0].id]]
    assert club.pinged(club.board) == [club.awaited[0].id]
    assert says(club.board.content.splitlines()[0], "head-stake", named=True)

    for _ in range(4):  # slow, ordinary play
        await env.advance_time(6 * HOUR)
        await club.restart()
        assert pings.take() == []
        await pings.step()

    # Two days of downtime are charged to nobody.
    await pings.until(ann)
    await env.advance_time(2 * HOUR)
    await club.downtime(2 * DAY)
    assert pings.take() == []
    assert 22 * HOUR <= left(club) <= 22 * HOUR + 900

    # Ann has one reminder, and then the computer makes her choice.
    await env.advance_time(17 * HOUR)
    assert pings.take() == [[ann.id]]
    assert club.board.content.startswith(t("head-reminder", line=""))
    await env.advance_time(left(club) + 1)
    assert says(await club.in_words(ann), "chosen-by-timeout")
    assert pings.take() == [[club.awaited[0].id]]

    # Her seat has timed out, so Bob can offer it, and Eve takes it.
    page = await club.press(bob, "More", "Offer a seat", "🔴 ann")
    await bob.select(page, [eve])
    assert sorted(pings.take()) == [[ann.id], [eve.id]]
    await club.press(eve, "Accept the seat")
    assert pings.take() == [[ann.id]]

    # Bob takes a holiday: the game waits for him, silently, and his clock is whole afterwards.
    await pings.until(eve)
    await club.run(bob, "away", days=9)
    await club.play_until(lambda: club.awaited == [bob])
    assert [bob.id] not in pings.take()
    assert says(club.board, "standing-away", colour="bob", meanwhile="stopped")
    for span in (3 * DAY, 3 * DAY, 3 * DAY - 60):  # simcord gives each only so long to settle
        await env.advance_time(span)
    assert sorted(pings.take()) == sorted([m.id] for m in (cat, dan, eve))  # how their game stands
    await env.advance_time(60)
    assert pings.take() == [[bob.id]]
    assert abs(left(club) - DAY) < 2

    # Cat's turn comes in her quiet hours.
    hour = env.now().hour
    await club.run(cat, "settings", time_zone="UTC", quiet_hours=f"{hour}-{(hour + 8) % 24}")
    await club.play_until(lambda: club.awaited == [cat])
    assert [cat.id] not in pings.take()
    silent, wakes = club.board.id, env.now().replace(minute=0, second=0) + timedelta(hours=8)
    await env.advance_time((wakes - env.now()).total_seconds() + 1)
    assert pings.take() == [[cat.id]]
    assert club.board.id != silent
    assert abs(deadline(club) - (wakes + timedelta(hours=26)).timestamp()) < 2

    await club.play_until(lambda: club.over, pings.step)
    assert sum(not is_kept_capture(post) for post in club.posts()) == 2
    assert [sorted(each) for each in pings.take()] == [sorted(m.id for m in (bob, cat, dan, eve))]
    assert (await club.record())["ended"] == "won"
    await env.advance_time(DAY)
    assert pings.take() == []


async def test_a_wait_costs_two_requests(club):
    await club.start(4, pace="days")
    earlier, pinged = len(club.env.http_requests), len(club.pings())
    for _ in range(8):
        await club.step()

    requests = [r for r in club.env.http_requests[earlier:] if r.path.startswith("/channels")]

    assert len(requests) == 2 * (len(club.pings()) - pinged) > 0


async def test_the_board_tells_its_reader_of_their_loss(club):
    await club.start(pace="days")
    await club.set_position("magnetic 4 R 5s R:RP,RP,R3,Y0 B:BP,BP,B10,Y5")

    await club.press(club.ann, "B · Forward 5, captures 🔵 bob")
    await club.play_until(lambda: club.awaited == [club.bob])

    assert says(
        club.board.content.splitlines()[1],
        "highlight-capture",
        captor="ann",
        whose="yours",
        count=1,
    )
    assert "take_back" not in verbs(club.board)


async def test_games_lists_those_waiting_for_me_first(club):
    await club.lobby()
    club.channel = club.guild.create_text_channel("second")
    await club.start(pace="days")
    (player,) = club.awaited

    lines = answer(await club.run(player, "games")).content.splitlines()

    assert f"/{club.channel.id}/{club.board.id} " in lines[1]
    assert says(lines[1], "games-entry", game=2, people="ann", count=1, state=t("state-your-turn"))
    assert f"<t:{deadline(club)}:R>" in lines[1]
    assert says(lines[2], "games-entry", game=1, people="ann", count=1, state=t("state-lobby"))


async def test_direct_messages_are_opt_in_and_stop_when_refused(club):
    await club.ann.click(answer(await club.run(club.ann, "settings")), label="Direct messages: off")
    await club.start(pace="days")
    await club.play_until(lambda: club.awaited == [club.bob])
    await club.play_until(lambda: club.awaited == [club.ann])

    inbox = club.ann.user.dm_channel
    assert f"/{club.board.id}" in inbox.last_message.content
    assert club.bob.user.dm_channel.history() == []

    club.env.inject_error("POST", f"/channels/{inbox.id}/messages", status=403, code=50007)
    await club.env.advance_time(19 * HOUR)
    page, notice = answers(await club.run(club.ann, "settings"))
    assert "ft:0:setting:dms:1" in [each.custom_id for each in buttons(page)]
    assert says(notice, "messages-refused")
    assert len(answers(await club.run(club.ann, "settings"))) == 1
