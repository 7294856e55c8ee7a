"""How a command gives up."""


class Problem(Exception):
    """Bad input or a bad set-up. The message is one line that names the cause."""
