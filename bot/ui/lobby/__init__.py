"""Before a game: opening a lobby, its message, its options and its seats."""
