"""A person's settings, absence and rating, which hold across games. No input or output."""
