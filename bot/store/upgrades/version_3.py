"""Upgraders from the values that version 3 stored to those of version 4."""

from bot.store.upgrades.version_1 import Data


def upgrade_session(old: Data) -> Data:
    stage = old["stage"]
    seats = {seat.get("colour"): seat for seat in stage.get("seats", ())}

    def told(notice: Data) -> Data:
        """A note or a notice."""
        event = notice["event"]
        if event["type"] == "Resigned":
            return notice | {"holder": seats[event["colour"]]["holder"].get("resigned")}
        if event["type"] == "NoChoiceLately":  # it held how the game stood then
            return notice | {"event": {key: event[key] for key in ("type", "person")}}
        return notice

    if "notes" in stage:
        stage = stage | {"notes": list(map(told, stage["notes"]))}
    return old | {"stage": stage, "notices": list(map(told, old["notices"]))}
