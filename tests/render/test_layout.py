from itertools import combinations, pairwise

import pytest

from engine import MAGNETIC, Rules, legal_moves, read_case
from engine.board import COLOURS, home, in_pen, pen, star, start, step_forward
from render.geometry import Box, cut, length, share_of
from render.layout import HEADER, HEIGHT, WIDTH, layout_of
from render.palette import TABLE
from render.table import empty_board

every_board = pytest.mark.parametrize("arms", [3, 4, 5, 6])


def places(layout, marbles=4):
    """Everywhere that a marble can stand."""
    points = [at for hole, at in layout.holes.items() if not in_pen(hole)]
    return points + [at for c in COLOURS[: layout.arms] for at in layout.pen_holes(c, marbles)]


@every_board
def test_a_marble_is_13_px_across_on_a_small_phone_and_a_letter_16(arms):
    assert layout_of(arms).marble * 272 / WIDTH >= 13
    assert layout_of(arms).letter * 272 / WIDTH >= 16


@every_board
@pytest.mark.parametrize("marbles", [1, 2, 3, 4])
def test_no_two_marbles_overlap(arms, marbles):
    layout = layout_of(arms)
    assert min(abs(a - b) for a, b in combinations(places(layout, marbles), 2)) >= layout.marble


@every_board
def test_names_and_the_header_hide_no_marble(arms):
    layout = layout_of(arms)
    for box in (HEADER, *layout.plates):
        assert min(map(box.distance, places(layout))) >= layout.marble / 2


@every_board
def test_a_name_is_inside_the_frame_and_nearest_to_its_own_pen(arms):
    layout = layout_of(arms)
    for colour, plate in zip(COLOURS, layout.plates, strict=False):
        assert 0 < plate.left < plate.right < WIDTH
        assert HEADER.bottom < plate.top < plate.bottom < HEIGHT
        assert min(COLOURS[:arms], key=lambda c: plate.distance(layout.holes[pen(c)])) == colour


@every_board
def test_the_wood_fills_the_frame(arms):
    board = empty_board(Rules.seating(MAGNETIC, arms))
    wood = Box(*board.convert("RGB").getchannel("R").point(lambda red: red != TABLE[0]).getbbox())
    assert 0 < wood.left < wood.right < WIDTH
    assert HEADER.bottom < wood.top < wood.bottom < HEIGHT
    assert wood.width > 0.9 * WIDTH


@every_board
def test_every_step_from_start_to_home_is_to_a_neighbouring_hole(arms):
    layout = layout_of(arms)
    for colour in COLOURS[:arms]:
        lap = [start(colour)]
        while lap[-1] != home(colour, 4):
            lap.append(step_forward(arms, colour, lap[-1]))
        assert all(
            abs(layout.holes[a] - layout.holes[b]) < 1.25 * layout.pitch for a, b in pairwise(lap)
        )


@every_board
def test_play_goes_clockwise(arms):
    layout = layout_of(arms)
    spokes = [layout.holes[star(colour)] - layout.middle for colour in COLOURS[:arms]]
    assert all((later / earlier).imag > 0 for earlier, later in pairwise(spokes))


@pytest.mark.parametrize("roll", ["8", "4"], ids=["forward", "backward"])
def test_a_line_passes_through_each_hole_of_the_path_in_order(roll):
    layout = layout_of(4)
    moves = legal_moves(*read_case(f"dice 4 R {roll} R:Y0 B:BP"))
    assert len(moves) == 2
    for (part,) in (move.parts for move in moves):
        holes = [layout.holes[hole] for hole in part.path]
        assert [point for point in layout.line(part) if point in holes] == holes


@pytest.mark.parametrize("roll", ["2", "10"])
def test_a_ride_keeps_to_the_ring_and_takes_the_short_way(roll):
    layout = layout_of(6)
    for move in legal_moves(*read_case(f"dice 6 R {roll} R:B0* B:BP")):
        line = layout.line(move.parts[0])
        assert all(
            abs(point - layout.middle) == pytest.approx(layout.ring, abs=1) for point in line
        )
        assert length(line) < 1.1 * layout.ring * move.parts[0].steps


def test_cutting_a_line_and_finding_a_point_on_it():
    line = [0, 10, 10 + 10j]
    assert cut(line, 15) == [0, 10, 10 + 5j]
    assert cut(line, 99) == line
    assert [share_of(line, share) for share in (0, 0.25, 0.75)] == [0, 5, 10 + 5j]
