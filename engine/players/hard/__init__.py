"""The `hard` computer: it plays the move that leaves its side the best odds of winning."""
