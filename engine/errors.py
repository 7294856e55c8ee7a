"""What the engine raises. Each message is one line that names the cause."""

_QUOTED_LENGTH = 40


class EngineError(ValueError):
    """Anything that the engine refuses."""


class BadInput(EngineError):
    """Text that cannot be read, or a set-up or position that cannot exist."""


class IllegalAction(EngineError):
    """An action that the rules do not allow now."""


def quoted(text: str) -> str:
    """Somebody's text, made fit for a one-line message."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")
