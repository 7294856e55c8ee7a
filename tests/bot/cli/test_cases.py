"""`moves` and `best`."""

import pytest

from bot.cli.cases import MAX_LINE
from tests.engine.positions import CASES, move_of, moves

RIDE = "magnetic 4 R 5 R:Y0* B:BP"
LOST = "magnetic 4 R 5 R:RP B:BP"


def test_moves_gives_one_line_for_each_case(fasttrack):
    assert fasttrack("moves", RIDE, LOST) == (0, "Y0-Y5 Y0-R2\npass\n", "")


def test_moves_answers_the_reference_cases_from_standard_input(piped):
    code, out, err = piped("\n".join(CASES).encode(), "moves")
    assert (code, err) == (0, "")
    for case, answer in zip(CASES, out.splitlines(), strict=True):
        found = {move_of(case, text).after for text in answer.split()}
        assert found == {move_of(case, text).after for text in case.partition("=>")[2].split()}


def test_comments_blank_lines_and_the_way_a_file_was_saved_do_not_matter(piped):
    text = f"# rides\r\n\r\n  {RIDE.lower()} => Y0-Y5\r\n \t\r\n{LOST}  # nothing in play"
    assert piped(text.encode("utf-8-sig"), "moves") == (0, "Y0-Y5 Y0-R2\npass\n", "")


@pytest.mark.parametrize("command", ["moves", "best"])
def test_each_answer_comes_before_the_next_case_is_sent(spawn, command):
    process = spawn(command)
    for _ in range(2):
        process.stdin.write(f"{LOST}\n".encode())
        process.stdin.flush()
        assert process.stdout.readline().strip() == b"pass"


def test_a_bad_line_is_named_after_the_answers_before_it(piped):
    code, out, err = piped(f"{LOST}\n\n{LOST}7\n{LOST}\n".encode(), "moves")
    assert (code, out) == (2, "pass\n")
    assert err.startswith("fasttrack: line 3: 'BP7' is not a hole")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(LOST.encode("utf-16"), "not UTF-8"), (b"x" * (MAX_LINE + 1), "line 1 is longer than")],
    ids=["encoding", "length"],
)
def test_unreadable_input_is_refused(piped, data, cause):
    assert piped(data, "moves").refused(cause)


def test_an_unknown_rule_set_is_refused(fasttrack):
    assert fasttrack("moves", "ludo 4 R 5 R:RP B:BP").refused("(magnetic, dice, classic, die)")


def test_a_case_typed_without_quotes_is_told_so(fasttrack):
    assert fasttrack("moves", *LOST.split()).refused("in quotes")


def test_best_plays_the_level_asked_for(fasttrack):
    assert fasttrack("best", "--level", "Normal", RIDE, LOST) == (0, "Y0-R2\npass\n", "")
    easy = fasttrack("best", "--level", "easy", "--seed", 3, *[RIDE] * 20)
    assert set(easy.out.split()) == {"Y0-R2", "Y0-Y5"}
    assert fasttrack("best", "--level", "easy", "--seed", 3, *[RIDE] * 20) == easy


def test_hard_answers_every_reference_case_with_one_of_its_moves(fasttrack):
    code, out, _ = fasttrack("best", "--level", "hard", *CASES)
    assert code == 0
    for case, answer in zip(CASES, out.splitlines(), strict=True):
        assert answer in moves(case)


def test_an_unknown_level_is_refused(fasttrack):
    assert fasttrack("best", "--level", "expert", RIDE).refused("(easy, normal, hard)")
