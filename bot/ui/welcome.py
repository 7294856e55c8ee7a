"""What the bot says of itself when it is added to a server, or mentioned."""

from bot.ui.page import Button, Page, Style, button_id
from bot.ui.review.daily_screen import daily_button
from bot.ui.words import Words


def welcome_page(t: Words) -> Page:
    play = Button(t("button-welcome-play"), button_id(0, "new"), Style.MAIN)
    learn = Button(t("button-tutorial"), button_id(0, "learn"))
    return Page(t("welcome"), [[play, learn, daily_button(t)]])
