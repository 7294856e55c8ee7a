"""Over seeded games, a moving picture rests on the true board and shows no hidden card."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.session.options import Options, Pace, Teams
from bot.ui.play.own_board import table_page
from engine.draws import Card
from render import captions, draws
from tools.offline_table import ANN
from tools.seeded_table import seeded_table

SHORT = {"marbles": 2, "head_start": True}
LOOKS = 3  # at each game, besides its end


def first_and_last(picture):
    image = Image.open(BytesIO(picture))
    first = image.convert("RGB").tobytes()
    image.seek(image.n_frames - 1)
    return first, image.convert("RGB").tobytes()


@pytest.fixture
def cards_drawn(monkeypatch):
    drawn, card = set(), draws._card
    monkeypatch.setattr(draws, "_card", lambda *given: drawn.add(given[0]) or card(*given))
    return drawn


@pytest.mark.parametrize(
    "options",
    [
        Options("classic", Pace.DAYS, house=SHORT),
        Options("classic", teams=Teams.TWO_PAIRS, house=SHORT, pace=Pace.BY_HAND),
        Options("magnetic/7=f7+split/J=f1+swap+out/mercy=3", house=SHORT),
        Options("dice", Pace.DAYS, house=SHORT),
    ],
    ids=["hands", "hands-in-teams", "a-code", "dice"],
)
async def test_each_picture_begins_and_ends_on_the_still_one_and_shows_only_played_cards(
    options, cards_drawn
):
    random, looks = Random(1), 0
    async with seeded_table(3) as table:
        await table.start(options, people=2, computers=2)
        while not table.over:
            await table.step()
            if not (table.over or (looks < LOOKS and random.random() < 0.4)):
                continue
            # A player's own view holds their hand, which their board must not show either.
            view = table.view(random.choice([None, ANN]))
            (picture,) = (await table_page(table.words, table.games, view)).attachments
            if picture.moving is None:
                continue
            looks += 1
            cards_drawn.clear()
            captions._face.cache_clear()
            assert first_and_last(picture.moving()) == first_and_last(picture.make())
            story = await table.games.story(view)
            seen = {play.draw for play in story.plays}
            seen |= {what for each in story.contest for _, what in each.shown}
            assert cards_drawn <= seen
            assert bool(cards_drawn) == any(isinstance(each, Card) for each in seen)
    assert looks == LOOKS + 1
