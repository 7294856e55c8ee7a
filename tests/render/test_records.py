"""What is drawn from a case or a record: their views, the replay and the race."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence

from engine import DICE, MAGNETIC, Colour, IllegalAction, Record, Rules, read_case
from engine.notation import read_hole
from engine.record import Ending
from render import draw_board, draw_race, draw_replay, replay, view_of_case, view_of_record
from render.board import compose
from render.layout import layout_of
from render.palette import PAINT, indexed
from render.race import Capture, race_of
from tools.scenes import CROWD, PLAYERS, record_of

RED, BLUE = Colour.RED, Colour.BLUE
DUEL = Rules.seating(MAGNETIC, 2, marbles=1)
SHORT = Record(DUEL, RED, ("R 6h RP-R9", "R 3s R9-R12", "B 2d pass"))
EMPTY = Record(DUEL, None, ())


def frames(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def test_a_case_has_its_moves_lettered():
    view = view_of_case(read_case("magnetic 4 R 6 R:RP,R12 B:BP,BP"))
    assert [(c.letter, str(c.parts[0])) for c in view.choices] == [("A", "RP-R9"), ("B", "R12-Y4")]
    assert view.waiting_for == (RED,)


@pytest.mark.parametrize(
    ("line", "task"), [("magnetic 4 R 3 R:RP B:BP", "has no move"), (CROWD, r"has \d+ moves")]
)
def test_a_case_with_no_moves_or_too_many_says_so(line, task):
    view = view_of_case(read_case(line))
    assert view.choices == ()
    assert re.fullmatch(task, view.task)


def test_an_unfinished_record_shows_who_is_next_and_what_happened():
    view = view_of_record(SHORT)
    assert (view.waiting_for, view.task) == ((RED,), "to flip")
    assert list(map(str, view.trails)) == ["RP-R9", "R9-R12"]
    assert (view.draw.colour, str(view.draw.what), view.draw_is_spent) == (BLUE, "2d", True)


def test_the_mover_is_the_player_and_not_the_marbles_owner():
    teams = Rules.seating(DICE, 4, teams=2, marbles=1, head_start=True)
    record = Record(teams, RED, ("R 1+2 B9-B12", "Y 1+2 Y9-Y12"))
    view = view_of_record(replace(record, plays=record.plays[:1]))
    assert (view.mover, view.trails[-1].parts[0].colour) == (RED, BLUE)
    assert [view.mover for view, _ in replay._plays(record, (), "en")] == [None, RED]


def test_a_finished_record_shows_how_it_ended():
    won = record_of(DUEL)
    assert view_of_record(won).winner == won.winner
    aborted = view_of_record(replace(SHORT, ended=Ending.ABORTED))
    assert (aborted.banner, aborted.waiting_for) == ("Aborted", ())


@pytest.mark.parametrize("draw", [draw_replay, draw_race, view_of_record])
def test_a_bad_record_names_its_bad_play(draw):
    with pytest.raises(IllegalAction, match="play 2"):
        draw(replace(SHORT, plays=("R 6h RP-R9", "R 3s R9-R13")))


def test_a_record_with_no_plays_can_be_drawn():
    files = draw_board(view_of_record(EMPTY)), draw_race(EMPTY), draw_replay(EMPTY)
    assert [Image.open(BytesIO(file)).format for file in files] == ["PNG", "PNG", "GIF"]


def test_a_replay_reports_each_play():
    done = []
    draw_replay(SHORT, progress=done.append)
    assert done == [1, 2, 3]


def test_a_marble_travels_hole_by_hole():
    def red_at(frame, name):
        at = layout_of(4).holes[read_hole(name)] / 2
        patch = frame.crop((at.real - 9, at.imag - 9, at.real + 9, at.imag + 9))
        return PAINT[RED] in {colour for _, colour in patch.getcolors()}

    holes = ["R10", "R11", "R12"]
    shown = frames(draw_replay(SHORT))
    firsts = [next(n for n, frame in enumerate(shown) if red_at(frame, hole)) for hole in holes]
    assert firsts[0] < firsts[1] < firsts[2]


def test_the_frames_add_up_to_the_last_board():
    last = indexed(compose(view_of_record(SHORT, PLAYERS)).reduce(2)).convert("RGB")
    assert ImageChops.difference(frames(draw_replay(SHORT, PLAYERS))[-1], last).getbbox() is None


def test_a_game_too_long_for_its_bytes_still_fits(monkeypatch):
    whole = record_of(Rules.seating(MAGNETIC, 6))
    record = replace(whole, plays=whole.plays[:150], winner=None, ended=None)
    monkeypatch.setattr(replay, "MOST_BYTES", 450_000)
    gif = draw_replay(record)
    assert len(gif) <= 450_000
    assert 10 < Image.open(BytesIO(gif)).n_frames < 150


@pytest.mark.parametrize("rules", [DUEL, Rules.seating(DICE, 4, teams=2)])
def test_the_race_runs_from_nothing_to_the_winner_alone_at_home(rules):
    record = record_of(rules)
    for side, progress in race_of(record).progress.items():
        assert progress[0] == 0
        assert all(0 <= share <= 1 for share in progress)
        assert (progress[-1] == 1) == (side == record.winner)


def test_a_capture_is_charted_at_its_turn_as_a_fall():
    plays = (
        *("R 6h RP-R9", "R 10h R9-Y5", "B 6h BP-B9", "B 4h B9-B5"),
        *("R 10s Y5-B1", "B 4s B5-B1"),
    )
    race = race_of(Record(DUEL, RED, plays))
    assert race.captures == [Capture(4, RED)]
    assert race.progress[(RED,)][3] > race.progress[(RED,)][4] == 0


def test_the_chart_has_every_side_in_its_colour():
    rules = Rules.seating(MAGNETIC, 3, marbles=1)
    chart = Image.open(BytesIO(draw_race(record_of(rules), PLAYERS))).convert("RGB")
    plot = {colour for _, colour in chart.crop((120, 110, 700, 610)).getcolors()}
    assert [colour for colour in Colour if PAINT[colour] in plot][:3] == list(rules.colours)
