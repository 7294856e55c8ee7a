"""What the engine raises. Each message is one line that names the cause."""


class EngineError(ValueError):
    """Anything that the engine refuses."""


class BadInput(EngineError):
    """Text that cannot be read, or a set-up or position that cannot exist."""


class IllegalAction(EngineError):
    """An action that the rules do not allow now."""
