"""A person's settings, games and figures, and a server's settings."""
