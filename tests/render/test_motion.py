"""The moving picture: what it plays, what gives way, and that it rests on the true board."""

from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageSequence

from engine import DICE, MAGNETIC, Colour, Record, Rules, legal_moves, read_case
from engine.codes import read_rule_set
from engine.notation import read_hole
from render import Shown, View, captions, motion
from render.acting import BRISK, EASY, Acting
from render.beats import Beat, with_moves_joined, without_lost_draws, without_oldest
from render.layout import layout_of
from render.marbles import marbles
from render.motion import MOST_BYTES, MOST_FRAMES, MOST_MS, draw_motion
from render.replay import beats_of
from render.sprites import marble
from tests.render.test_board import has_marble
from tools.scenes import PLAYERS, record_of

RED, BLUE = Colour.RED, Colour.BLUE
DUEL = Rules.seating(MAGNETIC, 2, marbles=2)
TABLES = [
    Rules.seating(MAGNETIC, 4, teams=2, marbles=2),
    Rules.seating(DICE, 6, teams=3, marbles=2),
    Rules.seating(read_rule_set("classic"), 3),
    Rules.seating(read_rule_set("die/mercy=2/own=capture"), 5, marbles=2),
]


def frames(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def times(gif):
    return [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def played(line, notation):
    """The view after one move, and its beat."""
    case = read_case(line)
    move = next(move for move in legal_moves(*case) if str(move) == notation)
    beat = Beat(Shown(case.colour, case.draw), case.colour, case.position, move.parts)
    return View(case.rules, move.after, PLAYERS), [beat]


def duel(*plays):
    return list(beats_of(Record(DUEL, RED, plays)))


def told(beats):
    return [" ".join(map(str, beat.parts)) or "lost" for beat in beats]


def at_most(count):
    return lambda beats: len(beats) <= count


def on_board(sprites, layout):
    """The marbles that stand, at their own size. The bar's is larger."""
    own = {id(marble(colour, layout.marble)): colour for colour in Colour}
    return sorted((own[id(s)], at.real, at.imag) for s, at in sprites if id(s) in own)


@pytest.fixture
def said(monkeypatch):
    """What the bar says, each thing once."""
    lines, line = {}, captions._line
    monkeypatch.setattr(captions, "_line", lambda t, size: lines.update({t: 0}) or line(t, size))
    return lines


def test_one_move_takes_about_a_second_and_plays_once():
    gif = draw_motion(*played("magnetic 4 R 5s R:R9 B:BP", "R9-Y0"))
    assert 800 <= sum(times(gif)[1:-1]) <= 1300
    assert b"NETSCAPE" not in gif


def test_a_marble_lands_on_each_hole_in_turn():
    shown = frames(draw_motion(*played("magnetic 4 R 3s R:R9 B:BP", "R9-R12")))[1:]
    holes = [layout_of(4).holes[read_hole(name)] for name in ("R9", "R10", "R11", "R12")]
    firsts = [next(n for n, f in enumerate(shown) if has_marble(f, at, RED)) for at in holes]
    assert firsts == sorted(set(firsts))


def test_a_captured_marble_flies_to_its_pen(said):
    view, (beat,) = played("magnetic 4 R 3s R:R9 B:R12", "R9-R12")
    layout = layout_of(4)
    *_, shot = Acting(view, EASY).shots(beat)
    flying = marble(BLUE, 2 * round(layout.marble * 0.66))
    places = [at for frame in shot.frames() for sprite, at in frame if sprite is flying]
    distances = [abs(at - layout.holes[read_hole("BP")]) for at in places]
    assert len(distances) >= 4
    assert distances == sorted(distances, reverse=True)
    assert "Maya captures Grandma!" in said


def test_the_bar_tells_of_a_lost_draw_a_homecoming_and_the_first_turn(said):
    beats = duel("R 6h RP-R9", "R 4h R9-R5", "B 2h pass", "R 3h R5-RH1")
    draw_motion(View(DUEL, beats[-1].before, PLAYERS), beats, [beats[0].draw])
    assert {"Maya goes first", "Grandma can't move", "Maya gets a marble home!"} <= said.keys()


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.rule_set.name)
def test_each_beat_of_a_game_is_acted_from_its_position_to_the_next(rules):
    """So are those that have been joined, whose marbles wait while others move."""
    beats, layout = list(beats_of(record_of(rules))), layout_of(rules.arms)
    joined = with_moves_joined(beats[:150], at_most(0))
    assert any(beat.joined for beat in joined)
    acting = Acting(View(rules, beats[0].before, PLAYERS), BRISK)
    for beat, following in (*pairwise(beats), *pairwise(joined)):
        shots = list(acting.shots(beat))
        assert all(len(list(shot.frames())) == len(shot.times) for shot in shots)
        *_, last = shots[-1].frames()
        assert on_board(last, layout) == on_board(marbles(layout, rules, following.before), layout)


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.rule_set.name)
def test_however_much_has_happened_it_keeps_to_discords_limits(rules):
    *beats, last = beats_of(record_of(rules))
    gif = draw_motion(View(rules, last.before, PLAYERS), beats, [beats[0].draw])
    shown = times(gif)
    assert MOST_MS * 0.7 < sum(shown) <= MOST_MS
    assert len(shown) <= MOST_FRAMES
    assert min(shown) >= 20
    assert len(gif) <= MOST_BYTES


def test_one_that_would_be_too_large_loses_its_oldest_moves_and_not_its_end(monkeypatch):
    *beats, last = beats_of(record_of(TABLES[1]))
    view = View(TABLES[1], last.before, PLAYERS)
    whole = draw_motion(view, beats)
    monkeypatch.setattr(motion, "MOST_BYTES", len(whole) - 1)
    less = draw_motion(view, beats)
    assert len(less) < len(whole)
    assert [f.tobytes() for f in frames(less)[-4:]] == [f.tobytes() for f in frames(whole)[-4:]]


LONG = (
    *("R 6h RP-R9", "R 10h R9-Y5", "B 2h pass", "R 2h Y5-Y7", "B 6h BP-B9", "B 4h B9-B5"),
    *("R 8s Y7-B1", "B 4s B5-B1", "R 2s pass", "B 2s B1-B3"),
)


def test_lost_draws_go_first_the_oldest_before_the_newest():
    assert told(without_lost_draws(duel(*LONG), at_most(9))).index("lost") == 7
    assert "lost" not in told(without_lost_draws(duel(*LONG), at_most(0)))


def test_then_one_marbles_moves_are_joined_but_never_past_a_capture():
    moves = without_lost_draws(duel(*LONG), at_most(0))
    assert told(with_moves_joined(moves, at_most(7)))[:2] == ["RP-R9", "R9-Y5 Y5-Y7"]
    assert told(with_moves_joined(moves, at_most(0))) == [
        "RP-R9",  # the watcher's own
        "R9-Y5 Y5-Y7 Y7-B1",
        "BP-B9 B9-B5 B5-B1",
        "B1-B3",
    ]


def test_then_the_oldest_go_then_the_watchers_own_move_and_captures_last():
    moves = without_lost_draws(duel(*LONG), at_most(0))
    assert told(without_oldest(moves, at_most(4))) == ["RP-R9", "Y7-B1", "B5-B1", "B1-B3"]
    assert told(without_oldest(moves, at_most(3))) == ["RP-R9", "B5-B1", "B1-B3"]
    assert told(without_oldest(moves, at_most(2))) == ["B5-B1", "B1-B3"]


def test_a_jump_is_told_of(said):
    beats = duel(*LONG, "R 2d pass", "B 2d B3-B5", "R 2c pass", "B 3s B5-BH1")
    kept = without_oldest(without_lost_draws(beats, at_most(0)), at_most(2))
    assert (told(kept), [beat.after_gap for beat in kept]) == (["B5-B1", "B5-BH1"], [False, True])
    draw_motion(View(DUEL, beats[-1].before, PLAYERS), kept)
    assert "Later, Grandma" in said


def test_a_swap_and_joined_moves_are_told_of(said):
    view, beats = played("dice 4 R 11 R:R9,RP B:B3,BP", "R9~B3")
    draw_motion(view, [*beats, *with_moves_joined(duel(*LONG[:4]), at_most(0))])
    assert {"Maya swaps two marbles", "Maya: 2 moves"} <= said.keys()


def test_a_draw_that_waits_for_its_move_is_never_left_out():
    *beats, last = beats_of(record_of(DUEL))
    waiting = last._replace(parts=())
    view = View(DUEL, last.before, PLAYERS)
    assert motion.what_fits(view, [*beats, waiting], 2_000, 30)[1][-1] == waiting


def test_a_puzzles_answer_is_left_to_be_seen_before_the_board_goes_back():
    view, beats = played("magnetic 4 R 5s R:RP,R9 B:BP,BP", "R9-Y0")

    moved, answered = (
        draw_motion(each, beats) for each in (view, View(view.rules, beats[0].before, PLAYERS))
    )

    assert sum(times(answered)) - sum(times(moved)) == 1000
    landed, held, resting = (frame.tobytes() for frame in frames(answered)[-3:])
    assert landed == held != resting
