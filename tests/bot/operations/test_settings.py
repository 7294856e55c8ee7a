"""Settings as people really write them, the console that they read, and the log."""

import io
import logging
import subprocess
import sys
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.cli import main
from bot.operations.logs import file_only
from bot.settings import Settings, wants_demo
from tools.stand_in import TOKEN

ENV = Path(".env")
PASTED = [
    f'"{TOKEN}"',
    f"'{TOKEN}'",
    f"“{TOKEN}”",
    f"Bot {TOKEN}",
    f'"bot  {TOKEN}" ',
    f'Bot "{TOKEN}"',
]


@pytest.fixture(params=["file", "environment"])
def read(request, monkeypatch):
    """The settings, given one of them in either place."""

    def given(name, value):
        monkeypatch.delenv(name, raising=False)
        if request.param == "file":
            ENV.write_text(f"{name}={value}\r\nOTHER='x'\r\n", encoding="utf-8-sig")
        else:
            monkeypatch.setenv(name, value)
        return Settings()

    return given


@pytest.mark.parametrize("pasted", PASTED)
def test_a_token_is_freed_of_what_was_pasted_with_it(read, pasted):
    assert read("DISCORD_TOKEN", pasted).token == TOKEN


@pytest.mark.parametrize("pasted", PASTED)
def test_setup_saves_the_bare_token(fasttrack, monkeypatch, pasted):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{pasted}\n"))
    assert fasttrack("setup").code == 0
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\n"


@pytest.mark.parametrize("written", ["~/games.db", '"~/games.db"', "$HOME/games.db"])
def test_the_home_folder_is_understood(read, written):
    assert read("FASTTRACK_DB", written).fasttrack_db == Path.home() / "games.db"
    assert read("FASTTRACK_LOG", written).fasttrack_log == Path.home() / "games.db"


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\new\things\a b.db", r"\\nas\bots\games.db", "C:\\temp\\"])
def test_a_windows_path_keeps_its_backslashes(read, quote, path):
    assert read("FASTTRACK_DB", f"{quote}{path}{quote}").fasttrack_db == Path(path)


@pytest.mark.parametrize(
    ("name", "written", "value"),
    [
        ("FASTTRACK_LANGUAGE", " pt_br ", "pt-BR"),
        ("FASTTRACK_LANGUAGE", "DE", "de"),
        ("FASTTRACK_LANGUAGE", "fr_FR.UTF-8", "fr-FR"),
        ("FASTTRACK_LANGUAGE", "es-419", "es-419"),
        ("FASTTRACK_LANGUAGE", "French", "fr"),
        ("FASTTRACK_LANGUAGE", "FRANÇAIS", "fr"),
        ("FASTTRACK_LANGUAGE", "espanol", "es"),
        ("FASTTRACK_LANGUAGE", "Nederlands", "nl"),
        ("FASTTRACK_LANGUAGE", "portuguese", "pt-BR"),
        ("FASTTRACK_LANGUAGE", "Brazilian Portuguese", "pt-BR"),
        ("FASTTRACK_LANGUAGE", "Português (Brasil)", "pt-BR"),
        ("FASTTRACK_ALERTS", "Off ", False),
        ("FASTTRACK_ALERTS", '""', True),
        ("FASTTRACK_PAUSE", '"0.5"', 0.5),
    ],
)
def test_a_value_is_tidied(read, name, written, value):
    assert getattr(read(name, written), name.lower()) == value


@pytest.mark.parametrize("written", ["Italian", "Frnch", "../de", "fr,de", "42"])
def test_an_unknown_language_is_refused_with_the_list(fasttrack, monkeypatch, written):
    monkeypatch.setenv("FASTTRACK_LANGUAGE", written)
    assert fasttrack("run").refused("FASTTRACK_LANGUAGE: write one of de, en, es, fr, nl, pt-br")


@pytest.mark.parametrize(
    ("tag", "spoken", "warnings"), [("it", "en", 1), ("zh-Hant-TW", "en", 1), ("pt_PT", "pt-BR", 0)]
)
def test_a_tag_that_the_bot_lacks_gives_english_and_a_warning(caplog, tag, spoken, warnings):
    assert create_bot(Settings(fasttrack_language=tag)).words.language == spoken
    assert caplog.text.count("de, en, es, fr, nl, pt-BR, so English is used") == warnings


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    ENV.write_text("FASTTRACK_PAUSE=5\nDISCORD_TOKEN=saved")
    monkeypatch.setenv("FASTTRACK_PAUSE", "7")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert (Settings().fasttrack_pause, Settings().token) == (7, "saved")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"DISCORD_TOKEN={TOKEN}".encode("utf-16"), "not UTF-8"),
        (b"A=1\n" + f"DISCORD_TOKEN={TOKEN}".encode("utf-16-le"), "not UTF-8"),
        (f'DISCORD_TOKEN="{TOKEN}'.encode(), "cannot read DISCORD_TOKEN"),
        (f"set DISCORD_TOKEN={TOKEN}".encode(), "cannot read DISCORD_TOKEN"),
    ],
)
def test_a_bad_file_is_named_by_the_bot_and_does_not_start_the_demo(fasttrack, content, cause):
    ENV.write_bytes(content)
    result = fasttrack("run")
    assert (wants_demo(), result.refused(cause), TOKEN in result.err) == (False, True, False)


def test_the_demo_is_for_those_with_no_token():
    assert wants_demo()
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\nFASTTRACK_PAUSE=slow")
    assert not wants_demo()


def test_an_unknown_home_folder_is_named(fasttrack, monkeypatch):
    monkeypatch.setenv("FASTTRACK_DB", "~games.db")
    assert fasttrack("health").refused("FASTTRACK_DB: no such home folder")


def test_a_path_that_the_locale_cannot_spell_is_named(fasttrack, monkeypatch):
    monkeypatch.setenv("FASTTRACK_DB", "Łucja/games.db")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsencode", lambda path: str(path).encode("ascii"))
        assert fasttrack("health").refused("FASTTRACK_DB: the system's locale lacks a letter")


def test_a_console_that_lacks_a_letter_shows_its_code(monkeypatch, tmp_path):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", console)
    monkeypatch.setenv("FASTTRACK_DB", str(tmp_path / "Łucja" / "games.db"))
    assert main(["doctor"]) == 0
    assert rb"\u0141ucja" in console.buffer.getvalue()


def test_rate_limits_reach_both_logs_without_the_token():
    script = """if True:
        import logging, pathlib
        from bot.operations.logs import start_logging
        start_logging("secret", pathlib.Path("logs/bot.log"))
        logging.getLogger("discord.http").warning("rate limited: secret")
        logging.getLogger("discord.client").warning("voice will not be supported")
    """
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert shown.endswith("WARNING rate limited: [the token]\n")
    assert Path("logs/bot.log").read_text() == shown


def test_the_log_file_says_why_the_bot_did_not_start(fasttrack, monkeypatch):
    monkeypatch.setattr(file_only, "handlers", [])
    monkeypatch.setattr(logging, "basicConfig", lambda **_: None)  # pytest's handlers stay
    monkeypatch.setenv("FASTTRACK_LOG", "bot.log")
    assert fasttrack("run").refused("no token")
    file_only.handlers[0].close()
    assert "ERROR no token" in Path("bot.log").read_text()


def test_a_log_file_that_cannot_be_written_is_named(fasttrack, monkeypatch, tmp_path):
    monkeypatch.setenv("FASTTRACK_LOG", str(tmp_path))
    assert fasttrack("run").refused("FASTTRACK_LOG: cannot write")
