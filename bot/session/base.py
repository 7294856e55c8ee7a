"""What the parts of a session share."""

from pydantic import BaseModel, ConfigDict


class Refusal(Exception):
    """A request that changes nothing. Its text is the private answer that the person gets."""


class Stored(BaseModel):
    """Saved as JSON. A new field needs a default, and renaming or removing one a migration."""

    # Errors are logged, and a session's input holds its secret seed.
    model_config = ConfigDict(hide_input_in_errors=True, extra="forbid")


class Person(Stored):
    id: int
    name: str = ""
    username: str = ""

    @property
    def mention(self) -> str:
        return mention(self.id)


def mention(user_id: int) -> str:
    """How messages name a person, so that no name is ever read as formatting."""
    return f"<@{user_id}>" if user_id > 0 else "a former player"  # whose data has been deleted
