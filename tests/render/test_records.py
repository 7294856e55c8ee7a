"""What is drawn from a case or a record: their views, the replay and the race."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from engine import DICE, MAGNETIC, Colour, IllegalAction, Record, Rules, read_case
from engine.notation import read_hole
from engine.record import Ending
from render import draw_board, draw_race, draw_replay, replay, view_of_case, view_of_record
from render.board import compose
from render.canvas import Canvas
from render.catalogue import catalogue
from render.chart import draw_chart
from render.geometry import Box
from render.layout import layout_of
from render.palette import PAINT, indexed
from render.race import race_of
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
    assert (view.waiting_for, view.task) == ((RED,), catalogue()("picture-task-flip"))
    assert list(map(str, view.trails)) == ["RP-R9", "R9-R12"]
    assert (view.draw.colour, str(view.draw.what), view.draw_is_spent) == (BLUE, "2d", True)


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
    shown = frames(draw_replay(SHORT))[1:]
    firsts = [next(n for n, frame in enumerate(shown) if red_at(frame, hole)) for hole in holes]
    assert firsts[0] < firsts[1] < firsts[2]


def test_a_replay_begins_and_ends_on_the_last_board():
    board = compose(replace(view_of_record(SHORT, PLAYERS), trails=()))
    first, *_, last = frames(draw_replay(SHORT, PLAYERS))
    assert first.tobytes() == last.tobytes() == indexed(board.reduce(2)).convert("RGB").tobytes()
    assert first.size == (500, 525)


def test_a_game_too_long_for_its_bytes_still_fits(monkeypatch):
    whole = record_of(Rules.seating(MAGNETIC, 6))
    record = replace(whole, plays=whole.plays[:150], winner=None, ended=None)
    monkeypatch.setattr(replay, "MOST_BYTES", 450_000)
    gif = draw_replay(record)
    assert len(gif) <= 450_000
    assert 10 < Image.open(BytesIO(gif)).n_frames < 2 * len(record.plays)  # the fewest for a play


@pytest.mark.parametrize("rules", [DUEL, Rules.seating(DICE, 4, teams=2)])
def test_the_race_runs_from_about_level_to_the_winner_alone(rules):
    record = record_of(rules)
    for side, chances in race_of(record).items():
        assert 0.3 < chances[0] < 0.7
        assert chances[-1] == (side == record.winner)


def test_a_capture_is_charted_at_its_turn_as_a_fall():
    plays = (
        *("R 6h RP-R9", "R 10h R9-Y5", "B 6h BP-B9", "B 4h B9-B5"),
        *("R 10s Y5-B1", "B 4s B5-B1"),
    )
    red = race_of(Record(DUEL, RED, plays))[(RED,)]
    assert len(red) == 5
    assert red[4] < red[3]


def test_a_band_is_as_thick_as_its_chance():
    canvas = Canvas(Image.new("RGB", (1000, 448)))
    chances = {(RED,): [0.5, 0.25, 0.25], (BLUE,): [0.5, 0.75, 0.75]}
    chart = draw_chart(canvas, Box(0, 0, 1000, 448), chances, (), catalogue())
    column = {colour: n for n, colour in canvas.image.crop((900, 0, 901, 400)).getcolors()}
    assert [column[PAINT[RED]], column[PAINT[BLUE]]] == pytest.approx([100, 300], abs=5)
    assert chart.point((BLUE,), 2) == 972 + 250j
