"""Rules that families have published, each as near as a code can say it. Rule 10 credits them."""

from typing import NamedTuple


class Preset(NamedTuple):
    key: str
    code: str


PRESETS = (
    Preset("aggravation", "die"),
    Preset("wahoo", "die/1=enter+f1+out+again"),
    Preset("wahoo-walking", "die/ride=off/exit=own"),
    Preset("masterpiece", "die/ride=off/safe=stars"),
    Preset("woogiez", "magnetic/mercy=4"),
    Preset("kens", "magnetic/7=f7+split/exit=own/lost=ends/safe=centre"),
    Preset(
        "marblemind",
        "classic/A=enter+f1/6=f6/J=swap+out/Q=f12+out/K=enter+f13/Jk=enter+f15"
        "/ride=off/exit=any/lock=off/stuck=pass",
    ),
)
