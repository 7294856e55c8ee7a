"""Upgraders from the values that version 7 first stored."""

from bot.store.upgrades.version_1 import Data


def upgrade_league(old: Data) -> Data:
    """A season that has ended keeps its standings. One that is running takes the new rules."""
    season, plan = old["season"], old["season"]["plan"]
    if season["stage"]["type"] in ("Finished", "Cancelled"):
        return old | {"season": season | {"old_scoring": True}}
    news = (each for each in old.get("news", ()) if each["type"] == "LeftOut")
    left_out = {(each["round"], each["player"]) for each in news}
    for number, each in enumerate(season["rounds"], 1):
        for table in (table for table in each["tables"] if table["stage"]["type"] == "Decided"):
            if table["stage"]["void"]:
                continue
            if number == plan["rounds"] and not plan["final"]:
                _fetch_result_again(table)
            else:
                _mark_attendance(table, [p for p in table["players"] if (number, p) in left_out])
    return old


def _mark_attendance(table: Data, left_out: list[int]) -> None:
    table["never_moved"] = left_out
    table["moved"] = [player for player in table["players"] if player not in left_out]
    if not (table["moved"] or table["substitutes"]):
        table["stage"] |= {"places": [table["players"]], "unplayed": True}


def _fetch_result_again(table: Data) -> None:
    """Nobody was left out after the last round, so only its game knows who never moved."""
    began = table["games"][-1]["players"]
    table["stage"] = {"type": "UnderWay"}
    table["resigned"] = [tie for tie in table["resigned"] if tie[0] not in began]
