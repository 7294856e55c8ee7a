"""A message as a person sees it at one moment."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from simcord.backend import Backend, models
from simcord.components import walk_components


class ShownButton(NamedTuple):
    label: str  # for a menu, its placeholder
    id: str


class ShownFile(NamedTuple):
    name: str
    description: str
    data: bytes


@dataclass(frozen=True)
class ShownMessage:
    id: int
    channel_id: int
    text: str
    buttons: tuple[ShownButton, ...]
    pinged: tuple[int, ...]
    files: tuple[ShownFile, ...] = field(repr=False)

    @classmethod
    def of(cls, backend: Backend, stored: models.Message) -> Self:
        buttons = tuple(
            ShownButton(each.get("label") or each.get("placeholder") or "", each["custom_id"])
            for each in walk_components(stored.components)
            if "custom_id" in each and not each.get("disabled")
        )
        files = tuple(
            ShownFile(
                each["filename"], each["description"] or "", backend.cdn.get(each["url"]) or b""
            )
            for each in stored.attachments
        )
        pinged = tuple(stored.ping_user_ids)
        return cls(stored.id, stored.channel_id, stored.content, buttons, pinged, files)

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    def button(self, label: str) -> ShownButton:
        if label not in self.labels:
            raise LookupError(f"no button says {label!r}, only {self.labels}")
        return self.buttons[self.labels.index(label)]

    @property
    def verbs(self) -> dict[str, ShownButton]:
        """By the verb in an id such as `ft:7:join`, which is the same in every language."""
        return {each.id.split(":")[2]: each for each in self.buttons if each.id.startswith("ft:")}
