"""A finished game's luck and mistakes, and puzzles."""
