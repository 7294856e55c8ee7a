"""The README and the user docs say what is true: their examples run, and their names exist."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
import typer
from discord import app_commands

import engine
from bot import cli
from bot.app import create_bot
from bot.settings import Settings
from engine.presets import PRESETS

ROOT = Path(__file__).parents[1]
FOR_MAINTAINERS = ("architecture.md", "recipes.md")  # they show code that is yet to be written
PAGES = {
    page.name: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if page.name not in FOR_MAINTAINERS
}
TEXT = "\n".join(PAGES.values())
OFFLINE = ("moves", "best", "simulate", "verify", "review", "daily", "render")


def blocks(language, text=TEXT):
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


def code():
    """Each span in backticks and each indented line, outside the fenced blocks."""
    prose = re.sub(r"```.*?```", "", TEXT, flags=re.DOTALL)
    spans = [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose)]
    return spans + re.findall(r"^    ([^#\n]+)", prose, re.MULTILINE)


def listed_commands():
    """A table that is headed `fasttrack …` has the rest of each command in its first column."""
    for start, rows in re.findall(r"^\| `(\S+) …`.*\n((?:.+\n)+)", TEXT, re.MULTILINE):
        for cell in re.findall(r"^\| (.+?) \| ", rows, re.MULTILINE):
            yield from (f"{start} {rest}" for rest in re.findall(r"`([^`]+)`", cell))


def named(pattern, texts):
    found = sorted({each for text in texts for each in re.findall(pattern, text)})
    assert found
    return found


COMMAND_LINE = r"(?:^|[ \\]|bin/)fasttrack ([a-z].*)"
RECORD = blocks("json", PAGES["notation.md"])[0]
SHOWN = named(COMMAND_LINE, code())


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block[:30])
def test_a_python_session_prints_what_is_shown(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "the docs", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("block", blocks("python"), ids=lambda block: block[:30])
def test_a_python_program_writes_the_pictures_that_it_names(block):
    exec(block, {})
    for name in re.findall(r"\w+\.png", block):
        assert Path(name).read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block[:30])
def test_a_terminal_session_prints_what_is_shown(block, capsys):
    for step in block.split("$ fasttrack ")[1:]:
        line, _, shown = step.partition("\n")
        command, _, file = line.partition(" > ")
        if command.startswith("simulate"):
            command += " --jobs 1"  # the games are the same, and no processes need starting
        assert cli.main(shlex.split(command)) == 0
        printed = capsys.readouterr().out
        if file:
            Path(file).write_text(printed, encoding="utf-8")
        else:
            assert printed == shown


@pytest.mark.parametrize("line", [each for each in SHOWN if each.partition(" ")[0] in OFFLINE])
def test_an_offline_command_succeeds(line):
    """It plays one game for many, and any record that it reads is the one in notation.md."""
    arguments = shlex.split(re.sub(r"--games \d+", "--games 1", line))
    for name in re.findall(r"\S+\.json", line):
        Path(name).write_text(RECORD, encoding="utf-8")
    if len(arguments) == 1:  # the command is only being named
        arguments.append("--help")
    assert cli.main(arguments) == 0


def test_every_command_and_flag_exists():
    flags = {
        name: {flag for each in command.params for flag in each.opts + each.secondary_opts}
        for name, command in typer.main.get_command(cli.app).commands.items()
    }
    for line in SHOWN + named(COMMAND_LINE, listed_commands()):
        assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", line)) <= flags[line.split()[0]], line
    alone = re.findall(r"`(--[\w-]+)", PAGES["command-line.md"])
    assert set(alone) - set().union(*flags.values()) <= {"--help"}


def test_every_slash_command_and_option_exists():
    options = {
        command.qualified_name: {each.name for each in command.parameters}
        for command in create_bot(Settings(fasttrack_db="games.db")).tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
    for line in named(r"^/(fasttrack\S* \w.*)", [*code(), *listed_commands()]):
        command = next((name for name in options if f"{line} ".startswith(f"{name} ")), None)
        assert command, line
        # Options are given with values, as in `pace:Over days`, or listed, as in `days [pace]`.
        rest = line.removeprefix(command)
        assert set(re.findall(r"(\w+):" if ":" in rest else r"\w+", rest)) <= options[command], line
    tables = {"leagues.md": "fasttrack league new", "server.md": "fasttrack-admin settings"}
    for page, command in tables.items():
        cells = named(r"(?m)^\| (`.+?) \|", [PAGES[page]])
        assert set(named(r"`(\w+)`", cells)) | {"name"} == options[command] | {"name"}


def test_every_setting_exists():
    settings = named(r"\b(?:FASTTRACK|DISCORD)_[A-Z_]+", [TEXT])
    assert [each for each in settings if each.lower() not in Settings.model_fields] == []


def test_every_make_target_exists():
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    assert [each for each in named(r"\bmake (\w+)", code()) if f"\n{each}:" not in makefile] == []


def test_the_record_is_a_legal_game():
    data = json.loads(RECORD)
    assert len(list(engine.replay(engine.Record.load(data)))) == len(data["plays"])


def test_every_public_name_is_listed():
    assert [name for name in engine.__all__ if f"`{name}`" not in PAGES["python.md"]] == []


def test_the_rules_credit_each_preset():
    credited = re.findall(r"(?m)^\| `(\S+)` \| \w[^|`]+ \| `(\S+)` \|", PAGES["rules.md"])
    assert credited == list(PRESETS)


def test_every_link_leads_to_a_file_and_a_heading():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        text = page.read_text(encoding="utf-8")
        for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', text):
            name, _, anchor = link.partition("#")
            file = page.parent / (name or page.name)
            if not file.exists() or (anchor and anchor not in anchors(file)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
