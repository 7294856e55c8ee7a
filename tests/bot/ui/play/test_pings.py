"""A ping over days says first what is at stake, and is short whatever is in force."""

import re
from dataclasses import replace

import pytest

from bot.people.person import Person
from bot.people.profile import Away
from bot.session import table_events as e
from bot.session.clock import NO_TIME
from bot.session.seat import Agent, ComputerStandIn
from bot.session.state import Offer, Vote
from bot.session.story import Entry, Story, tell
from bot.ui.play.board_text import board_text
from bot.ui.room import as_read
from bot.ui.words import words_in
from engine import Chance, Colour, Level, Rules, apply, new_game, read_case
from engine.game import Phase
from engine.players.selfplay import self_play
from engine.rulesets import RULE_SETS
from tests.bot.table import dealing, game_of
from tests.bot.ui.play.tables import played, seats_for, view_at
from tests.bot.ui.wording import says
from tools.offline_table import NOON

OFFERS_AND_VOTES = ("standing-offer", "standing-vote", "notice-seat-offered", "notice-vote-opened")
FURTHER_MENTIONS = re.compile(r"(?<=>)(,| and) <@\d+>")


def ping(view, story=None, news=(), call=e.TurnCame):
    people = tuple(view.awaited.values())
    notices = [*(e.Notice(each.id, call(people, ""), NO_TIME) for each in people), *news]
    return board_text(words_in("en").at(view), view, story or Story(), notices), notices


def notification(view, **options):
    (person,) = view.awaited.values()
    return ping(view, **options)[0].replace(f"<@{person.id}>", f"@{person.name}")[:100]


@pytest.mark.parametrize(
    ("case", "stake"),
    [
        ("magnetic 3 R 5h R:R9,Y5 Y:YP,YP B:Y0,BP", ": a 5 can capture 🔵 Cy"),
        ("magnetic 4 R 8h R:R3,G13 B:BP,BP", " against 🔵 Bo: an 8 can get a marble home"),
        ("magnetic 4 R 2h R:R6,RH4 B:BP,BP", " against 🔵 Bo: a 2 can win the game"),
        ("magnetic 4 R 2h R:Y5,G5 B:Y2,BP", ": 🔵 Bo threatens to capture you"),
        ("magnetic 4 R Ah R:Y5,RP B:BP,BP", " against 🔵 Bo: an Ace can enter a marble"),
        ("magnetic 3 R 2h R:Y5,Y7 Y:YP,YP B:BH4,BP", ": 🔵 Cy is in the lead"),
        (
            "magnetic 3 R Ah R:Y5,RP Y:YP,YP B:BH4,BP",
            " against 🔵 Cy and 🟡 Bo: an Ace can enter a marble",
        ),
        ("magnetic 4 R 2h R:Y5,RH4 B:BP,BP", " against 🔵 Bo: you are in the lead"),
        ("magnetic 4 R 2h R:Y5,G5 B:B5,BH4", ": 🔵 Bo is one draw from winning"),
        # Landing on a teammate is no prize.
        ("magnetic 4 R 2h R:Y1+B:Y3 Y:YP+G:GP", " against 🟡 Bo and 🟢 Di: nobody is in the lead"),
    ],
)
def test_a_ping_begins_with_the_rivals_and_the_stake(case, stake):
    shown = notification(view_at(game_of(case)[2]))
    assert shown.partition(". ")[0] == f"🔴 @Ana, your move{stake}"


def test_the_stake_is_the_same_whatever_is_in_the_hand():
    case, texts = read_case("classic 4 R 2s R:R9,RP B:Y0,BP"), set()
    for hand in ("5h 5c 8d 9s", "3h 3c 8d 9s"):
        game, _ = apply(*dealing(new_game(case.rules, case.colour), case, hand))
        while game.phase is Phase.DEAL:
            game, _ = apply(game, Chance(bytes(32), "").next_draw(game))
        texts.add(ping(view_at(game))[0])

    (text,) = texts
    assert "your move: a 5 would capture 🔵 Bo." in text


@pytest.mark.parametrize(
    ("length", "rivals"),
    [
        (3, " against 🟡 BBB, 🔵 CCC, 🟢 DDD, 🟣 EEE and ⚪ FFF"),
        (9, " and 4 others"),
        (32, "your move"),
    ],
)
def test_long_names_do_not_push_the_stake_out_of_the_notification(length, rivals):
    game = game_of("magnetic 6 R 5h R:R9 Y:YP B:BP G:GP P:PP W:WP")[2]
    view = view_at(game, seats=seats_for(game.rules, [letter * length for letter in "ABCDEF"]))

    shown = notification(view, call=e.Reminded)

    assert f"{rivals}: nobody is in the lead" in shown
    assert "." in shown


def test_a_ping_tells_of_the_readers_own_loss_rather_than_anothers():
    game, story = played("magnetic 3 R 2 R:R9,RP Y:B5,YP B:B7,R11", "7h 2h/B5-B7 5h/R11-Y2")

    assert ping(view_at(game, number=6), story)[0].splitlines()[1:] == [
        "💥 🔵 Cy captured your marble."
    ]


def with_everything_in_force(game, number):
    """Names that double when escaped, two players absent, a vote, an offer, and news for all."""
    seats = list(seats_for(game.rules, [mark * 32 for mark in "*_~|`#"]))
    people, guest = [seat.person for seat in seats], Person(10**18 + 9, "*" * 32)
    away, auto = [seat for seat in seats if seat.colour not in game.waiting_for][:2]
    seats[away.colour] = replace(away, away=Away(NOON, computer_plays=False))
    seats[auto.colour] = replace(auto, holder=ComputerStandIn(auto.person, Agent.AUTOPILOT))
    offered = e.SeatOffered(away.colour, guest, people[0])
    view = view_at(
        game,
        number=number,
        seats=tuple(replace(seat, timeouts=1) for seat in seats),
        offers=(Offer(away.colour, guest, people[0], NO_TIME),),
        vote=Vote(tuple(each.id for each in people[:5]), NO_TIME),
        notes=tuple(e.Note(number, e.TipGiven(Colour.RED, tip)) for tip in e.Tip),
    )
    events = (e.WentBack(unrated=True), e.VoteOpened(Colour.RED), e.Resumed())
    news = [e.Notice(each.id, event, NO_TIME) for event in events for each in people]
    return view, [*news, e.Notice(guest.id, offered, NO_TIME)]


@pytest.mark.parametrize("name", RULE_SETS)
def test_no_ping_is_longer_than_3_lines_or_240_characters_besides_an_offer_and_a_vote(name):
    rules = Rules.seating(RULE_SETS[name], 6, marbles=2, head_start=True)
    levels, entries, games = dict.fromkeys(rules.colours, Level.EASY), [], {}
    for action, game, _ in self_play(rules, levels, Chance(bytes(32), "")):
        entries.append(Entry(len(entries) + 1, str(action), Agent.AUTOPILOT, NOON))
        if game.phase in (Phase.MOVE, Phase.PLAY):
            games[len(entries)] = game
    story = tell(rules, entries)

    for number in list(games)[:: len(games) // 4]:
        view, news = with_everything_in_force(games[number], number)
        so_far = Story(story.contest, [turn for turn in story.turns if turn.number < number])
        own = [each for each in news if view.waits_for(each.user_id)]
        for told in ([], news[:1], own, news):
            text, notices = ping(view, so_far, told, e.Reminded)
            lines = text.splitlines()
            rest = [line for line in lines if not any(says(line, key) for key in OFFERS_AND_VOTES)]
            assert len(lines) - len(rest) <= 2
            assert len(rest) <= 3
            # A mention cannot be left out, so a list of them counts as its first.
            assert len(as_read(FURTHER_MENTIONS.sub("", "\n".join(rest)), view.people)) <= 240
            assert all(f"<@{notice.user_id}>" in text for notice in notices)
