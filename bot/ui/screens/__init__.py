"""Each module here is one screen. Its buttons' handlers are found when the bot starts."""
