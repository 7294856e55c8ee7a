"""Save the pages and pictures of one language, to be read: `python -m tools.screens fr FOLDER`.

It exits with 1 if anything is too long or cut short. The draws are the same in every language.
"""

import asyncio
import sys
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.league.season import Plan
from bot.people.dates import DAY
from bot.people.profile import Reminders, Switch
from bot.session.commands.next_game import BETWEEN_GAMES
from bot.session.options import Options, Pace, Teams
from bot.session.solo import STEPS_ASIDE_AFTER
from bot.ui.account import admin_screen, games_screen, hours_screen, settings_screen, stats_screen
from bot.ui.form import Form, TextBox
from bot.ui.lobby import opening
from bot.ui.page import PeopleMenu, button_id
from bot.ui.play import typed_actions
from bot.ui.review import daily_screen
from bot.ui.rules import rules_screen, tutorial_screen
from bot.ui.rules.lessons import lessons
from bot.ui.rules.packed_rules import pack, unpack
from bot.ui.welcome import welcome_page
from bot.ui.words import languages, words_in
from engine.codes import read_rule_set
from engine.review.daily import PUZZLES_A_DAY
from engine.rulesets import RULE_SETS
from tools.offline_league import CHANNEL, ORGANISER
from tools.offline_table import ANN, BOB, CAT, DAN, EVE, GUILD
from tools.tour import Screen, Tour, watching_for_cuts

SHORT = Options(house={"marbles": 2, "head_start": True}, hints=True, pace=Pace.BY_HAND)
TINY = replace(SHORT, house={"marbles": 1, "head_start": True})
BOARDS_SAVED = 12  # of each part's pages of one kind. The rest are only checked.
PICTURES_SAVED = 3


async def learning(tour: Tour) -> None:
    await tour.visit(ANN, "help", rules_screen.show_help)
    taught = set[str]()
    for packed in (*RULE_SETS, pack(read_rule_set("die/ride=off/exit=none"))):
        for index, lesson in enumerate(lessons(unpack(packed))):
            if lesson.key not in taught:
                taught.add(lesson.key)
                await tour.press(ANN, button_id(0, "lesson", packed, index, "", 0))
                await tour.press(ANN, button_id(0, "try", packed, index, lesson.move))
    for topic in tutorial_screen.TOPICS:
        await tour.visit(ANN, "topic", partial(rules_screen.topic, key=topic))
    for name in RULE_SETS:
        for page in ("rules", "rulings"):
            await tour.press(ANN, button_id(0, "rules", name, page))


async def lobby(tour: Tour) -> None:
    await tour.open(Options("magnetic/mercy=4/K=enter+f13", teams=Teams.TWO_PAIRS), 2, 1)
    await tour.look_round(ANN, [tour.page])
    editor = await tour.act(ANN, "house_edit", "classic")
    for button in editor[0].buttons[-6:-2]:
        await tour.press(ANN, button.id)
    for person, verb in ((ANN, "start"), (BOB, "join"), (BOB, "start"), (ANN, "close")):
        await tour.act(person, verb)
    await tour.act(ANN, "close", 1)


async def finding(tour: Tour) -> None:
    """A solo game steps aside for a lobby, which is found from elsewhere and gains a guest."""
    await tour.runtime.services.servers.change_settings(
        GUILD, partial(replace, language=tour.language)
    )
    tour.screens.append(Screen("a mention", welcome_page(words_in(tour.language))))
    await tour.start(SHORT, 1, 1)
    solo, wanted = tour.session.id, opening.Wanted(players=5, invited=CAT)
    for _ in range(2):
        await tour.visit(BOB, "new", partial(opening.open_lobby, wanted=wanted))
        await tour.wait(STEPS_ASIDE_AFTER)
    await tour.look_round(ANN, await tour.press_in_private(ANN, button_id(solo, "own_board")))
    await tour.visit(DAN, "new", opening.open_lobby)
    tour.channel_id += 1
    (listing,) = await tour.visit(DAN, "games", games_screen.list_games)
    await tour.visit(DAN, "new", opening.open_lobby)
    await tour.press_in_private(DAN, listing.buttons[0].id)
    await tour.turn_to(listing.buttons[0].id.game_id)
    await tour.fill_in(BOB, button_id(tour.session.id, "guests"), {"0": "Gran"})
    await tour.act(BOB, "guests")
    await tour.wait(timedelta(hours=26))
    await tour.look_round(EVE, await tour.act(EVE, "join"))
    for place in ("Australia", "Tokyo"):
        await tour.fill_in(EVE, button_id(0, "night"), {"zone": place})
    await tour.press_in_private(EVE, button_id(tour.session.id, "leave"))


async def playing_on(tour: Tour) -> None:
    """Three people keep playing, and one of them sits a game out."""
    await tour.start(replace(SHORT, pace=Pace.DAYS), 3)
    await tour.play_until(lambda: tour.over)
    await tour.play_again(ANN, keep_playing=True)
    await tour.act(CAT, "leave")
    await tour.wait(BETWEEN_GAMES)
    await tour.play_until(lambda: tour.over)


async def game(options: Options, people: int, computers: int, tour: Tour) -> None:
    await tour.start(options, people, computers)
    await tour.play_until(lambda: tour.over or tour.stage.number > 25)
    await tour.play_until(
        lambda: (
            tour.over
            or any(b.id.verb == "hint" for b in tour.page.buttons)
            or options.rule_set.hand_size
        )
    )
    if not tour.over:
        person = tour.awaited
        await tour.visit(person, "board text:True", typed_actions.describe_board)
        await tour.visit(person, "play", partial(typed_actions.play, typed="?"))
        await tour.act(person, "hint", tour.stage.number)
    await tour.play_until(lambda: tour.over)
    await tour.act(ANN, "history", "mine", "")


async def review(tour: Tour) -> None:
    await tour.start(SHORT)
    await tour.play_until(lambda: tour.over)
    for person in (ANN, BOB):
        await tour.look_round(person, await tour.act(person, "review"))
    await tour.act(ANN, "fair")
    await tour.act(ANN, "rematch")
    await tour.visit(ANN, "stats", partial(stats_screen.show_stats, person=ANN))


async def daily(tour: Tour) -> None:
    """A server asks for the post, and two people play on two days."""
    wanted = admin_screen.Changes(language=tour.language, daily_channel=CHANNEL)
    await tour.visit(ANN, "admin", partial(admin_screen.change_settings, changes=wanted))
    for _ in range(2):
        for person in (ANN, BOB):
            page = (await tour.visit(person, "daily", daily_screen.daily))[-1]
            for _ in range(2 * PUZZLES_A_DAY):
                (page,) = await tour.press(person, tour.random.choice(page.buttons).id)
        await tour.wait(DAY)
    await tour.visit(ANN, "stats", partial(stats_screen.show_stats, person=ANN))


async def over_days(tour: Tour) -> None:
    await tour.press(ANN, button_id(0, "setting", Switch.DMS, 1))
    await tour.change_profile(BOB, lambda p: p.with_reminders(Reminders.DIGEST, "UTC", ""))
    settings = partial(hours_screen.set_hours, zone=None, quiet=None)
    await tour.look_round(BOB, await tour.visit(BOB, "settings", settings))
    await tour.start(replace(SHORT, pace=Pace.DAYS), 3)
    await tour.step()
    await tour.look_round(ANN, await tour.act(ANN, "more"), most=2)
    await tour.visit(ANN, "games", games_screen.list_games)
    await tour.visit(ANN, "admin games", admin_screen.list_games)
    unchanged = admin_screen.Changes(language=tour.language)
    await tour.visit(ANN, "admin", partial(admin_screen.change_settings, changes=unchanged))
    await tour.wait(timedelta(hours=50))
    await tour.visit(CAT, "away", partial(settings_screen.go_away, days=3, computer_plays=False))
    for person, verb in (
        *((EVE, "pause"), (ANN, "come_back"), (ANN, "pause"), (BOB, "resume"), (ANN, "abort")),
        *((CAT, "resign"), (BOB, "resign"), (ANN, "claim")),
    ):
        await tour.act(person, verb)


async def league(tour: Tour) -> None:
    options = replace(TINY, pace=Pace.DAYS, hints=False, language=tour.language)
    await tour.start_league(Plan("Tock", options, rounds=1, table_size=2, final=True), 5)
    tour.channel_id = CHANNEL
    assert tour.league.message.id is not None
    await tour.look_round(ORGANISER, [tour.discord.standing[tour.league.message.id].page])
    while tour.under_way:
        await tour.turn_to(tour.under_way[0])
        await tour.act(tour.stage.people[0], "resign")
        await tour.play_until(lambda: tour.over)


PARTS: dict[str, Callable[[Tour], Awaitable[None]]] = {
    "learning": learning,
    "lobby": lobby,
    "finding": finding,
    "again": playing_on,
    "cards": partial(game, SHORT, 2, 1),
    "dice": partial(game, replace(SHORT, rules="dice", teams=Teams.TWO_PAIRS), 3, 1),
    "hands": partial(game, replace(SHORT, rules="classic", teams=Teams.TWO_PAIRS), 2, 2),
    "pings": partial(game, replace(SHORT, rules="die", pace=Pace.DAYS), 4, 2),
    "review": review,
    "daily": daily,
    "days": over_days,
    "league": league,
}


def sample(screens: list[Screen], most: int) -> list[Screen]:
    """Up to this many with each title, evenly spread, from the first to the last."""
    kept = set[int]()
    for title in {screen.title for screen in screens}:
        places = [place for place, screen in enumerate(screens) if screen.title == title]
        kept |= {places[n * (len(places) - 1) // (most - 1)] for n in range(most)}
    return [screens[place] for place in sorted(kept)]


def written(screen: Screen, picture: str) -> Iterator[str]:
    yield f"\n======== {screen.title}"
    if isinstance(shown := screen.shown, Form):
        yield f"FORM: {shown.title}"
        for field in shown.fields:
            yield f"  {field.label}  {field.note}".rstrip()
            for option in () if isinstance(field, TextBox) else field.options:
                yield f"    ( ) {option.label}  {option.note}".rstrip()
        return
    yield shown.text
    yield from (f"PICTURE {picture}: {each.alt}" for each in shown.attachments if picture)
    for row in shown.rows:
        labels = [row.prompt] if isinstance(row, PeopleMenu) else [each.label for each in row]
        yield " ".join(f"[ {label} ]" for label in labels)


def save(screens: list[Screen], part: str, folder: Path) -> None:
    kept = sample(screens, 2 * BOARDS_SAVED if part == "learning" else BOARDS_SAVED)
    drawn = [s for s in kept if not isinstance(s.shown, Form) and s.shown.attachments]
    drawn, lines = sample(drawn, PICTURES_SAVED), list[str]()
    for number, screen in enumerate(kept):
        name = ""
        if not isinstance(screen.shown, Form) and any(screen is each for each in drawn):
            (file,) = screen.shown.attachments
            name = f"{part}-{number:02}-{file.name}"
            (folder / name).write_bytes(file.make())
        lines += written(screen, name)
    (folder / f"{part}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


async def tour_of(language: str, part: str) -> list[Screen]:
    with TemporaryDirectory() as scratch, patch("bot.service.games.new_seed", lambda: "0" * 64):
        async with Tour(Path(scratch) / "tour.db", language) as tour:
            await PARTS[part](tour)
    return tour.screens


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=languages())
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=PARTS, action="append", help="only this part")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    with watching_for_cuts() as faults:
        for part in given.part or PARTS:
            screens = asyncio.run(tour_of(given.language, part))
            faults.update(fault for screen in screens for fault in screen.faults())
            save(screens, part, given.folder)
            print(f"{given.folder / part}.txt: a sample of the {len(screens)} pages checked")
    print(*sorted(faults) or ["Nothing is too long or cut short."], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
