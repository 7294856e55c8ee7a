"""A message as a person sees it at one moment."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from simcord import Env, ResponseMessage
from simcord.backend import models
from simcord.components import walk_components


class ShownFile(NamedTuple):
    name: str
    description: str
    data: bytes


@dataclass(frozen=True)
class ShownMessage:
    id: int
    text: str
    buttons: dict[str, str]  # each one's label, by its id
    pinged: tuple[int, ...]
    files: tuple[ShownFile, ...] = field(repr=False)
    source: ResponseMessage = field(repr=False, compare=False)  # which goes on changing

    @classmethod
    def of(cls, env: Env, stored: models.Message) -> Self:
        parts = (each for each in walk_components(stored.components) if not each.get("disabled"))
        buttons = {each["custom_id"]: each["label"] for each in parts if "label" in each}
        files = tuple(
            ShownFile(f["filename"], f["description"] or "", env.backend.cdn.get(f["url"]) or b"")
            for f in stored.attachments
        )
        pinged, source = tuple(stored.ping_user_ids), ResponseMessage(env, stored)
        return cls(stored.id, stored.content, buttons, pinged, files, source)

    @property
    def verbs(self) -> dict[str, str]:
        """Each button's id, such as `ft:7:join`, by its verb, which no language changes."""
        return {each.split(":")[2]: each for each in self.buttons if each.startswith("ft:")}
