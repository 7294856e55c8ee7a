"""How far back a board plays, where people flip by hand."""

from dataclasses import replace

from bot.session.options import Options, Pace
from bot.session.table_view import view_for
from bot.ui.play.lately import watched
from tools.seeded_table import seeded_table

BY_HAND = Options(house={"marbles": 1, "head_start": True}, pace=Pace.BY_HAND)


async def test_no_move_is_played_twice_even_when_a_computer_wins():
    async with seeded_table(1) as table:
        await table.start(BY_HAND, people=1, computers=3)
        await table.play_until(lambda: table.over)
        view = table.view()
        story = await table.games.story(view)
    assert view.seat(view.result.winner[0]).person is None
    pictures = [each for call in table.discord.calls for each in call.page.attachments]
    beats = [beat for each in pictures if each.moving for beat in each.moving.args[1]]
    moves = [moved.move.parts for turn in story.turns for moved in turn.moved]
    assert [beat.parts for beat in beats if beat.parts] == moves


async def test_a_game_from_an_earlier_release_plays_from_the_last_choice():
    async with seeded_table(1) as table:
        await table.start(BY_HAND)
        await table.play_until(lambda: table.playing.number > 12)
        view = view_for(replace(table.session, stage=replace(table.playing, last_board=None)))
        story = await table.games.story(view)
    beats, contest = watched(view, story)
    assert 0 < len(beats) < len(story.plays)
    assert contest == []
