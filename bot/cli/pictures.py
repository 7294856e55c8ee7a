"""`render`: a case or a record as a picture."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.records import read_records
from bot.cli.streams import name_of, progress
from bot.problem import Problem
from engine.notation import read_case
from engine.record import Record


def render(
    source: Annotated[
        str, typer.Argument(metavar="CASE|FILE", help="A case in quotes, or a file of records.")
    ],
    out: Annotated[Path, typer.Option("--out", "-o", help="The .png or .gif to write.")],
    record: Annotated[int, typer.Option(min=1, help="Which record of the file.")] = 1,
) -> None:
    """Draw a board as a .png, or a whole record as an animated .gif."""
    kind = out.suffix.lower()
    if kind not in (".png", ".gif"):
        raise Problem(f"{out} must end in .png (a board) or .gif (a whole record)")
    if kind == ".gif" and _is_case(source):
        raise Problem("a case is one position: draw it as a .png, or give a file with a record")
    with _writing(out):
        out.parent.stat()  # an animation takes a while, so a missing folder is found first
    picture = _draw(source, record, animated=kind == ".gif")
    with _writing(out):
        out.write_bytes(picture)


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"cannot write {out}: {error.strerror}") from None


def _is_case(source: str) -> bool:
    """A case has spaces and no dot. So may a file's name, and then the file wins."""
    with suppress(OSError):  # a case can be too long for a file's name
        if Path(source).exists():
            return False
    return len(source.split()) > 1 and "." not in source


def _draw(source: str, number: int, *, animated: bool) -> bytes:
    # Imported here so that the other commands start without Pillow.
    from render import draw_board, draw_replay, view_of_case, view_of_record

    if _is_case(source):
        return draw_board(view_of_case(read_case(source)))
    record = _pick(source, number)
    if not animated:
        return draw_board(view_of_record(record))
    with progress("Drawing", len(record.plays)) as report:
        return draw_replay(record, progress=report)


def _pick(path: str, number: int) -> Record:
    found = list(read_records(path).values())
    if number > len(found):
        raise Problem(f"{name_of(path)} has no record {number}: its last is {len(found)}")
    return found[number - 1]
