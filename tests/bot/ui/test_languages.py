"""Who reads which language, and whole games with no English left and nothing cut short."""

import re
from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord
import pytest

from bot.client.sync import sync_if_changed
from bot.client.translator import Translator
from bot.league.season import Plan
from bot.people.profile import Profile, Reminders, Switch
from bot.session.commands.lobby import SetOptions
from bot.ui.account import hours_screen
from bot.ui.account.time_words import plain_hours
from bot.ui.page import button_id
from bot.ui.play import typed_actions
from bot.ui.play.open_actions import UNLISTED, TypedAction
from bot.ui.rules.house_choice import built_in_code
from bot.ui.words import COMPUTERS, Words, languages, nearest, words_in
from engine import Colour
from render import captions
from render.canvas import Canvas
from render.catalogue import Catalogue, catalogue, unaccented
from render.sketch import Sketch
from tests.bot.store.helpers import query
from tests.bot.table import SetPosition, options
from tests.bot.ui.club import answer, labels
from tests.bot.ui.fluent_files import FOLDERS, LANGUAGES, none_of
from tools.offline_table import ANN, BOB, GUILD, NOON, PEOPLE, OfflineTable
from tools.tour import Tour, watching_for_cuts, words_of

MADE_UP = "ia"
CYRILLIC = "абсдефгнійклтпорярстичшхуз"
LETTERS = {ord(a): b for a, b in zip("abcdefghijklmnopqrstuvwxyz", CYRILLIC, strict=True)}
LETTERS |= {ord(chr(a).upper()): b.upper() for a, b in LETTERS.items()}
NOT_WORDS = r"(?m)^#.*|^[\w-]+ *=|\[[\w-]+\]|\$\w+|`[^`]*`|\\u\w{4}"


def longer(found):
    """A word in other letters, and up to a third longer."""
    return (found[0] + "o" * (len(found[0]) // 3)).translate(LETTERS) if found[1] else found[0]


def source(folder):
    return "\n".join(path.read_text("utf-8-sig") for path in folder.glob("*.ftl"))


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    """A language that is added with nothing but its files."""
    root = tmp_path_factory.mktemp("language")
    folder = root / "made_up" / "locales" / MADE_UP
    folder.mkdir(parents=True)
    english = "\n".join(source(each / "en") for each in FOLDERS)
    (folder / "all.ftl").write_text(re.sub(NOT_WORDS + "|([A-Za-z]{2,})", longer, english), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(root)
        for kind in (Catalogue, Words):
            patch.setattr(kind, "packages", ("made_up", *kind.packages))
        for cached in (languages, words_in, catalogue):
            cached.cache_clear()
        yield folder
    for cached in (languages, words_in, catalogue):
        cached.cache_clear()


@pytest.fixture
async def tour(tmp_path):
    async with Tour(tmp_path / "games.db", "fr") as tour:
        yield tour


@pytest.fixture
def drawn(monkeypatch):
    """Each line that is written in a picture."""
    lines = set()

    def listening(write):
        def text(self, at, line, *rest, **options):
            lines.add(line)
            return write(self, at, line, *rest, **options)

        return text

    for surface in (Canvas, Sketch):
        monkeypatch.setattr(surface, "text", listening(surface.text))
    caption = captions._line
    monkeypatch.setattr(
        captions, "_line", lambda text, size: lines.add(text) or caption(text, size)
    )
    return lines


def says(text, language, key, **values):
    return words_in(language)(key, **values) in text


GAMES = [
    {"rules": "magnetic", "pace": "by-hand"},
    {"rules": "dice", "pace": "days"},
    {"rules": "classic", "pace": "days"},
]


@pytest.mark.parametrize("language", [*(each for each in LANGUAGES if each != "en"), MADE_UP])
async def test_whole_games_have_no_english_and_nothing_cut_short(
    language, made_up, tour, drawing, drawn
):
    """To save time, only the made-up language plays every kind of game and has pictures drawn."""
    tour.language, tiny = language, options(marbles=1, head_start=True)
    folders = [made_up] if language == MADE_UP else [each / language for each in FOLDERS]
    with watching_for_cuts() as faults:
        for chosen in GAMES if language == MADE_UP else [GAMES[LANGUAGES.index(language) % 3]]:
            await tour.start(tiny.changed(chosen), people=1, computers=1)
            await tour.play_until(lambda: tour.over)
        await tour.act(ANN, "more")
        pictures = [
            each for screen in tour.screens for each in getattr(screen.shown, "attachments", ())
        ]
        if language == MADE_UP:
            pictures[len(pictures) // 2].make()
            next(each for each in reversed(pictures) if each.moving).moving()  # to the podium

    text = re.sub(NOT_WORDS, " ", "\n".join(map(source, folders)))
    known = words_of(text) | words_of(" ".join([*(p.name for p in PEOPLE), *COMPUTERS.values()]))
    shown = {words for screen in tour.screens for words, _ in screen.texts()} | drawn
    assert len(shown) > 20
    faults |= {fault for screen in tour.screens for fault in screen.faults()}
    faults |= {f"{words_of(s) - known} is foreign in {s!r}" for s in shown if words_of(s) - known}
    # A made-up word may be small in a picture, but not cut.
    none_of(f for f in faults if not (language == MADE_UP and f.startswith("a picture")))
    assert [line for line in drawn if line.endswith("…")] == []


def test_a_regional_variant_gets_the_nearest_language():
    tags = ("es-419", "es-ES", "en-GB", "pt-BR", "pt-PT", "ja")
    assert list(map(nearest, tags)) == ["es", "es", "en", "pt-BR", "pt-BR", None]


async def test_a_channel_reads_the_games_language_then_the_servers_then_the_hosts(tour):
    await OfflineTable.open(tour, options())
    assert says(tour.page.text, "en", "lobby-title", kind="new")
    await tour.runtime.services.servers.change_settings(GUILD, partial(replace, language="de"))
    await tour.do(SetOptions(ANN, {"marbles": 2}))
    assert says(tour.page.text, "de", "lobby-title", kind="new")

    tour.channel_id = tour.session.place.channel_id
    (own,) = await tour.act(ANN, "set_game_language", "nl")
    assert says(tour.page.text, "nl", "lobby-title", kind="new")
    assert words_in("fr")("button-language", language="Nederlands") in [
        b.label for b in own.buttons
    ]

    for person, tag, key in ((BOB, "es", "creator-only"), (ANN, "xx", "no-such-option")):
        (refusal,) = await tour.act(person, "set_game_language", tag)
        assert says(refusal.text, "fr", key, creator=ANN)
    await tour.act(ANN, "set_game_language", "")
    assert says(tour.page.text, "de", "lobby-title", kind="new")


async def choose_servers_language(club, language):
    role = club.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    admin = club.guild.add_member(club.env.create_user("admin"), roles=[role])
    return answer(await admin.slash(club.channel, "fasttrack-admin settings", language=language))


async def test_a_leagues_tables_are_in_its_language(tour):
    await tour.start_league(Plan("Cup", options("days", language="nl"), table_size=2), 4)
    await tour.turn_to(tour.under_way[0])
    thread = next(screen for screen in tour.screens if screen.title == "a thread's name")
    assert says(thread.shown.text, "nl", "league-table", round=1, table=1, final=False)
    assert says(tour.page.attachments[0].alt, "nl", "alt-board")


async def test_a_person_reads_their_choice_then_their_discords_language_then_the_hosts(tour):
    async def reads(locale):
        tour.language = locale
        (page,) = await tour.press(ANN, button_id(0, "own_language"))
        return next(each for each in LANGUAGES if says(page.text, each, "language-own"))

    tour.words = words_in("nl")  # the host's
    assert [await reads(each) for each in ("es-419", "en-GB", "ja")] == ["es", "en", "nl"]
    assert query(tour.path, "SELECT * FROM profiles") == []

    (page,) = await tour.press(ANN, button_id(0, "set_own_language", "de"))
    assert says(page.text, "de", "settings-no-zone")
    assert await reads("fr") == "de"
    await tour.press(ANN, button_id(0, "set_own_language", ""))
    assert await reads("fr") == "fr"


async def test_direct_messages_are_in_the_language_last_seen(tour):
    await tour.change_profile(BOB, lambda p: p.with_reminders(Reminders.DIGEST, "UTC", ""))
    for person in (ANN, BOB):
        await tour.press(person, button_id(0, "setting", Switch.DMS, 1))
        tour.language = "de"
        await tour.press(person, button_id(0, "privacy"))
        tour.language = "fr"
    await tour.start(options("days", clock_hours=0))
    await tour.play_until(lambda: tour.awaited == BOB)
    assert says(tour.page.attachments[0].alt, "fr", "alt-board")
    await tour.runtime.services.profiles.change(BOB.id, lambda p: p.having_used("es-419"))
    await OfflineTable.wait(tour, timedelta(hours=22))

    first, *_, digest = (call.page for call in tour.discord.calls if call.kind == "direct")
    assert first.buttons[-1].label == words_in("de")("button-stop-messages")
    assert says(digest.text, "es", "digest-heading", count=1)


def test_the_language_last_seen_is_kept_only_for_direct_messages():
    assert Profile().having_used("fr") == Profile()
    assert Profile(locale="fr").having_used("fr") == Profile()


@pytest.mark.parametrize("language", ["fr", "de"])
async def test_a_move_is_typed_in_the_words_of_the_board_or_of_the_person(tour, language):
    await tour.start(options())
    await tour.do(SetPosition("magnetic 4 R 6h R:RP,RP,RP,Y3 B:BP,BP,BP,BP"))
    tour.language = "de"
    typed = unaccented(words_in(language)("move-enter", shared=False, colour="", hue="red"))
    await tour.visit(tour.awaited, "", partial(typed_actions.play, typed=typed.upper()))
    assert len(list(tour.game.position.out_of_pen((Colour.RED,)))) == 2


async def test_a_card_in_a_hand_is_not_typed_by_the_letter_of_another_language(tour):
    await tour.start(options(rules="classic"))
    await tour.do(SetPosition("classic 4 R Kh R:RP,RP,RP,Y3 B:BP,BP,BP,BP", "2h 3h 4h 5h"))
    tour.language, number = "de", tour.stage.number
    for language, played in (("fr", False), ("de", True)):
        play = partial(typed_actions.play, typed=words_in(language).letter("K"))
        await tour.visit(tour.awaited, "", play)
        assert (tour.stage.number > number) == played


@pytest.mark.parametrize("language", LANGUAGES)
def test_quiet_hours_and_presets_are_typed_in_each_language(language):
    t = words_in(language)

    def read(typed):
        quiet = Profile().with_hours("UTC", plain_hours(typed)).quiet
        return quiet and f"{quiet.start:%H:%M} {quiet.end:%H:%M}"

    for until in t("typed-until").split(","):
        for hour in t("typed-hour").split(","):
            assert read(f"22{hour}30 {until} 8 {hour}") == "22:30 08:00"
    assert read("10 pm - 8 AM") == read("de 10 p.m. - 8 a. m.") == "22:00 08:00"
    assert {read(word.upper()) for word in (*t("typed-off").split(","), "off")} == {None}
    for example in re.findall("`(.+?)`", t("quiet-unreadable") + t("quiet-empty")):
        read(example)
    assert built_in_code(words_in("en"), unaccented(t("rule-set-dice"))) == "dice"


async def test_a_suggested_time_zone_has_its_country_translated():
    found = await hours_screen.suggest_zones(words_in("fr"), "Berlin", NOON, 1)
    assert [(label.split(" (")[0], key) for label, key in found] == [
        ("Berlin, Allemagne", "Berlin, Germany")
    ]


def test_a_message_can_look_at_its_values_and_what_is_missing_is_in_english(tmp_path, monkeypatch):
    folder = tmp_path / "grammar" / "locales" / "fr-CA"
    folder.mkdir(parents=True)
    (folder / "all.ftl").write_text(
        "-game = le jeu\r\n"
        "list-and = { $most } et { $last }\n"
        "joker = { broken\n"
        "won = { CAPITAL($who) } { COUNT($who) ->\n [one] gagne\n *[other] gagnent\n } { -game }\n"
        'of = { INITIAL($who) ->\n [e] d\'\n *[other] de{" "}\n }{ $who }\n'
        "place = { $n }{ ORDINAL($n) ->\n [one] er\n *[other] e\n }\n",
        "utf-8-sig",
    )
    monkeypatch.syspath_prepend(tmp_path)
    t = type("Grammar", (Catalogue,), {"packages": ("grammar", "render")})("fr-CA")
    assert t("won", who=["ann"]) == "Ann gagne le jeu"
    assert t("won", who=["ann", "bob"]) == "Ann et bob gagnent le jeu"
    assert [t("of", who=name) for name in ("Émile", "Bob")] == ["d'Émile", "de Bob"]
    assert [t("place", n=n) for n in (1, 2)] == ["1er", "2e"]
    assert [t("joker"), t("shape-rock")] == ["Joker", "rock"]


def parts(payload):
    yield payload
    for part in (*payload.get("options", ()), *payload.get("choices", ())):
        yield from parts(part)


@pytest.mark.usefixtures("translated_commands")
async def test_commands_are_described_in_every_language_under_the_same_names(simcord_bot):
    tree = simcord_bot.tree
    for command in tree.get_commands():
        payload = await command.get_translated_payload(tree, Translator(words_in("de")))
        assert [p["name"] for p in parts(payload) if "type" in p] == [
            p["name"] for p in parts(command.to_dict(tree)) if "type" in p
        ]
        size = 0  # Discord counts the longest translation of each text
        for part in parts(payload):
            field = "description" if "type" in part else "name"
            texts = part.get(f"{field}_localizations", {})
            assert "type" not in part or not part.get("name_localizations")
            if part.get("value") not in languages():
                assert {nearest(locale) for locale in texts} >= set(LANGUAGES), part["name"]
                assert part[field] == texts["de"]
            size += max(map(len, [part[field], *texts.values()]))
            size += len(str(part.get("value", part["name"])))
        assert size < 8000


@pytest.mark.usefixtures("translated_commands")
async def test_languages_are_chosen_on_discord_and_a_changed_translation_is_synced(
    club, monkeypatch
):
    def syncs():
        return sum(
            r.method == "PUT" and r.path.endswith("/commands") for r in club.env.http_requests
        )

    bot, fr, de = club.env.bot, words_in("fr"), words_in("de")
    told = await choose_servers_language(club, "fr")
    assert "**Language:** Français" in told.content
    settings = answer(await club.run(club.ann, "settings"))
    await club.press(club.ann, "🌐 Language: English", "Deutsch", on=settings)
    assert answer(await club.run(club.ann, "new")).content == de("lobby-opened")
    assert fr("button-join") in labels(club.board)
    offered = await club.ann.autocomplete(club.channel, "fasttrack new", "house", "")
    assert de("rule-set-dice") in [each["name"] for each in offered]

    before = syncs()
    await sync_if_changed(bot.tree, bot.runtime.games.database)
    assert syncs() == before
    monkeypatch.setattr(de, "_books", fr._books)
    await sync_if_changed(bot.tree, bot.runtime.games.database)
    assert syncs() == before + 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_is_typed_for_two_of_the_unlisted_actions(language):
    t = words_in(language)
    actions = [
        TypedAction(t(f"button-{name}"), button_id(1, name), tuple(t(f"typed-{name}").split(", ")))
        for name in UNLISTED
    ]
    actions += (
        TypedAction(t(f"button-{name}"), button_id(1, name)) for name in ("resume", "abort")
    )
    for action in actions:
        for word in (action.label, *action.names):
            assert typed_actions.named(actions, unaccented(word).upper()) == [action]
