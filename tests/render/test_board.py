from cmath import rect
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from engine import MAGNETIC, Colour, Rules, legal_moves, read_case
from engine.board import CENTRE, COLOURS, in_pen, pen, star, start
from engine.draws import FULL_DECK, Card, Roll, Shape
from engine.notation import read_hole
from engine.players.computer import Level
from render import Badge, Player, Shown, canvas, draw_board, palette, sprites, text
from render.catalogue import catalogue
from render.draws import picture_of
from render.geometry import Box
from render.header import headline, subjects
from render.layout import HEADER, HEIGHT, WIDTH, layout_of
from render.palette import GOLD, PAINT, PANEL, PAPER, WOOD, indexed
from render.table import empty_board
from tools.scenes import SCENES, case

RED, YELLOW, BLUE, GREEN = tuple(Colour)[:4]
LAYOUT = layout_of(4)
PLAIN = replace(
    case("dice 4 R 3 R:RP,Y0 Y:YP,YP B:BP,B3 G:GP,GP"),
    choices=(),
    star_locked=False,
    task="to move",
)


def picture(view):
    return Image.open(BytesIO(draw_board(view))).convert("RGB")


def colours_round(image, at, reach):
    """How many pixels of each colour are near a point."""
    patch = image.crop(Box.around(at, 2 * reach, 2 * reach)).convert("RGB")
    return Counter({colour: count for count, colour in patch.getcolors()})


def at(name):
    return LAYOUT.holes[read_hole(name)]


def has_marble(image, point, colour):
    sheen = palette.mix(PAINT[colour], PAPER, 0.1)
    return colours_round(image, point, 18)[sheen] > 30


def change(one, other):
    return ImageChops.difference(picture(one), picture(other)).getbbox()


def move_of(line, notation):
    return next(move for move in legal_moves(*read_case(line)) if str(move) == notation)


@pytest.mark.parametrize("name", SCENES)
def test_every_hard_case_is_a_png_that_shows_all_its_marbles(name):
    view = SCENES[name]()
    layout, image = layout_of(view.rules.arms), picture(view)
    assert image.size == (WIDTH, HEIGHT)
    for colour, hole in view.position.out_of_pen(view.rules.colours):
        if view.begun is not None and hole == view.begun.origin:
            hole = view.begun.target
        assert has_marble(image, layout.holes[hole], colour)


def test_a_pen_holds_only_the_marbles_that_wait():
    image = picture(PLAIN)
    counts = [sum(has_marble(image, p, c) for p in LAYOUT.pen_holes(c, 2)) for c in (RED, YELLOW)]
    assert counts == [1, 2]


@pytest.mark.parametrize("arms", [3, 4, 5, 6])
def test_an_empty_hole_looks_the_same_everywhere(arms):
    board, layout = empty_board(Rules.seating(MAGNETIC, arms)), layout_of(arms)
    holes = [at for hole, at in layout.holes.items() if not in_pen(hole)]
    holes += [at for colour in COLOURS[:arms] for at in layout.pen_holes(colour, 4)]
    assert len({colour for at in holes for colour in colours_round(board, at, 6)}) == 1


def test_the_centre_shows_only_where_it_is_in_play():
    cards = case("magnetic 4 R 3 R:RP B:BP")
    without = replace(cards, rules=replace(cards.rules, centre=False))
    shown = [
        GOLD in colours_round(picture(view), LAYOUT.holes[CENTRE], 30)
        for view in (cards, without, PLAIN)
    ]
    assert shown == [True, False, False]


def test_the_board_shows_only_the_rules_that_are_in_play():
    def shown(name):
        view = replace(SCENES[name](), choices=())
        layout, image = layout_of(view.rules.arms), empty_board(view.rules)
        ring = layout.middle + layout.outward[0] * layout.ring * rect(1, 0.2)
        spoke = (layout.middle + layout.holes[star(RED)]) / 2
        seen = {
            "ring": GOLD in colours_round(image, ring, 4),
            "star": PAINT[RED] in colours_round(image, layout.holes[star(RED)], 50),
            "own exit": palette.stain(RED) in colours_round(image, spoke, 8),
            "safe start": PAPER in colours_round(image, layout.holes[start(RED)], 16),
        }
        return {each for each in seen if seen[each]}

    assert shown("four-arms") == {"ring", "star"}
    assert shown("own-exit") == {"ring", "star", "own exit"}
    assert shown("one-die") == {"star", "safe start"}
    assert shown("no-stars") == set()


def test_an_empty_arm_has_no_home_row_and_no_pen():
    image = picture(case("magnetic 4 R 3s R:RP B:BP"))
    for colour in (BLUE, GREEN):
        near = (colours_round(image, at(colour.letter + hole), 24) for hole in ("H2", "P"))
        assert [palette.stain(colour) in each for each in near] == [colour is BLUE] * 2


@pytest.mark.parametrize(
    ("changes", "fill"),
    [
        ({}, PAINT[RED]),
        ({"waiting_for": (BLUE,)}, PAINT[BLUE]),
        ({"waiting_for": (RED, BLUE)}, PANEL),
        ({"banner": "Paused"}, PANEL),
        ({"winner": (BLUE,)}, PAPER),
    ],
)
def test_the_bar_has_the_colour_of_the_one_who_must_act(changes, fill):
    top_edge = complex(WIDTH / 2, HEADER.top + 4)
    assert colours_round(picture(replace(PLAIN, **changes)), top_edge, 2) == {fill: 16}


def test_the_headline_puts_a_win_before_a_banner_before_a_turn():
    paused = replace(PLAIN, banner="Paused")
    won = replace(paused, winner=(RED, BLUE))
    assert [subjects(view) for view in (PLAIN, paused, won)] == [(RED,), (), (RED, BLUE)]
    assert [headline(view) for view in (PLAIN, paused, won)] == ["to move", "Paused", "win!"]
    assert headline(PLAIN, ["Maya"]) == "Maya to move"
    assert headline(won, ["Maya", "Sam"]) == "Maya & Sam win!"


def test_a_task_of_any_length_is_cut_to_fit():
    assert picture(replace(PLAIN, task="W" * 5000)) == picture(replace(PLAIN, task="W" * 50))


def test_a_spent_draw_is_off_the_bar_and_shows_whose_it_was():
    spent = picture(replace(PLAIN, draw=Shown(GREEN, Roll(3, 4)), draw_is_spent=True))
    corner = {colour for _, colour in spent.crop((790, 0, WIDTH, 110)).getcolors()}
    assert PAINT[GREEN] in corner
    assert PAINT[RED] not in corner


@pytest.mark.parametrize(
    "player",
    [
        Player(YELLOW, ("W" * 32,)),
        Player(YELLOW, level=Level.HARD),
        *(Player(YELLOW, badge=badge) for badge in Badge),
    ],
)
def test_a_name_or_badge_changes_its_own_plate_and_nothing_else(player):
    left, top, right, bottom = change(*(replace(PLAIN, players=p) for p in ((), (player,))))
    plate = LAYOUT.plates[YELLOW]
    assert plate.distance(complex(left, top)) == plate.distance(complex(right, bottom)) == 0


@pytest.mark.parametrize(
    "changes",
    [
        {"task": "to roll"},
        {"leader": (BLUE,)},
        {"to_mercy": ((YELLOW, 2),)},
        {"picked": read_hole("Y0")},
        {"position": PLAIN.position._replace(marks=frozenset({read_hole("Y0")}))},
        {"rules": replace(PLAIN.rules, sides=((RED, BLUE), (YELLOW, GREEN)))},
        {"contest": (Shown(BLUE, Shape.ROCK),)},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_each_piece_of_state_shows(changes):
    assert change(PLAIN, replace(PLAIN, **changes)) is not None


def test_a_trail_covers_the_holes_travelled_and_no_others():
    move = move_of("dice 4 R 5 R:RP,R12 Y:YP,YP B:BP,BP G:GP,GP", "R12-Y3")
    image = picture(replace(PLAIN, position=move.after, trails=(move,)))
    names = ("R11", "R13", "Y0", "Y1", "Y4")
    painted = [name for name in names if PAINT[RED] in colours_round(image, at(name), 4)]
    assert painted == ["R13", "Y0", "Y1"]


def test_trails_along_one_stretch_all_show_and_the_newest_is_strongest():
    moves = tuple(
        move_of(f"dice 4 {mover} 5 {mover}:R10 R:RP", "R10-Y1") for mover in ("Y", "B", "G")
    )
    image = picture(replace(PLAIN, trails=moves))
    across = {c: n for n, c in image.crop(Box.around(at("R12"), 70, 2)).getcolors()}
    assert across[PAINT[GREEN]] > max(across[PAINT[YELLOW]], across[PAINT[BLUE]])


def test_a_capture_leaves_the_victim_beside_the_hole():
    move = move_of("dice 4 R 2 R:RP,R10 Y:YP,YP B:BP,BP G:GP,R12", "R10-R12")
    image = picture(replace(PLAIN, position=move.after, trails=(move,)))
    assert PAINT[GREEN] in colours_round(image, at("R12"), 60)


def test_half_a_split_is_shown_as_made():
    (begun,) = move_of("dice 4 R 2 R:RP,B1 Y:YP,YP B:BP,B3 G:GP,GP", "B1-B3").parts
    image = picture(
        replace(case("dice 4 R 7 R:RP,B1 Y:YP,YP B:BP,B3 G:GP,GP"), begun=begun, choices=())
    )
    assert has_marble(image, at("B3"), RED)
    assert all(has_marble(image, point, BLUE) for point in LAYOUT.pen_holes(BLUE, 2))


def test_every_card_roll_and_throw_has_its_own_picture():
    rolls = [Roll(first, second) for first in range(1, 7) for second in range(7)]
    shown = {*FULL_DECK, Card("10"), Card("Q"), *rolls, *Shape}
    assert len({picture_of(what, 60, catalogue()).tobytes() for what in shown}) == len(shown)


def test_marbles_differ_by_symbol_alone():
    def symbol(colour):
        grey = sprites.marble(colour, 42).convert("L").crop((9, 9, 35, 35))
        middle = grey.getpixel((13, 13))
        return grey.point(lambda level: 255 * (abs(level - middle) < 40))

    for one, other in combinations(map(symbol, Colour), 2):
        assert ImageChops.difference(one, other).histogram()[255] >= 40


@pytest.mark.parametrize("flat", [*PAINT.values(), *map(palette.stain, Colour), WOOD, PANEL, PAPER])
def test_flat_colours_survive_the_palette(flat):
    assert indexed(Image.new("RGB", (1, 1), flat)).convert("RGB").getpixel((0, 0)) == flat


def test_threads_draw_what_one_thread_would():
    views = [replace(PLAIN, players=(Player(RED, (f"Name {n}",)),)) for n in range(12)]
    alone = list(map(draw_board, views))
    for cached in (text.lettering, text._glyph, text._advance, sprites.marble, canvas._stroke):
        cached.cache_clear()
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw_board, views)) == alone


def test_a_winner_is_crowned_in_the_empty_pen():
    won = replace(case("dice 4 R 3 R:RH4 B:BP"), winner=(RED,), waiting_for=())
    assert GOLD in colours_round(picture(won), LAYOUT.holes[pen(RED)], 5)
