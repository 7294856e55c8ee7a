"""All that uses discord.py: slash commands, presses, forms, and the calls that post a page."""
