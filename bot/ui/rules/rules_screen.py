"""Help, and each rule set's table, rules and rulings."""

from functools import partial

from bot.ui.lobby.option_words import house_rules
from bot.ui.page import Button, Page, Style, button_id, paged
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.rules.house_choice import default_rule_set, rules_here
from bot.ui.rules.packed_rules import pack, unpack
from bot.ui.rules.rule_book import RuleBook
from bot.ui.rules.rule_words import legend, rules_title
from bot.ui.rules.tutorial_screen import show_topic
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.rulesets import RULE_SETS


async def show_help(request: Request) -> None:
    t = request.t
    buttons = [
        Button(t("button-tutorial"), button_id(0, "learn"), Style.MAIN),
        Button(t("button-open-lobby"), button_id(0, "new")),
        Button(t("button-rules"), button_id(0, "rules", "", "rules")),
    ]
    await request.show(Page(t("help"), [[*buttons, share_button(t)]]))


@on("rules")
async def rules(request: Request, packed: str = "", page: str = "rules") -> None:
    """With no rules given, they are those of this channel's game, or else the server's default."""
    t, played = request.t, await rules_here(request)
    if played and packed in ("", played.rule_set.name, pack(played.rule_set)):
        book = RuleBook(t, played.rule_set, played)
    elif packed:
        book = RuleBook(t, unpack(packed))
    else:
        book = RuleBook(t, await default_rule_set(request))
    do, packed = partial(button_id, request.game_id), pack(book.rule_set)
    if page == "rulings":
        lines = [t("rulings-heading", name=rules_title(t, book.rule_set)), *book.rulings()]
        other = Button(t("button-rules"), do("rules", packed, "rules"))
    else:
        lines, other = _rules(t, book), Button(t("button-rulings"), do("rules", packed, "rulings"))
    rows = [
        [other, Button(t("button-house-rules"), do("house", packed)), share_button(t)],
        [
            Button(t(f"rule-set-{name}"), do("rules", name, "rules"))
            for name in RULE_SETS
            if name != book.rule_set.name
        ],
    ]
    # Only a table in which nearly every draw does several things needs a second message.
    first, *more = paged(lines)
    await request.show(Page(first, rows))
    for text in more:
        await request.say(Page(text, [[share_button(t)]]))


async def topic(request: Request, key: str) -> None:
    """Show a topic, and warn if this channel's game has changed the rules that it tells of."""
    await show_topic(request, key)
    if (played := await rules_here(request)) and played.rule_set.changes:
        await request.say(request.t("topic-house-rules"))


def _rules(t: Words, book: RuleBook) -> list[str]:
    lines = [f"## {rules_title(t, book.rule_set)}"]
    if book.played:
        lines.append(t("rules-played-here", house=" · ".join(house_rules(t, book.played))))
    return [*lines, *legend(t, book.rule_set, centre=book.centre), *book.rules()]
