"""History's pages, each from one of its reader's choices to the next."""

import re

from bot.ui.play.history_screen import TURNS_A_PAGE
from tests.bot.ui.club import buttons
from tests.bot.ui.wording import says

LETTERS = {"Ace": "A", "Jack": "J", "Queen": "Q", "King": "K", "Joker": "Jk"}


def span(page):
    """Its first and last turns, and how many the game has had."""
    *shown, turns = map(int, re.findall(r"\d+", page.content.splitlines()[0]))
    return shown[0], shown[-1], turns


def turn_lines(page):
    return [line for line in page.content.splitlines() if says(line, "turn-line")]


def ranks(lines):
    return [LETTERS.get(each, each) for each in re.findall(r"\*\*(\w+)\*\*", " ".join(lines))]


async def turns_so_far(club):
    return span(await club.press(club.eve, "History"))[2]


async def every_page(club, member):
    """Each page is read before the next takes its place."""
    page = await club.press(member, "History")
    step = "First" if span(page)[0] > 1 else None
    while True:
        page = await club.press(member, step, on=page) if step else page
        yield page
        if next(each for each in buttons(page) if each.label == "Forward").disabled:
            return
        step = "Forward"


async def go_on_without_ann(club):
    """She chooses once or more, and is then on autopilot for more turns than a page has."""
    await club.start(pace="days")
    await club.play_until(lambda: club.awaited == [club.ann])
    await club.step()
    await club.press(club.ann, "More", "Autopilot: Off", "Everything")
    left_at = await turns_so_far(club)
    while await turns_so_far(club) <= left_at + TURNS_A_PAGE:
        await club.step()


async def test_it_opens_where_its_reader_last_chose(club):
    await club.start(2, 1, pace="days")
    chose_in, opened_at = {}, set()

    for _ in range(8):
        (member,) = club.awaited
        chose_in[member.name] = chose_in[club.eve.name] = await turns_so_far(club)
        await club.step()
        for reader in (each for each in club.members if each.name in chose_in):
            page = await club.press(reader, "History")
            assert span(page)[0] == chose_in[reader.name]
            opened_at.add(span(page)[0])

    assert chose_in.keys() == {"ann", "bob", "eve"}
    assert len(opened_at) > 2


async def test_its_pages_cover_every_turn_exactly_once(club):
    await go_on_without_ann(club)
    drawn = [play.split()[1] for play in (await club.record())["plays"]]
    drawn = [each if each == "Jk" else each[:-1] for each in drawn]
    total, longest = await turns_so_far(club), {}

    for member in (club.ann, club.bob, club.eve):
        numbers, lines, sizes = [], [], []
        async for page in every_page(club, member):
            first, last, _ = span(page)
            assert len(turn_lines(page)) == last - first + 1
            numbers += range(first, last + 1)
            lines += turn_lines(page)
            sizes.append(last - first + 1)
        assert numbers == list(range(1, total + 1))
        assert ranks(lines)[:-1] == drawn  # the last waits for its move
        longest[member.name] = max(sizes)

    assert longest["ann"] == TURNS_A_PAGE == max(longest.values())


async def test_back_undoes_forward(club):
    await go_on_without_ann(club)
    page = await club.press(club.ann, "History")
    opened = page.content

    page = await club.press(club.ann, "Forward", on=page)
    assert page.content != opened

    assert (await club.press(club.ann, "Back", on=page)).content == opened


async def test_latest_leads_to_the_latest_turn_however_long_ago_its_reader_chose(club):
    await go_on_without_ann(club)

    _, last, turns = span(await club.press(club.ann, "History", "Latest"))

    assert last == turns
