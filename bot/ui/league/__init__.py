"""A league: its sign-up, standings and news, and its organiser's pages."""
