"""A game: its board, the turn, the hand, More, History and typed moves."""
