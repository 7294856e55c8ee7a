"""Each language is whole, can be filled in, and fits. For one: `pytest THIS_FILE -k "[fr]"`."""

import re
from fnmatch import translate
from functools import cache
from itertools import product

import pytest
from fluent.syntax import ast as fluent

from bot.session.seat import Autopilot
from bot.ui.play.action_buttons import PHONE_LABEL
from bot.ui.words import NAME_LIMIT, words_in
from engine import Colour, Level, read_case
from render import Badge, Player, View
from render.header import HEADLINE
from render.layout import PLATE_WIDTH
from render.plates import _note
from render.text import SMALL, drawable, width
from tests.bot.ui.fluent_files import LANGUAGES, entries, messages, none_of
from tools.tour import LEGIBLE, PHONE_DROP_DOWN, PHONE_PROMPT

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

# The most characters, by where a message is shown. The first line that names a key counts.
CHARACTERS = [
    (1900, "a message", "*-about *-task *-moral *-text autopilot-*-meaning"),
    (100, "a choice or a note in a form", "*-note house-*-meaning reminders-meaning"),
    (100, "a note in a form", "pace-*-meaning"),
    (22, "a brief move, beside a card's name", "move-brief-* move-walk move-discard"),
    (33, "a move's button, after its letter", "move-with-marble move-swap* card-has-moves"),
    (PHONE_LABEL, "a button", "button-* form-* rule-set-* preset-* editor-group language-name"),
    (PHONE_LABEL, "a button", "pace-* autopilot-*"),
    (45, "a form's title or field", "code-title code-label delete-* save-name save-for"),
    (45, "a form's title or field", "editor-switch editor-row-title editor-forward editor-back"),
    (45, "a form's title or field", "editor-also league-form-* house-*-title field-*"),
    (45, "a form's title or field", "reminders-field reminders-[zq]*"),
    (PHONE_DROP_DOWN, "a drop-down list", "editor-steps editor-mercy house-arms house-marbles"),
    (100, "a choice in a form", "change-[elms]* change-ride change-own editor-power"),
    (100, "a choice in a form", "house-centre house-head_start"),
    (100, "a choice in a form", "save-for-whom reminders-name level-* teams-*"),
    (100, "a command's description or choice", "slash-* topic-*-title"),
    (PHONE_PROMPT, "a menu's prompt", "menu-* league-menu-*"),
    (100, "a thread's name", "thread-name thread-plain-name check-thread"),
    (1900, "a message", "*"),
]
# What is drawn: the size of its letters and its room, in pixels. It may shrink to LEGIBLE.
PIXELS = [
    (52, 600, "task-* picture-task-* banner-* picture-ended picture-team-wins"),
    (52, 740, "history-title topic-*-title"),
    (34, 157, "colour-[rybgpw]*"),
    (34, 96, "joker"),
    (25, 104, "shape-*"),
    (73, 96, "picture-rank"),
    (HEADLINE, 862, "picture-begins picture-joined"),
    (HEADLINE, 752, "picture-capture"),
    (HEADLINE, 620, "picture-helping picture-lost picture-mercy-enters picture-homecoming"),
    (HEADLINE, 620, "picture-swap picture-later"),
    (SMALL, PLATE_WIDTH, "picture-mercy picture-*level picture-badge-* picture-plate-team"),
    (42, 145, "lobby-free-seat"),
    (28, 140, "picture-spent-*"),
    (SMALL, 145, "picture-home picture-resigned"),
    (52, 145, "picture-place"),
    (34, 290, "picture-award"),
    (32, 305, "picture-award-*"),
    (40, 320, "picture-race"),
    (SMALL, 620, "picture-race-meaning"),
    (SMALL, 130, "picture-standings-points picture-cost-* picture-luck-*"),
    (SMALL, 155, "picture-standings-opponents"),
    (SMALL, 90, "picture-standings-wins"),
    (34, 400, "picture-review-*"),
    (34, 940, "league-in-* league-is-* league-seating league-signing-up"),
    (44, 900, "picture-*"),
]
PLURALS = {"zero": 0, "one": 1, "two": 2, "few": 3, "many": 1_000_000, "other": 12}
# What code passes although the English has no use for it.
ALSO_GIVEN = {"a-draw": {"role"}, "task-throw": {"count"}}
ALSO_GIVEN |= {key: {"hue"} for key in ("move-enter", "move-brief-enter", "victim-teammate")}


def room_for(key, table):
    return next((row[:2] for row in table if _pattern(row[2]).match(key)), None)


@cache
def _pattern(globs):
    return re.compile("|".join(map(translate, globs.split())))


def longest(language, *keys):
    return max((text for key in keys for text in fillings(language, key)), key=len)


def sample(language, key, name):
    """A long value of the kind that a message is given."""
    t = words_in(language)
    colour = max(map(t.colour_name, Colour), key=len)
    match key, name:
        case "button-draw-for", "teammate":
            return "🔴 " + "n" * NAME_LIMIT
        case "move-with-marble", _:
            return longest(language, "marble-of")
        case "marble-of", "marble":
            return longest(language, "marble", "marble-home", "marble-centre")
        case "button-switch", "name":
            return longest(language, "switch-dms", "switch-confirm", "switch-league-repeats")
        case "button-autopilot", _:
            return longest(language, *(f"autopilot-{level}" for level in Autopilot))
        case "button-language", _:
            return "Português (Brasil)"
        case "league-help", "plan" | "title":
            return longest(language, "league-plan" if name == "plan" else "league-title-rule")
        case "editor-row-title", _:
            return longest(language, "draw-name")
        case "picture-award-comeback", _:
            return longest(language, "picture-place")
        case _, "name" | "captor" if key.startswith("picture-"):  # a longer name is cut or shrinks
            return colour
        case "move-brief-captures", "move":
            return "x"
        case _, "colour" | "teammate" | "victim" | "other" | "one":
            return colour
        case _, "person" | "name" | "creator":
            return "n" * NAME_LIMIT
        case _, "place" | "team" | "made" | "best":
            return 4
    return 12


@cache
def fillings(language, key):
    """The message, with every value of each variable that selects."""
    t, message = words_in(language), messages(language).get(key) or messages()[key]
    values = {name: [sample(language, key, name)] for name in message.variables}
    for name, keys in message.choices.items():
        values[name] = [PLURALS.get(each, each) for each in sorted(keys, key=str)]
    if key == "picture-mercy":  # no rule asks for more
        values["count"] = [1, 9]
    return [t(key, **dict(zip(values, each, strict=True))) for each in product(*values.values())]


def pairs(language):
    for key, message in messages(language).items():
        if key in messages():
            yield key, f"`{key}` in {message.file}", message, messages()[key]


def test_each_file_can_be_read_and_no_key_is_there_twice(language):
    seen, problems = {}, []
    for file, entry in entries(language):
        if isinstance(entry, fluent.Junk):
            line = entry.content.splitlines()[0]
            problems.append(f"{file} cannot be read at `{line}`: {entry.annotations[0].message}")
        elif isinstance(entry, fluent.Message):
            if (key := entry.id.name) in seen:
                problems.append(f"`{key}` is in {seen[key]} and again in {file}. Keep one.")
            seen[key] = file
    none_of(problems)


def test_it_has_the_keys_of_the_english(language):
    def belongs_in(key):
        return messages()[key].file.replace("/en/", f"/{language}/")

    own, english = messages(language), messages()
    # One that has no words, such as `play-line`, is shared unless it is spaced otherwise.
    needed = {key for key, message in english.items() if any(map(str.isalpha, message.text))}
    none_of(
        [f"`{key}` is missing from {belongs_in(key)}" for key in needed - own.keys()]
        + [f"`{key}` in {own[key].file} is not in English" for key in own.keys() - english.keys()]
        + [
            f"{where} belongs in {belongs_in(key)}"
            for key, where, message, _ in pairs(language)
            if message.file != belongs_in(key)
        ]
    )


def test_it_has_the_variables_and_choices_of_the_english(language):
    def problems(key, message, english):
        given = english.variables | ALSO_GIVEN.get(key, set())
        for name in message.variables - given:
            yield f"uses ${name}, but is given only {sorted(given)}"
        for name in english.shown - message.variables:
            if not (name == "colour" and "hue" in message.variables):
                yield f"leaves out ${name}"
        for other in message.references:
            yield f"includes `{other}`. Write it out, so that either can be translated alone."
        for name in message.choices.keys() & english.choices.keys():
            own, wanted = (
                {each for each in m.choices[name] if isinstance(each, str)} - PLURALS.keys()
                for m in (message, english)
            )
            if own != wanted and key != "a-draw":
                yield f"selects {sorted(own)} on ${name}, where the English has {sorted(wanted)}"

    none_of(
        f"{where} {problem}"
        for key, where, message, english in pairs(language)
        for problem in problems(key, message, english)
    )


def test_it_keeps_commands_and_names_buttons_by_their_labels(language):
    t, keys_of = words_in(language), {}
    for key, message in messages().items():
        if room_for(key, CHARACTERS)[0] == PHONE_LABEL and not message.variables:
            keys_of.setdefault(message.text.rstrip("\0"), []).append(key)

    def problems(message, english):
        for command in re.findall(r"/fasttrack[\w -]*(?=[`:])|(?<=`)fasttrack \w+", english.text):
            if command not in message.text:
                yield f"must keep `{command}` as it is"
        for named in re.findall(r"\*\*([^*\0]+)\*\*", english.text):
            labels = [f"**{t(key)}**" for key in keys_of.get(named, ())]
            if labels and not any(label in message.text for label in labels):
                yield f"must name the button as {labels[0]}, which is `{keys_of[named][0]}`"

    none_of(
        f"{where} {problem}"
        for _, where, message, english in pairs(language)
        for problem in problems(message, english)
    )


def test_every_message_fills_in_and_fits(language):
    def problems(key):
        most, place = room_for(key, CHARACTERS)
        for text in fillings(language, key):
            if not 0 < len(text) <= most:
                yield f"has {len(text)} characters, and the limit for {place} is {most}: {text!r}"
            if not (drawn := room_for(key, PIXELS)):
                continue
            if lacking := [each for each in " ".join(text.split()) if not drawable(each)]:
                yield f"is drawn, and the font lacks {lacking}"
            if (across := width(text, round(drawn[0] * LEGIBLE))) > drawn[1]:
                letters = len(text) * drawn[1] // across
                yield f"is drawn in {drawn[1]} pixels, which hold about {letters} letters: {text!r}"

    found = []
    for key, english in messages().items():
        where = f"`{key}` in {messages(language).get(key, english).file}"
        try:
            found += (f"{where} {problem}" for problem in problems(key))
        except LookupError as error:
            found.append(f"{where}: {error}")
    none_of(found)


def test_a_team_and_a_badge_fit_below_a_name_together(language):
    case = read_case("dice 4 R 2 R:RP+B:BP Y:YP+G:GP")
    players = [Player(Colour.RED, (), badge) for badge in Badge]
    players += [Player(Colour.RED, (), Badge.COMPUTER, level) for level in Level]
    views = (View(rules=case.rules, position=case.position, players=(p,)) for p in players)
    none_of(
        f"A name's plate has {PLATE_WIDTH} pixels, and {note!r} needs {across}"
        for note in (_note(view, Colour.RED, words_in(language)) for view in views)
        if (across := width(note, round(SMALL * LEGIBLE))) > PLATE_WIDTH
    )
