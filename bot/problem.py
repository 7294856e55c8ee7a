"""How the bot tells whoever runs it of something to put right."""


class Problem(Exception):
    """Bad input or a bad set-up. The message is one line that names the cause."""
