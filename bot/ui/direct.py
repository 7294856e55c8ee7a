"""What a page leaves out in a direct message."""

from dataclasses import replace

from bot.ui.page import Page, PeopleMenu

# The verbs that post in the channel where they are pressed.
NEED_A_SERVER = {"share", "daily_share", "new", "new_game", "house_open"}


def for_direct_message(page: Page) -> Page:
    rows = (
        row if isinstance(row, PeopleMenu) else [b for b in row if b.id.verb not in NEED_A_SERVER]
        for row in page.rows
    )
    return replace(page, rows=[row for row in rows if row])
