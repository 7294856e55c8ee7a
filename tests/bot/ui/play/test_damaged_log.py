"""A game goes on when an earlier part of its log cannot be read."""

from tests.bot.store.helpers import query
from tests.bot.ui.club import answers, verbs
from tests.bot.ui.wording import says


async def test_a_hand_and_the_board_in_words_need_no_log(club, games_db, caplog):
    await club.start(rules="classic")
    await club.play_until(lambda: len(query(games_db, "SELECT number FROM log")) > 1)
    query(games_db, "UPDATE log SET chunk = x'00' WHERE number = 1")
    await club.restart()
    (player,), number = club.awaited, (await club.session()).stage.number

    assert says(await club.in_words(player), "words-choices")
    assert {"move", "card"} & {*verbs(await club.press(player, "Your hand"))}
    await club.step()

    assert (await club.session()).stage.number > number
    assert "damaged" in caplog.text  # the operator is still told
    caplog.clear()


async def test_a_typed_action_that_was_saved_is_not_called_damaged(club, games_db, caplog):
    await club.start(pace="days")
    query(games_db, "UPDATE log SET chunk = x'00'")
    await club.restart()

    told = answers(await club.run(club.ann, "play", action="pause"))

    assert says(told[-1], "head-paused")
    caplog.clear()
