"""Upgraders from the values that version 5 stored to those of version 6.

The computer is never to play more for somebody than they chose. So the speed Quickest becomes the
pace Quick, and each level of autopilot below Small choices becomes Off.
"""

from bot.store.upgrades.version_1 import Data

_SMALL_CHOICES = 3
_PACE_OF_SPEED = {"by-hand": "by-hand", "quick": "quick", "quickest": "quick"}


def upgrade_profile(old: Data) -> Data:
    last = old.get("last_options") or {}
    if last:
        last = {k: v for k, v in _options(last).items() if k not in ("speed", "several_seats")}
    return old | {"easy_moves": old.get("assist") == _SMALL_CHOICES, "last_options": last}


def upgrade_session(old: Data) -> Data:
    stage = old["stage"] | {"options": _options(old["stage"]["options"])}
    if stage["type"] in ("Playing", "Ended"):
        stage |= {
            "pace": _pace(stage["pace"], stage.get("speed", "by-hand")),
            "seats": list(map(_seat, stage["seats"])),
            "notes": _told(stage.get("notes", ()), stage),
            "vote": stage.get("votes", {}).get("abort"),
            "idle_since": old["clock"].get("time", 0),
        }
    return old | {"stage": stage, "notices": _told(old["notices"], stage)}


def _pace(pace: str, speed: str | None) -> str:
    return _PACE_OF_SPEED.get(speed or "", pace) if pace == "live" else pace


def _options(old: Data) -> Data:
    return old | {"pace": _pace(old.get("pace", "live"), old.get("speed"))}


def _seat(old: Data) -> Data:
    level = old.get("assist")
    return old | {"easy_moves": None if level is None else level == _SMALL_CHOICES}


def _told(old: list[Data], stage: Data) -> list[Data]:
    """Notes or notices, without those about a speed or a vote that has gone."""
    kept = []
    for each in old:
        event = each["event"]
        gone = event["type"] in ("SpeedChanged", "SpedUp", "RematchAsked", "RematchAgreed")
        if event["type"] == "Invited":
            event = event | {"people": event["guests"]}
        if event["type"] == "PaceChanged" and event["pace"] == "live":
            event = event | {
                "pace": _pace("live", stage.get("speed", "by-hand")),
                "went_live": True,
            }
        if not gone and event.get("motion", "abort") == "abort":
            kept.append(each | {"event": event})
    return kept
