"""Training the `hard` computer by self-play."""
