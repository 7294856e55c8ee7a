"""Rules that families have published (rule 10), each as near as a code can say it."""

from typing import NamedTuple


class Preset(NamedTuple):
    key: str
    source: str
    code: str


PRESETS = (
    Preset("aggravation", "Hasbro", "die"),
    Preset("wahoo", "ourpastimes.com", "die/1=enter+f1+out+again"),
    Preset("wahoo-walking", "github.com/ItsTheMcCoy/wahoo-app", "die/ride=off/exit=own"),
    Preset("masterpiece", "masterpiece.on.ca", "die/ride=off/safe=stars"),
    Preset("woogiez", "woogiezdezignz.com/instructions", "magnetic/mercy=4"),
    Preset(
        "kens",
        "github.com/kenbin64/kensgames",
        "magnetic/7=f7+split/exit=own/lost=ends/safe=centre",
    ),
    Preset(
        "marblemind",
        "marblemind.ca/welcome/rules",
        "classic/A=enter+f1/6=f6/J=swap+out/Q=f12+out/K=enter+f13/Jk=enter+f15"
        "/ride=off/exit=any/lock=off/stuck=pass",
    ),
)
