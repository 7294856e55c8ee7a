"""Forms, through a screen that is made for the test."""

import pytest

from bot.client import presses
from bot.client.prepared import ID_LIMIT
from bot.refusal import Refusal
from bot.ui import router
from bot.ui.form import AnyOf, Filled, Form, OneOf, Option, TextBox
from bot.ui.page import Button, Page, button_id
from bot.ui.rules.house_editor import GROUPS
from bot.ui.rules.packed_rules import Draft, pack
from engine.rulesets import RULE_SETS
from tests.bot.table import refused
from tests.bot.ui.wording import says

SIZES = [Option(size, f"Size {size}") for size in (1, 2, 3)]


async def ask(request, table: int):
    if table == 0:
        raise Refusal("no-game-here")
    fields = [
        OneOf("radio", "Radio", SIZES, 2),
        OneOf("list", "List", SIZES, 3, folded=True),
        OneOf("only", "Only", SIZES[:1], 1),
        AnyOf("ticks", "Ticks", SIZES, [1]),
        TextBox("name", "Name", 20, required=False),
    ]
    await request.show_form(Form("Order", button_id(0, "order", table), fields))


async def take(request, filled, table: int):
    sizes = range(1, 4)
    got = filled.one("radio", sizes), filled.one("list", sizes), filled.many("ticks", sizes)
    await request.show(f"{table} {got} {filled.text('name')!r}")


@pytest.fixture
async def page(club, monkeypatch):
    async def first(request):
        await request.show(
            Page("Tables", [[Button(str(n), button_id(0, "order", n)) for n in (0, 7)]])
        )

    monkeypatch.setitem(router.HANDLERS, "add", first)
    monkeypatch.setitem(router.HANDLERS, "order", ask)
    monkeypatch.setitem(router.FORM_HANDLERS, "order", take)
    monkeypatch.setattr(presses, "OPEN_FORMS", {"order"})
    await club.lobby(1)
    return await club.press(club.ann, "Add a player")


async def test_a_form_outlives_a_restart_and_a_refusal_takes_its_place(club, page):
    assert says(await club.press(club.ann, "0", on=page), "no-game-here")
    form = await club.press(club.ann, "7", on=page)
    await club.restart()

    told = await club.press(club.ann, {"Radio": "Size 1", "Ticks": [], "Name": " Al "}, on=form)

    assert (told.id, told.content) == (page.id, "7 (1, 3, []) 'Al'")


async def test_a_form_has_a_new_id_each_time_so_that_no_phone_shows_old_values(club, page):
    forms = [await club.press(club.ann, "7", on=page) for _ in range(2)]
    assert len({form.result.modal["custom_id"] for form in forms}) == 2


def test_the_longest_id_of_a_form_leaves_room_for_a_random_ending():
    draft = Draft(max(RULE_SETS.values(), key=lambda each: len(pack(each))), {})
    form = Form("Rules", button_id(10**7, "part", draft.packed, max(GROUPS, key=len)), [])
    assert len(str(form.id)) <= ID_LIMIT - len("#abc")


@pytest.mark.parametrize("given", [[], ["4"], ["1", "2"]])
def test_an_answer_that_was_not_offered_is_refused(given):
    with refused("no-such-option"):
        Filled({"size": given}).one("size", [1, 2, 3])
