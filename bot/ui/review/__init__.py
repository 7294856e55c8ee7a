"""A finished game's review, and its mistakes as puzzles."""
