from bot.session.commands.seats import Resign
from bot.session.commands.whole_table import ClaimWin
from bot.ui.play.board_picture import final_picture
from bot.ui.words import words_in
from engine.places import places
from tests.bot.table import colour_of
from tools.offline_table import ANN, BOB


async def test_a_win_that_is_claimed_from_behind_is_drawn_and_described(table):
    await table.begin(2, 1, marbles=2)
    ann = (colour_of(table, ANN),)

    def a_computer_leads():
        first = places(table.game.rules, table.game.position)[0]
        return ann not in first and (colour_of(table, BOB),) not in first

    await table.play_until(a_computer_leads)
    await table.do(Resign(BOB))
    await table.do(ClaimWin(ANN))

    view = table.view()
    picture = final_picture(words_in("en"), view, await table.games.story(view))
    assert "1st: Ann. 2nd: Skye. 3rd: Bob." in picture.alt
    assert picture.make().startswith(b"\x89PNG")
