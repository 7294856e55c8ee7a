"""`make bench`: each figure beside its baseline and its target. Name parts to run only those."""

import sys
from importlib import import_module

from rich.console import Console
from rich.table import Table

PARTS = ("engine", "picture", "pings", "load")

table = Table("What", "Figure", "Baseline", "Target", "")
with Console(stderr=True).status("") as status:
    for part in sys.argv[1:] or PARTS:
        status.update(f"Measuring {part}")
        for *words, met in import_module(f"tests.bench.{part}").figures():
            table.add_row(*words, "met" if met else "[bold red]MISSED")
console = Console()
console.width = console.width if console.is_terminal else 160
console.print(table)
