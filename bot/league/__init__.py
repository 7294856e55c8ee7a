"""A league's season: its entrants, seating, results and standings. No input or output."""
