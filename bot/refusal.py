"""How any layer says no."""


class Refusal(Exception):
    """A request that changes nothing. The person is privately shown the message with this key."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
