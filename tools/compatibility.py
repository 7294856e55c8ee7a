"""Check that nothing public has been removed or changed since the release.

    python -m tools.compatibility            the check, which `make test` includes
    python -m tools.compatibility --write    at a release: promise all that is public now

It compares names, parameters and defaults, with no need of git or a network. Types and behaviour
are left to the tests.
"""

import argparse
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from tools.surface import REQUIRED, Promise, surface

BASELINE = Path(__file__).with_name("released.txt")
HEADING = """\
# What the last release made public, written by `python -m tools.compatibility --write`.
# Each line is a subject and what it offers. A number is a parameter's place.
"""
WIDTH = 100


def released() -> list[Promise]:
    lines = BASELINE.read_text(encoding="utf-8").splitlines()
    parts = (line.partition(": ") for line in lines if not line.startswith("#"))
    return [Promise(subject, each) for subject, _, offers in parts for each in offers.split("; ")]


def written(promises: Iterable[Promise]) -> str:
    lines: list[str] = []
    for subject, offers in sorted(promises, key=lambda promise: promise.subject):
        if lines and lines[-1].startswith(f"{subject}: ") and len(lines[-1] + offers) < WIDTH - 1:
            lines[-1] += f"; {offers}"
        else:
            lines.append(f"{subject}: {offers}")
    return HEADING + "\n".join(lines) + "\n"


def breaks(old: Collection[Promise], new: Collection[Promise]) -> list[str]:
    """Promises that are not kept, and whatever something released has begun to require."""
    # What was required may become optional, with any default.
    optional = (Promise(subject, offers.partition("=")[0] + REQUIRED) for subject, offers in new)
    kept = {*new, *optional}
    # A command or method that took nothing is only in the list of what its owner offers.
    subjects = {subject for subject, _ in old} | {s + joint + o for s, o in old for joint in ". "}
    return [
        *(f"{each.subject} has lost {each.offers}" for each in old if each not in kept),
        *(
            f"{each.subject} has gained {each.offers}"
            for each in new
            if each.offers.endswith(REQUIRED) and each.subject in subjects and each not in old
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare what is public with the release.")
    parser.add_argument("--write", action="store_true", help=f"rewrite {BASELINE.name} instead")
    if parser.parse_args().write:
        BASELINE.write_text(written(surface()), encoding="utf-8")
    elif broken := breaks(released(), surface()):
        sys.exit("\n".join(broken))


if __name__ == "__main__":
    main()
