"""`make bench`: each figure beside its baseline and its target. Name parts to run only those.

A part's sizes are the parameters of its `figures`, and can follow its name:

    python -m tools.bench pings:games=4 upgrade:games=1000
"""

import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module

from rich.console import Console
from rich.table import Table

PARTS = (
    "engine",
    "player",
    "review",
    "daily",
    "picture",
    "motion",
    "pace",
    "pings",
    "footprint",
    "load",
    "leagues",
    "upgrade",
    "isolation",
    "lists",
)


def main(parts: Sequence[str]) -> None:
    if unknown := [part for part in parts if part.partition(":")[0] not in PARTS]:
        sys.exit(f"there is no part {unknown[0]}: choose from {', '.join(PARTS)}")
    # The bot sets this as it loads numpy, which is too late for a part that loads numpy first.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    table = Table("What", "Figure", "Baseline", "Target", "")
    with Console(stderr=True).status("") as status:
        for part in parts:
            status.update(f"Measuring {part}")
            name, _, given = part.partition(":")
            sizes = {key: int(size) for key, size in re.findall(r"([^=,]+)=(\d+)", given)}
            # Imported only now, so that its imports weigh on no earlier part.
            module = import_module(f"tools.bench.{name}")
            for what, figure, baseline, target, met in module.figures(**sizes):
                table.add_row(what, figure, baseline, target, "met" if met else "[bold red]MISSED")
    console = Console()
    console.width = console.width if console.is_terminal else 160
    console.print(table)


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
