import pytest

from render.league_table import draw_standings


@pytest.mark.parametrize(
    ("title", "drawn"),
    [
        ("🎲 Winter Cup", "Winter Cup"),
        ("Winter❄️Cup 🏆 #2", "Winter Cup #2"),
        ("👨‍👩‍👧 Family 👍🏽 Cup 🇳🇱", "Family Cup"),
        ("🎲 𝓒𝓪𝓯𝓮\u0301", "Café"),
        ("🎲 #2", "Standings"),
        ("🎲 冬の Cup", "Standings"),
    ],
)
def test_a_title_loses_its_emoji_but_never_a_letter(title, drawn):
    assert draw_standings(title, [], []) == draw_standings(drawn, [], [])


@pytest.mark.parametrize("title", ["Winter Cup", "2027"])
def test_a_plain_title_is_drawn(title):
    assert draw_standings(title, [], []) != draw_standings("Standings", [], [])
