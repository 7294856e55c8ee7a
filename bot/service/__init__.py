"""Running commands in transactions, and whatever follows in its own time: timers and computers."""
