"""The Discord bot and its command line. `bot.app.create_bot` is the public interface."""
