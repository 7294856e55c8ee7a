"""One line of the benchmarks' table."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    figure: str
    baseline: str  # what it is compared with, measured in the same run
    target: str
    met: bool

    def adding(self, remark: str) -> "Figure":
        return self._replace(figure=f"{self.figure}, {remark}")


def at_most(what: str, value: float, most: float, form: str, baseline: str = "none") -> Figure:
    """`form` writes both the value and its limit, as "{:.0f} ms" does."""
    return Figure(what, form.format(value), baseline, f"at most {form.format(most)}", value <= most)


def at_least(what: str, value: float, least: float, form: str, baseline: str) -> Figure:
    target = f"at least {form.format(least)}"
    return Figure(what, form.format(value), baseline, target, value >= least)


def ratio(what: str, value: float, baseline: float, unit: str, against: str, most: float) -> Figure:
    """The value may be `most` times its baseline."""
    shown = f"{value:.1f} {unit} ({value / baseline:.2f} of baseline)"
    compared = f"{baseline:.1f} {unit} {against}"
    return Figure(what, shown, compared, f"at most {most:.3g}", value / baseline <= most)
