"""`verify`, and reading files of records."""

import json
import re
from collections.abc import Iterator
from typing import Annotated

import typer

from bot.cli.streams import name_of, reading, tracked
from bot.problem import Problem
from engine.errors import BadInput, IllegalAction
from engine.record import Record
from engine.verify import replay

MAX_FILE = 100_000_000  # characters; some 20,000 games
BAD_RECORD = 1

_VISIBLE = re.compile(r"\S")
_FENCE = re.compile("```|~~~")

RecordsFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A record, or one to a line; - for standard input.")
]


def verify(file: RecordsFile) -> None:
    """Check records' moves and, given a seed, draws. Exit 0, or 1 naming the first bad play."""
    found = read_records(file)
    if fault := _first_fault(found):
        typer.echo(fault)
        raise typer.Exit(BAD_RECORD)
    plays = sum(len(record.plays) for record in found.values())
    seeded = sum(1 for record in found.values() if record.proof and record.proof.seed)
    checked = "the moves, the seed's hash and every draw"
    if seeded < len(found):
        checked = "the moves alone, as there is no seed"
    if 0 < seeded < len(found):
        checked = f"all the moves, and the hash and draws of the {seeded:,} with a seed"
    typer.echo(f"ok: {counted(len(found), 'record')}, {counted(plays, 'play')}; checked {checked}")


def read_records(path: str) -> dict[str, Record]:
    """Every record in a file, by its place there as a message gives it. There is at least one."""
    with reading(path) as file:
        text = file.read(MAX_FILE + 1)
    if len(text) > MAX_FILE:
        raise Problem(f"{name_of(path)} is longer than {MAX_FILE:,} characters: split it")
    found = {}
    for number, (line, data) in enumerate(_json_values(text), 1):
        place = f"record {number} (line {line})"
        if isinstance(data, list):
            raise Problem(
                f"line {line} begins a JSON array: take away its outer [ ] and the commas between"
                " its records, so that they simply follow one another"
            )
        try:
            found[place] = Record.load(data)
        except BadInput as error:
            raise Problem(f"{place}: {error}") from None
    if not found:
        raise Problem(f"{name_of(path)} holds no record")
    return found


def _json_values(text: str) -> Iterator[tuple[int, object]]:
    """Each value with the line that it begins on."""
    decoder = json.JSONDecoder()
    line, begin, end = 1, 0, 0
    while visible := _VISIBLE.search(text, end):
        line += text.count("\n", begin, visible.start())
        begin = visible.start()
        try:
            data, end = decoder.raw_decode(text, begin)
        except json.JSONDecodeError as error:
            if fence := _FENCE.search(text):
                line = text.count("\n", 0, fence.start()) + 1
                raise Problem(
                    f"line {line} has a Markdown code fence ({fence[0]}): delete the fences, and"
                    " any words outside them"
                ) from None
            raise Problem(f"not valid JSON: {error}") from None
        except (RecursionError, ValueError):
            raise Problem(f"line {line} is nested too deeply, or has a huge number") from None
        yield line, data


def _first_fault(found: dict[str, Record]) -> str | None:
    for place in tracked("Replaying", list(found)):
        try:
            list(replay(found[place]))
        except IllegalAction as error:
            return f"{place}: {error}"
    return None


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
