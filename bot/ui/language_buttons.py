"""The list of languages, from which a person picks their own, or a lobby's creator the game's."""

from collections.abc import Callable

from bot.refusal import Refusal
from bot.ui.languages import language_names
from bot.ui.page import Button, ButtonId, Page, in_rows, lit
from bot.ui.words import Words, languages

NONE_CHOSEN = ""


def language_button(t: Words, words: Words, opens: ButtonId) -> Button:
    """A button that names the language of `words`, and opens the list."""
    return Button(t("button-language", language=words("language-name")), opens)


def language_page(
    text: str, unset: str, chosen: str | None, choose: Callable[[str], ButtonId]
) -> Page:
    """`unset` is the label for choosing none. The chosen language's button leads back unchanged."""
    names = {NONE_CHOSEN: unset} | language_names()
    buttons = [Button(name, choose(tag), lit(tag == (chosen or ""))) for tag, name in names.items()]
    return Page(text, in_rows(buttons, 3 if len(buttons) <= 15 else 5))


def read_language(tag: str) -> str | None:
    if tag not in (NONE_CHOSEN, *languages()):
        raise Refusal("no-such-option")
    return tag or None
