"""A finished game's review, and puzzles: its mistakes, and each day's five."""
