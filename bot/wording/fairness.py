"""What players are told about their draws: that they can be checked, and how they fell."""

from collections.abc import Iterator, Mapping

from bot.wording.names import colour_name, counted
from engine import Colour
from engine.internal import Luck, Proof, RuleSet

_NOTABLE = 0.25  # of what was expected, and two draws at least


def fair_draws(proof: Proof) -> str:
    seed = f"`{proof.seed}`" if proof.seed else "secret until the game ends"
    return f"""\
## Fair draws
Before this game began, I made a secret number, the **seed**, and showed its fingerprint, the \
**hash**. Every card and roll follows from that seed and from a **salt**: the id that Discord gave \
the message announcing the start. So I could not pick a seed that suits anybody, and no move, \
take-back or restart changes a draw.

When the game ends I reveal the seed. Anybody can then run `fasttrack verify` on the exported \
record, to check it against the hash and work out every draw again.

This does not prove that nobody looked ahead: whoever runs this bot can read the seed.

**Hash:** `{proof.seed_hash}`
**Salt:** `{proof.salt}`
**Seed:** {seed}"""


def luck_lines(rule_set: RuleSet, luck: Mapping[Colour, Luck]) -> Iterator[str]:
    noun = "starting card" if rule_set.cards else "starting roll"
    for colour, each in luck.items():
        surplus = each.starters - each.expected
        notable = abs(surplus) >= max(2, _NOTABLE * each.expected)
        verdict = (", lucky" if surplus > 0 else ", unlucky") if notable else ""
        turns = counted(each.longest_wait, "turn")
        wait = f"longest wait in the pen {turns}" if each.longest_wait else "no wait in the pen"
        yield (
            f"{colour_name(colour)}: {counted(each.starters, noun)} "
            f"({each.expected:.0f} expected{verdict}), "
            f"{wait}, "
            f"captures made {each.captures}, suffered {each.captured}."
        )
