"""Upgraders from the values that version 2 stored to those of version 3."""

from bot.store.upgrades.version_1 import Data

_DRAWS, _OBVIOUS = 1, 2


def upgrade_profile(old: Data) -> Data:
    switches = old["switches"]
    return old | {
        "switches": [name for name in switches if name not in ("flip_for_me", "reminders")],
        "reminders": "once" if "reminders" in switches else "never",
        "assist": _DRAWS if "flip_for_me" in switches else 0,
    }


def upgrade_session(old: Data) -> Data:
    stage = old["stage"]
    if stage["type"] in ("Playing", "Ended"):
        seats = [s | {"assist": _OBVIOUS} if s.get("obvious") else s for s in stage["seats"]]
        stage = stage | {"seats": seats}
    if stage["type"] == "Ended":
        stage = stage | {"counts_places": False}
    return old | {"stage": stage}
