"""One line of the benchmarks' table."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    figure: str
    baseline: str  # what it is compared with, measured in the same run
    target: str
    met: bool
