"""A deed is its doer's, "you" is the reader, and what the bot says is true as it is said."""

import pytest

from bot.people.profile import Switch
from bot.session.commands.play import Pick, PlayMove
from bot.session.commands.seats import ComeBack, OfferSeat, Resign
from bot.session.commands.whole_table import AbortAlone, Pause, SetPace
from bot.session.options import Pace
from bot.session.table_events import NoChoiceLately, Notice
from bot.ui.notice_lines import news
from bot.ui.play.highlights import highlight_lines
from bot.ui.play.open_actions import open_actions
from bot.ui.play.own_board import table_page
from engine import Colour
from tests.bot.session.pressing import history, in_words, press
from tests.bot.session.test_one_result import figures, podium
from tests.bot.table import DAY, MINUTE, colour_of, pass_seat
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, CAT, DAN, EVE

ANN_CAN_CAPTURE = "magnetic 4 R 5s R:R10,Y3 B:Y8,B10"

NO_CHOICE = "notice-no-choice-lately"


async def own_board(table, person):
    return (await table_page(table.words, table.games, table.view(person))).text


async def ann_captures(table, **options):
    await table.begin(marbles=2, **options)
    await table.set_position(ANN_CAN_CAPTURE)
    await table.do(PlayMove(ANN, table.stage.number, "Y3-Y8"))


async def bob_is_asked_after_a_capture(table):
    await ann_captures(table, pace="days")
    await table.set_position("magnetic 4 B 5s R:R10,Y8 B:B10,G3")


async def test_only_the_victim_reads_that_the_marble_was_theirs(table):
    await bob_is_asked_after_a_capture(table)

    assert "Ann captured your marble" in table.page.text
    assert "Ann captured your marble" in await own_board(table, BOB)
    for reader in (ANN, EVE):
        text = await own_board(table, reader)
        assert "Ann captured 🔵 Bob" in text
        assert text.startswith("The game is waiting for 🔵 Bob.")
        assert "you" not in text


async def test_a_direct_message_speaks_to_its_reader(table):
    await bob_is_asked_after_a_capture(table)
    await table.switch(ANN, Switch.DMS)

    await table.do(OfferSeat(DAN, Colour.RED, EVE, moderator=True))

    (direct,) = (call.page.text for call in table.discord.calls if call.kind == "direct")
    assert "your marble" not in direct
    assert "your move" not in direct
    assert "your marble" not in table.page.text  # which pings Eve too


@pytest.mark.parametrize("leaves", ["substitute", "resigning"])
async def test_a_capture_stays_its_makers_when_the_seat_changes_hands(table, leaves):
    await ann_captures(table)
    turn = len((await table.games.story(table.view())).turns)

    await (pass_seat(table, ANN, EVE) if leaves == "substitute" else table.do(Resign(ANN)))

    page = await history(table, DAN, turn)
    for text in (await in_words(table, DAN), page.text):
        (line,) = (each for each in text.splitlines() if says(each, "move-captures"))
        assert line.startswith("🔴 Ann flipped **5**")
    view = table.view()
    plays = (await table.games.story(view)).plays
    told = highlight_lines(table.words.at(view), view.rules, plays)[0]
    assert says(told, "highlight-capture", captor="Ann", victim="Bob", whose="other", count=1)
    assert page.attachments[0].make.args[0].players[0].names[0] == "Ann"


async def test_a_substitutes_captures_are_in_nobody_elses_figures_or_awards(table):
    await ann_captures(table)
    await pass_seat(table, ANN, EVE)
    await table.set_position(ANN_CAN_CAPTURE)
    await table.do(PlayMove(EVE, table.stage.number, "Y3-Y8"))

    await table.do(Resign(BOB))
    await table.do(AbortAlone(DAN, moderator=True))

    assert (await figures(table))[0].captures == 1
    assert [award for award in podium(table)[1] if Colour.RED in award.holder] == []


async def test_the_review_and_the_replay_name_whoever_made_each_turn(table, monkeypatch):
    await table.begin(marbles=2, pace="by-hand")
    for case in ("B 2s R:RP,RP B:B1,B4", "R 2s R:R1,R4 B:BP,BP"):  # for a turning point
        await table.set_position(f"magnetic 4 {case}")
        await table.do(PlayMove(table.awaited, table.stage.number, f"{case[0]}1-{case[0]}3"))
    for person in (ANN, BOB):
        await table.do(Resign(person))

    swing, told = (await press(table, ANN, "turning_point")).pages[-1].text.splitlines()[:2]
    assert all("Ann" in line or "Bob" in line for line in (swing, told))

    async def keep(guild_id, job):
        jobs.append(job)

    jobs = []
    monkeypatch.setattr(table.runtime.services.worker, "run", keep)
    await press(table, ANN, "replay")
    assert [player.names[0] for player in jobs[0].keywords["by_play"][0]] == ["Ann", "Bob"]


async def test_a_note_names_whoever_did_it(table):
    await table.begin()
    await table.do(SetPace(ANN, Pace.DAYS))
    await table.do(SetPace(ANN, Pace.BY_HAND))

    await pass_seat(table, ANN, EVE)

    text = await in_words(table, BOB)
    assert says(text, "note-pace-changed", pace="by-hand", colour="Ann")
    assert not says(text, "note-pace-changed", pace="by-hand", colour="Eve")
    assert "over days" not in table.page.text


async def test_the_rest_of_a_split_is_asked_on_the_board_that_its_first_part_leaves(table):
    await table.begin(rules="dice", marbles=3, pace="days")
    await table.set_position("dice 4 R 3+4 R:R10,Y3,B3 B:R13,BP,BP")

    await table.do(Pick(ANN, table.stage.number, "R10-R13", 0))

    assert "The first part captures 🔵 Bob." in table.page.text
    assert "Blue: 3 in the pen" in table.page.attachments[0].alt


async def test_the_rest_of_a_split_calls_marbles_by_where_they_then_stand(table):
    await table.begin(rules="dice", marbles=3, pace="days")
    await table.set_position("dice 4 R 3+4 R:R6,Y3,B3 B:BP,BP,BP")

    await table.do(Pick(ANN, table.stage.number, "R6-RH1", 0))

    labels = [button.label for button in table.page.buttons if button.id.verb == "move"]
    assert labels == ["A · Front marble forward 5", "B · Rear marble forward 5"]


async def test_the_three_day_line_names_whoever_is_waited_for_when_it_is_sent(table):
    await table.begin(3, pace="days", clock_hours=72, marbles=2)
    await table.set_position("magnetic 3 R 5s R:R10,Y3 Y:Y10,B3 B:B10,R3")
    late = table.awaited

    await table.wait(3 * DAY + MINUTE)

    assert table.awaited != late
    told = [c.page.text for c in table.discord.calls if says(c.page.text, NO_CHOICE)]
    assert told
    assert all(says(text, NO_CHOICE, awaited=table.awaited.name) for text in told)


async def test_the_three_day_line_puts_a_resigned_side_last(table):
    await table.begin(3, marbles=2)
    await table.set_position("magnetic 3 R 5s R:R10,Y3 Y:YP,YP B:BH4,BP")
    await table.do(Resign(CAT))

    notice = Notice(BOB.id, NoChoiceLately(BOB), table.session.clock.time)

    assert "place 2 of 3" in news(table.words, table.view(), notice)


async def test_the_three_day_line_goes_when_the_game_is_paused(table):
    await table.begin(3, pace="days", clock_hours=0)
    await table.wait(3 * DAY + MINUTE)

    await table.do(Pause(table.awaited))

    assert not any(says(call.page.text, NO_CHOICE) for call in table.discord.standing.values())


async def test_no_board_says_that_somebody_is_on_autopilot_once_they_are_back(table):
    await table.begin(3, pace="days")
    while not (absent := [seat.person for seat in table.stage.seats if seat.absent]):
        await table.wait(DAY)
    assert "autopilot" in table.page.text

    await table.do(ComeBack(absent[0]))

    assert "on autopilot" not in table.page.text
    assert "on autopilot" not in await own_board(table, absent[0])


@pytest.mark.parametrize("ended_by", ["moving", "resigning", "another offer", "deleting"])
async def test_whoever_offered_a_seat_hears_when_the_offer_ends(table, ended_by):
    await table.begin(3, pace="days")
    holder = table.awaited
    await table.do(OfferSeat(DAN, colour_of(table, holder), EVE, moderator=True))

    if ended_by == "moving":
        await table.step()
    elif ended_by == "resigning":
        await table.do(Resign(holder))
    elif ended_by == "another offer":
        await table.do(OfferSeat(holder, colour_of(table, holder), EVE))
    else:
        await table.runtime.services.deletions.forget(EVE)
        await table.run()

    assert DAN.id in [user for _, user in table.pings]


@pytest.mark.parametrize("rules", ["magnetic", "classic"])
async def test_a_move_that_was_turned_down_cannot_be_confirmed_by_typing(table, rules):
    def verbs():
        return {each.id.verb for each in open_actions(table.words, table.view(person), person.id)}

    await table.begin(rules=rules, pace="days")
    person = table.awaited
    await table.switch(person, Switch.CONFIRM)
    move = open_actions(table.words, table.view(person), person.id)[0].id
    asked = await press(table, person, move.verb, *move.args)
    await table.do(*asked.commands)
    assert "confirm" in verbs()

    back = asked.pages[0].buttons[-1].id
    for command in (await press(table, person, back.verb, *back.args)).commands:
        await table.do(command)

    assert "confirm" not in verbs()
