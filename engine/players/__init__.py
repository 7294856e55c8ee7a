"""The computer players, their advice, and how long their games last."""
