"""Upgraders from the values that version 1 stored to those of version 2.

They go from plain data to plain data, and must never change with the code: a later change to a
value takes an upgrader of its own.
"""

import json
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from pydantic import TypeAdapter

Data: TypeAlias = dict[str, Any]

_DURATION = TypeAdapter(timedelta)
_STOP_ALLOWANCE = 30 * 86400
_REMATCH_LASTS = {"live": 3600, "days": 7 * 86400}
_COLOURS = "RYBGPW"
_NOTES: dict[str, Data] = {
    "resigned": {"type": "Resigned"},
    "substituted": {"type": "Substituted"},
    "replaced": {"type": "Replaced"},
    "timed out twice": {"type": "PutOnAutopilot"},
    "went idle": {"type": "WentIdle"},
    "chose days": {"type": "PaceChanged", "pace": "days"},
    "chose live": {"type": "PaceChanged", "pace": "live"},
    "sped up": {"type": "SpedUp"},
}


def upgrade_pulse(old: Data) -> Data:
    return {"at": old["at"], "downtime": _seconds(old["downtime"])}


def upgrade_server(old: Data) -> Data:
    return old | {"defaults": _options(old["defaults"])} if old else old


def upgrade_profile(old: Data) -> Data:
    switches = ("reminders", "dms", "confirm", "flip_for_me")
    offered = ["quiet-hours"] if old["offered_quiet"] else []
    return old | {
        "switches": [name for name in switches if old[name]],
        "tips_seen": [*map(_tip, old["tips_seen"]), *offered],
        "requests": old["invited_at"],
    }


def upgrade_session(old: Data) -> Data:
    """It needs two keys that were kept elsewhere: `id`, and its people's `profiles` by id."""
    return _Session(old).upgraded()


class _Session:
    """Version 1 had no game clock. This one starts at zero, at the moment of the last save."""

    def __init__(self, old: Data) -> None:
        self.old, self.board, self.ledger = old, old["board"], old["ledger"]
        self.profiles = old["profiles"]
        self.people = {s["person"]["id"]: s["person"] for s in old["seats"] if s["person"]}
        self.names = {
            s["resigned"]["id"]: s["resigned"] for s in old["seats"] if s["resigned"]
        } | self.people
        self.unused = _seconds(self.ledger["unused"] or 0)
        self.stopped = {user: _seconds(span) for user, span in self.ledger["stopped"].items()}

    def upgraded(self) -> Data:
        old, board, trouble = self.old, self.board, self.board["trouble"]
        stage = self.lobby() if old["snapshot"] is None else self.game()
        return {
            "id": old["id"],
            "place": {key: old[key] for key in ("guild_id", "channel_id", "parent_id")},
            "seed": old["seed"],
            "clock": {
                "read_at": self.ledger["at"],
                "downtime": _seconds(self.ledger["downtime"]),
                "stop": trouble
                and {
                    "fault": trouble["fault"].replace(" ", "-"),
                    "parked": trouble["fault"] not in ("passing", "error")
                    or trouble["tries"] >= 10,
                    "lasted": -self.time(trouble["since"]),
                },
            },
            "stage": stage,
            "notices": [
                {"user_id": ping["user_id"], "event": self.event(ping, stage), "since": 0}
                for ping in board["pings"]
            ],
        }

    def time(self, moment: str) -> float:
        saved = datetime.fromisoformat(self.ledger["at"])
        return (datetime.fromisoformat(moment) - saved).total_seconds()

    def person(self, user_id: int) -> Data:
        found: Data = self.names.get(user_id, {"id": user_id})
        return found

    def lobby(self) -> Data:
        old, options = self.old, _options(self.old["options"])
        if old["stage"] == "ended":
            cause = "unused" if old["ended"] == "expired" else "aborted"
            return {"type": "Closed", "options": options, "cause": cause}
        return {
            "type": old["stage"].title(),
            "creator": self.person(old["creator"]),
            "options": options,
            "seats": [{"holder": self.holder(seat)} for seat in old["seats"]],
            "used_at": -self.unused,
            "invited": list(map(self.person, old["invited"])),
            "kicked": old["kicked"],
        }

    def game(self) -> Data:
        old, snapshot = self.old, self.old["snapshot"]
        sides = [[_COLOURS.index(c) for c in side] for side in snapshot["sides"]]
        colours = sorted(colour for side in sides for colour in side)
        notes = [{"number": n["number"], "event": _noted(n)} for n in old["notes"]]
        paces = [
            n["event"]["type"] for n in notes if n["event"]["type"] in ("WentIdle", "PaceChanged")
        ]
        chosen = "live" if paces[-1:] == ["WentIdle"] else old["options"]["pace"]
        house = {key: snapshot[key] for key in ("arms", "marbles", "centre", "head_start")}
        rules = _rule_sets()[snapshot["rules"]] | {"sides": snapshot["sides"], "house": house}
        begun = {
            **{key: old[key] for key in ("rated", "salt", "number", "resignations")},
            "sittings": [
                s | {"person": s["user_id"] and self.person(s["user_id"])} for s in old["sittings"]
            ],
            "options": _options(old["options"]) | {"pace": chosen},
            "pace": old["options"]["pace"],
            "game": {"rules": rules, "state": snapshot},
            "seats": [
                seat | {"colour": colour, "holder": self.holder(seat), "away": self.away(seat)}
                for colour, seat in zip(colours, old["seats"], strict=True)
            ],
            "notes": notes,
        }
        return begun | (self.playing() if old["stage"] == "playing" else self.ended(colours, sides))

    def away(self, seat: Data) -> Data | None:
        profile = seat["person"] and self.profiles.get(str(seat["person"]["id"]))
        away: Data | None = profile and profile["away"]
        return (
            away
            if away and self.old["stage"] == "playing" and self.time(away["until"]) > 0
            else None
        )

    def holder(self, seat: Data) -> Data:
        if (person := seat["person"]) is None:
            return {"type": "Computer", "level": seat["level"], "resigned": seat["resigned"]}
        reason = "autopilot" if seat["autopilot"] else seat["cover"]
        if (away := self.away(seat)) and not seat["autopilot"]:
            spent = self.stopped.get(str(person["id"]), 0) >= _STOP_ALLOWANCE
            reason = "away" if away["computer_plays"] or spent else reason
        if reason is None:
            return {"type": "Person", **person}
        return {"type": "StandIn", "person": person, "reason": reason}

    def playing(self) -> Data:
        old, board, contest = self.old, self.board, self.old["snapshot"]["contest"]
        key = f"round {contest['round']}" if contest else f"action {old['number']}"
        deserted = self.ledger["unused"] is not None
        return {
            **{key: old[key] for key in ("present", "live_from", "paused_by")},
            "type": "Playing",
            "wait": (_wait(old["wait"]) if old["wait"] else {"key": key})
            | {
                "shown_at": self.time(board["shown_at"])
                if board["shown_number"] == old["number"]
                else None,
                "close": old["close_choice"] == old["number"],
                "picked": old["picked"],
                "page": old["page"],
            },
            "earlier_wait": old["earlier_wait"] and _wait(old["earlier_wait"]),
            "stopped": self.stopped,
            "votes": {
                motion: {"voters": vote["voters"], "lapses_at": self.time(vote["lapses_at"])}
                for motion, vote in old["votes"].items()
            },
            "offers": [
                offer | {"by": self.person(offer["by"]), "lapses_at": self.time(offer["lapses_at"])}
                for offer in old["offers"]
            ],
            "desertion": {"since": -self.unused, "warned": self.ledger["warned"]}
            if deserted
            else None,
        }

    def ended(self, colours: list[int], sides: list[list[int]]) -> Data:
        old, cause, victor, by = self.old, self.old["ended"], None, None
        if cause == "won":
            victor = _COLOURS.index(old["snapshot"]["turn"])
        elif cause == "claimed":
            victor = old["claimed_by"]
            by = old["seats"][colours.index(victor)]["person"]
        elif cause == "expired":  # it did not say why
            deserted = all(seat["autopilot"] for seat in old["seats"] if seat["person"])
            cause = "unused" if deserted else "unreachable"
        elif not self.people:
            cause = "nobody-left"
        asked, lasts = old["rematch_asked_at"], _REMATCH_LASTS[old["options"]["pace"]]
        return {
            "type": "Ended",
            "cause": cause,
            "by": by,
            "winner": next((side for side in sides if victor in side), None),
            "counted": True,
            "rematch": asked
            and {"voters": old["rematch_votes"], "lapses_at": self.time(asked) + lasts},
        }

    def event(self, ping: Data, stage: Data) -> Data:
        """What a ping that is still owed was about."""
        reason = ping["reason"]
        people = [self.person(p["user_id"]) for p in self.board["pings"] if p["reason"] == reason]
        if reason == "invitation":
            return {"type": "Invited", "guests": people, "by": self.person(self.old["creator"])}
        if reason == "offer":
            offers: dict[int, Data] = {offer["to"]["id"]: offer for offer in stage["offers"]}
            return offers[ping["user_id"]] | {"type": "SeatOffered"}
        if reason == "warning":
            return {"type": "ClosingSoon"}
        if reason == "end":
            return {"type": "GameEnded", "cause": stage["cause"]}
        kind = {"turn": "TurnCame", "nudge": "Nudged", "reminder": "Reminded"}[reason]
        return {"type": kind, "people": people, "wait": stage["wait"]["key"]}


def _options(old: Data) -> Data:
    house = {key: old[key] for key in ("marbles", "centre", "head_start")}
    return old | {"house": house | ({"arms": old["arms"]} if old["arms"] else {})}


def _wait(old: Data) -> Data:
    return {
        "key": old["key"],
        "used": _seconds(old["used"]),
        "extension": _seconds(old["granted"]) + _seconds(old["pushed"]),
        "idle": _seconds(old["idle"]),
        "called": old["called"],
        "reminders": max(old["reminders"].values(), default=0),
        "nudged": old["nudged"],
    }


def _noted(note: Data) -> Data:
    event = _NOTES.get(note["happening"]) or {"type": "TipGiven", "tip": _tip(note["happening"])}
    return event | {"colour": note["colour"]}


def _tip(old: str) -> str:
    return old.removeprefix("tip: ").replace(" ", "-")


def _seconds(duration: str | int) -> float:
    return _DURATION.validate_python(duration).total_seconds()


@cache
def _rule_sets() -> dict[str, Data]:
    """Version 1 stored a rule set's name. These are what the names meant then."""
    text = (files(__package__) / "rule_sets_1.json").read_text(encoding="utf-8")
    rule_sets: dict[str, Data] = json.loads(text)
    return rule_sets
