"""Whoever is affected is told: once, when they are awake, and wherever they asked to be."""

import re
from typing import NamedTuple

import pytest

from bot.people.person import Person
from bot.people.profile import Switch
from bot.posting.reports import AskForBoard
from bot.session.commands.lobby import CloseLobby, Invite, Join, Leave
from bot.session.commands.seats import (
    AcceptSeat,
    ComeBack,
    DropOffer,
    OfferSeat,
    ReplaceWithComputer,
    Resign,
    SetAutopilot,
)
from bot.session.commands.whole_table import (
    AbortAlone,
    ClaimWin,
    Pause,
    RefuseToAbort,
    Resume,
    SetPace,
    VoteToAbort,
)
from bot.session.options import Pace
from bot.session.seat import Autopilot
from bot.ui.account.games_screen import game_entry
from bot.ui.words import words_in
from engine import Colour
from tests.bot.table import DAY, HOUR, colour_of, kick, pass_seat, pinged_since, standing_pings
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, CAT, DAN, EVE, NOON

ANNS_TURN = "magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,BP"
RED, BLUE = Colour.RED, Colour.BLUE


class Case(NamedTuple):
    person: Person
    news: str
    commands: list  # the last one is the news
    undone_by: object = None
    lobby: bool = False


async def ann_asks_for_a_rematch(table):
    await table.play_again(ANN)


async def ann_takes_bob_out(table):
    await table.do(kick(table, 1))


CASES = {
    "pause": Case(BOB, "paused", [Pause(ANN)], Resume(ANN)),
    "resume": Case(BOB, "no longer paused", [Pause(ANN), Resume(ANN)]),
    "abort": Case(BOB, "asks to abort", [VoteToAbort(ANN)], RefuseToAbort(ANN)),
    "refused": Case(
        BOB,
        "Not everybody agreed to abort",
        [VoteToAbort(BOB), RefuseToAbort(ANN)],
        VoteToAbort(BOB),
    ),
    "offer": Case(EVE, "offers you", [OfferSeat(ANN, RED, EVE)], DropOffer(ANN)),
    "second offer": Case(
        EVE, "offers you", [OfferSeat(ANN, RED, EVE), DropOffer(EVE), OfferSeat(ANN, RED, EVE)]
    ),
    "own seat offered": Case(BOB, "offered your seat", [OfferSeat(DAN, BLUE, EVE, True)]),
    "declined": Case(BOB, "nobody took", [OfferSeat(BOB, BLUE, EVE), DropOffer(EVE)]),
    "seat taken": Case(BOB, "taken your seat", [OfferSeat(BOB, BLUE, EVE), AcceptSeat(EVE)]),
    "replaced": Case(BOB, "gave your seat", [ReplaceWithComputer(DAN, BLUE, True)]),
    "the last is replaced": Case(
        BOB, "gave your seat", [Resign(ANN), ReplaceWithComputer(DAN, BLUE, True)]
    ),
    "may claim": Case(BOB, "may claim", [Pause(BOB), Resign(ANN)]),
    "ended": Case(BOB, "Dan", [AbortAlone(DAN, True)]),
    "rematch": Case(BOB, "a rematch", [AbortAlone(DAN, True), ann_asks_for_a_rematch]),
    "rematch after resigning": Case(
        BOB, "a rematch", [Resign(BOB), ClaimWin(ANN), ann_asks_for_a_rematch]
    ),
    "invited": Case(EVE, "invites you", [Invite(ANN, (EVE,))], CloseLobby(ANN, False), lobby=True),
    "kicked": Case(BOB, "taken out", [ann_takes_bob_out], lobby=True),
    "joined": Case(ANN, "Cat has joined", [Join(CAT)], lobby=True),
    "lobby passed": Case(BOB, "now run", [Leave(ANN)], lobby=True),
    "lobby closed": Case(BOB, "Dan closed", [CloseLobby(DAN, True)], lobby=True),
}


async def anns_turn(table, people=2):
    await table.begin(people, pace="days", clock_hours=0)
    await table.set_position(ANNS_TURN + " Y:YP,YP,YP,YP" * (people - 2))


async def bring_about(table, case, asleep):
    """Gives how many calls there were before the news."""
    await (table.lobby(pace="days") if case.lobby else anns_turn(table))
    *earlier, last = case.commands
    for command in earlier:
        await table.do(command)
    await table.switch(case.person, Switch.DMS)
    await table.set_hours(case.person, "11-14" if asleep else "off")
    before = len(table.discord.calls)
    await (last(table) if callable(last) else table.do(last))
    return before


def heard(table, person, since):
    """The pings and the direct messages that somebody has had."""
    calls = table.discord.calls[since:]
    return (
        [call for call in calls if call.kind == "send" and person.id in call.page.pings],
        [call for call in calls if call.kind == "direct" and call.destination == person.id],
    )


async def listed(table, person):
    game_ids = await table.games.database.read.games.concerning(person.id)
    views = await table.games.views(game_ids)
    return "\n".join(game_entry(words_in("en"), view, person.id) for view in views)


@pytest.mark.parametrize("asleep", [False, True], ids=["awake", "asleep"])
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
async def test_news_is_one_ping_and_one_direct_message_and_is_in_the_list(table, case, asleep):
    before = await bring_about(table, case, asleep)
    assert case.news in await listed(table, case.person)

    await table.wait(5 * HOUR)

    (ping,), (direct,) = heard(table, case.person, before)
    assert ping.at == direct.at == NOON + 2 * HOUR * asleep
    assert f"<@{case.person.id}>" in ping.page.text.splitlines()[0]
    assert case.news in ping.page.text.splitlines()[0]
    assert case.news in direct.page.text
    assert set(map(int, re.findall(r"<@(\d+)>", ping.page.text))) == set(ping.page.pings)
    assert standing_pings(table, case.person)


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.undone_by])
async def test_a_held_ping_is_dropped_when_its_reason_goes(table, name):
    case = CASES[name]
    before = await bring_about(table, case, asleep=True)

    await table.do(case.undone_by)
    await table.wait(5 * HOUR)

    assert heard(table, case.person, before) == ([], [])
    assert case.news not in await listed(table, case.person)


async def test_a_held_ping_for_a_turn_is_dropped_once_the_turn_is_played(table):
    await table.set_hours(ANN, "11-14")
    await anns_turn(table)
    await table.play_until(lambda: table.awaited == BOB)
    await table.wait(5 * HOUR)
    assert ANN.id not in pinged_since(table, 0)


async def test_nobody_has_a_direct_message_without_asking(table):
    await anns_turn(table)
    await table.do(Pause(BOB))
    pings, directs = heard(table, ANN, 0)
    assert pings
    assert directs == []


async def test_somebody_put_on_autopilot_is_told_until_they_are_back(table):
    await table.begin(pace="days")
    for _ in range(2):
        await table.play_until(lambda: table.awaited == ANN)
        await table.wait(DAY)
    for _ in range(3):
        await table.step()

    (page,) = standing_pings(table, ANN)
    told = words_in("en")("notice-put-on-autopilot", game=table.session.id)
    assert page.text.startswith(f"<@{ANN.id}>: {told}")
    pinged = [call.page for call in heard(table, ANN, 0)[0]]
    assert [each for each in pinged if says(each.text, "notice-put-on-autopilot")] == [page]
    assert says(await listed(table, ANN), "notice-put-on-autopilot")
    await table.do(ComeBack(ANN))
    assert standing_pings(table, ANN) == []


async def test_several_things_at_once_make_one_ping(table):
    await anns_turn(table)
    await table.switch(BOB, Switch.DMS)
    await table.set_hours(BOB, "11-14")
    before = len(table.discord.calls)
    await table.do(VoteToAbort(ANN))
    await table.do(OfferSeat(DAN, BLUE, EVE, moderator=True))
    await table.play_until(lambda: table.awaited == BOB)

    await table.wait(5 * HOUR)

    (ping,), (direct,) = heard(table, BOB, before)
    for page in (ping.page, direct.page):
        assert all(news in page.text for news in ("your move", "to abort", "offered your seat"))


async def test_people_with_different_news_each_have_a_first_line(table):
    await anns_turn(table)
    before = len(table.discord.calls)

    await table.do(OfferSeat(DAN, BLUE, EVE, moderator=True))

    for person in (BOB, EVE):
        ((ping,), _) = heard(table, person, before)
        assert ping.page.text.startswith(f"<@{person.id}>: ")


async def test_a_substitutes_first_turn_is_addressed_to_them(table):
    await anns_turn(table)
    await pass_seat(table, BOB, EVE)
    await table.play_until(lambda: table.awaited == EVE)
    assert table.page.pings == [EVE.id]
    assert table.page.text.startswith(f"🔵 <@{EVE.id}>, ")


@pytest.mark.parametrize(
    "command",
    [AskForBoard(), OfferSeat(BOB, BLUE, EVE), VoteToAbort(BOB)],
    ids=lambda command: type(command).__name__,
)
async def test_an_unanswered_ping_stays_until_its_person_has_acted(table, command):
    await anns_turn(table)
    ping = table.message.id

    await table.do(command)
    await table.restart()

    assert table.message.id != ping
    assert f"<@{ANN.id}>" in table.discord.standing[ping].page.text
    assert table.discord.standing[ping].page.buttons == []
    await table.step()
    assert ping not in table.discord.standing


async def test_an_unanswered_ping_stays_while_its_reminder_is_held(table):
    await anns_turn(table)
    await table.set_hours(ANN, "11-14")
    await table.do(AskForBoard())

    await table.wait(DAY + HOUR)
    assert len(standing_pings(table, ANN)) == 1

    await table.wait(HOUR)
    (page,) = standing_pings(table, ANN)
    assert page.text.startswith("Reminder")


async def test_somebody_who_is_back_hears_of_a_vote_that_now_waits_for_them(table):
    await anns_turn(table, people=3)
    await table.go_away(CAT, 1)
    await table.do(VoteToAbort(ANN))
    before = len(table.discord.calls)

    await table.wait(DAY)
    await table.do(VoteToAbort(BOB))

    assert not table.over
    (ping,), _ = heard(table, CAT, before)
    assert says(ping.page.text, "notice-vote-opened")


async def test_a_lapsed_offer_is_told_to_whoever_made_it(table):
    await anns_turn(table)
    await table.do(OfferSeat(BOB, colour_of(table, BOB), EVE))
    await table.wait(3 * DAY)
    assert says(standing_pings(table, BOB)[0].text, "notice-offer-not-taken")
    assert standing_pings(table, EVE) == []


async def test_going_live_is_told_to_the_others(table):
    await anns_turn(table)
    pinged = len(table.pings)
    await table.do(SetPace(ANN, Pace.BY_HAND))
    assert pinged_since(table, pinged) == [BOB.id]


async def test_a_turn_is_still_called_for_after_a_spell_at_live_pace(table):
    await anns_turn(table)
    await table.do(SetPace(BOB, Pace.BY_HAND))

    await table.wait(HOUR)

    assert not table.session.live
    (page,) = standing_pings(table, ANN)
    assert says(page.text, "head-stake")


async def test_the_last_person_to_go_on_autopilot_is_told_so_in_their_ping(table):
    await table.begin(pace="days")
    await table.do(SetAutopilot(BOB, Autopilot.EVERYTHING))

    await table.wait(2 * DAY)

    assert table.playing.deserted
    (ping,) = standing_pings(table, ANN)
    assert says(ping.text.splitlines()[0], "notice-put-on-autopilot")
