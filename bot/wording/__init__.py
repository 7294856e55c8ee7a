"""The game's words, so that the log, buttons, alt text and help all say a thing the same way."""
