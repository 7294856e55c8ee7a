"""Text coming in, and progress going out."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, TypeVar

from bot.problem import Problem

T = TypeVar("T")

STDIN = "-"
_STDIN_DESCRIPTOR = 0


def name_of(path: str) -> str:
    return "standard input" if path == STDIN else path


@contextmanager
def reading(path: str) -> Iterator[IO[str]]:
    """A file, or standard input, as text."""
    source = _STDIN_DESCRIPTOR if path == STDIN else path
    try:
        with open(source, encoding="utf-8-sig", closefd=path != STDIN) as file:
            yield file
    except UnicodeDecodeError:
        raise Problem(f"{name_of(path)} is not UTF-8 text: save it as UTF-8") from None
    except OSError as error:
        raise Problem(f"cannot read {name_of(path)}: {error.strerror}") from None


@contextmanager
def progress(label: str, total: int, *, hidden: bool = False) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields with the number done."""
    if hidden or not sys.stderr.isatty():
        yield lambda _done: None
        return
    # Imported here so that commands start quickly in scripts.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


def tracked(label: str, items: Sequence[T]) -> Iterator[T]:
    """The items in turn, with a bar. Loop over it directly, so that an error clears the bar."""
    with progress(label, len(items)) as report:
        for done, item in enumerate(items, 1):
            yield item
            report(done)
