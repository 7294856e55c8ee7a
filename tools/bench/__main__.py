"""`make bench`: each figure beside its baseline and its target. Name parts to run only those.

A part's sizes are the parameters of its `figures`, and can follow its name:

    python -m tools.bench pings:games=4 upgrade:games=1000
"""

import re
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module

from rich.console import Console
from rich.table import Table

from tools.bench.figure import Figure

PARTS = (
    "engine",
    "player",
    "review",
    "picture",
    "pace",
    "pings",
    "footprint",
    "load",
    "leagues",
    "upgrade",
    "isolation",
    "lists",
)


def figures_of(part: str) -> Iterable[Figure]:
    """A part is imported only when it is run, so that its imports weigh on no earlier part."""
    name, _, given = part.partition(":")
    sizes = {key: int(size) for key, size in re.findall(r"([^=,]+)=(\d+)", given)}
    figures: Iterable[Figure] = import_module(f"tools.bench.{name}").figures(**sizes)
    return figures


def main(parts: Sequence[str]) -> None:
    if unknown := [part for part in parts if part.partition(":")[0] not in PARTS]:
        sys.exit(f"there is no part {unknown[0]}: choose from {', '.join(PARTS)}")
    table = Table("What", "Figure", "Baseline", "Target", "")
    with Console(stderr=True).status("") as status:
        for part in parts:
            status.update(f"Measuring {part}")
            for what, figure, baseline, target, met in figures_of(part):
                table.add_row(what, figure, baseline, target, "met" if met else "[bold red]MISSED")
    console = Console()
    console.width = console.width if console.is_terminal else 160
    console.print(table)


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
