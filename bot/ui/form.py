"""A form (Discord's modal) as plain data, and what comes back in it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from bot.refusal import Refusal
from bot.ui.page import ButtonId

Value = TypeVar("Value")


class Option(NamedTuple):
    value: object  # it travels as `str` writes it
    label: str
    note: str = ""


class OneOf(NamedTuple):
    """Up to 10 radio buttons, or if folded a drop-down list of up to 25."""

    name: str
    label: str
    options: Sequence[Option]
    chosen: object = None
    note: str = ""
    folded: bool = False
    required: bool = True


class AnyOf(NamedTuple):
    """1 to 10 checkboxes."""

    name: str
    label: str
    options: Sequence[Option]
    chosen: Collection[object] = ()
    note: str = ""


class TextBox(NamedTuple):
    name: str
    label: str
    longest: int
    text: str = ""
    note: str = ""
    required: bool = True


Field: TypeAlias = OneOf | AnyOf | TextBox


class Form(NamedTuple):
    """Up to 5 fields. A title or a field's label has up to 45 characters, and other words 100."""

    title: str
    id: ButtonId
    fields: Sequence[Field]


@dataclass(frozen=True)
class Filled:
    """A form's answers, by the fields' names. They come from outside, so each is checked."""

    answers: Mapping[str, Sequence[str]]

    def __contains__(self, name: str) -> bool:
        return name in self.answers

    def text(self, name: str) -> str:
        return "".join(self.answers.get(name, ())).strip()

    def one(self, name: str, among: Iterable[Value]) -> Value:
        found = self.many(name, among)
        if len(found) != 1:
            raise Refusal("no-such-option")
        return found[0]

    def many(self, name: str, among: Iterable[Value]) -> list[Value]:
        given = set(self.answers.get(name, ()))
        found = [each for each in among if str(each) in given]
        if len(found) != len(given):
            raise Refusal("no-such-option")
        return found
