"""The rules and the rulings of one game, or of a rule set, with only those that are in play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.ui.rules.rule_words import kind_of_draw, safe_places
from bot.ui.words import Words
from engine.rules import Rules
from engine.rulesets import SWITCHES, Group, Ride, RuleSet


@dataclass(frozen=True)
class RuleBook:
    t: Words
    rule_set: RuleSet
    played: Rules | None = None  # with none, there are no teams

    @property
    def centre(self) -> bool:
        return self.played.has_centre if self.played else self.rule_set.centre

    @property
    def teams(self) -> bool:
        return self.played is not None and self.played.has_teams

    def has(self, effect: str) -> bool:
        """Whether any draw has this field of `Effect`."""
        return any(getattr(row, effect) for row in self.rule_set.table.values())

    def rules(self) -> list[str]:
        t, rule_set, draws = self.t, self.rule_set, kind_of_draw(self.rule_set)
        return _in_play(
            (True, t("rules-common", teams=self.teams)),
            *self._switches(Group.CAPTURES),
            (self.has("backward") or rule_set.forced_back, t("rules-backing")),
            (rule_set.hand_size, t("rules-hand")),
            *self._switches(Group.CUTS),
            (self.has("split"), t("rules-split")),
            (self.has("swap"), t("rules-swap", any=rule_set.swaps_any_two)),
            (rule_set.hand_size and not rule_set.forced_back, t("rules-discard")),
            *self._switches(Group.STUCK),
            (self.teams, t("rules-teams", how="shared" if rule_set.team_shares_marbles else draws)),
            (rule_set.hand_size, t("rules-hand-no-choice")),
        )

    def _switches(self, group: Group) -> Iterator[tuple[bool, str]]:
        t, rule_set = self.t, self.rule_set
        if not self.centre:
            rule_set = replace(rule_set, centre=False, centre_to_own_star=False, safe_centre=False)
        draws, swaps = kind_of_draw(rule_set), self.has("swap")
        places = safe_places(t, rule_set.switches["safe"].split("+"))
        for key, word in rule_set.switches.items():
            if SWITCHES[key].group is group and word not in SWITCHES[key].untold:
                value = int(word) if word.isdigit() else word
                yield True, t(f"rules-{key}", value=value, draws=draws, swaps=swaps, places=places)

    def rulings(self) -> list[str]:
        t, rule_set, draws = self.t, self.rule_set, kind_of_draw(self.rule_set)
        ride, shared = rule_set.ride, rule_set.team_shares_marbles and self.teams
        contest = "throw" if rule_set.throws_break_ties else "cut" if rule_set.cards else "roll"
        lost = t("ruling-lost", ends=rule_set.lost_draw_ends_turn)
        return _in_play(
            (True, t("ruling-contest", contest=contest)),
            (True, t("rulings-common")),
            (self.has("again"), lost),
            (not rule_set.lands_on_own, t("ruling-own-block")),
            (rule_set.lands_on_own, t("ruling-own-capture")),
            (rule_set.rides, t("ruling-steps-left")),
            (rule_set.has_marks, t("ruling-whole-ride")),
            (ride is Ride.OPTION and self.has("again"), t("ruling-new-option")),
            (self.has("takes_option"), t("ruling-option-taken")),
            (self.centre, t("ruling-centre", splits=self.has("split"))),
            (rule_set.star_lock, t("ruling-lock", team=shared)),
            (rule_set.star_lock and self.has("split"), t("ruling-lock-split")),
            (rule_set.swaps_any_two and self.has("swap"), t("ruling-swap-any")),
            (ride is Ride.COMMIT and self.has("swap"), t("ruling-swap-frees")),
            (rule_set.forced_back, t("ruling-forced-back", cards=rule_set.cards)),
            (rule_set.discards_to_enter, t("ruling-mercy")),
            (self.teams, t("ruling-teams", shared=shared)),
            (draws == "hand", t("rulings-hand")),
            (self.played and self.played.can_block, t("ruling-blocked")),
        )


def _in_play(*lines: tuple[object, str]) -> list[str]:
    return [line for in_play, line in lines if in_play]
