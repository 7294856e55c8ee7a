"""Seeded scripts that drive the real bot, and what its players saw, kept as text.

A change in what players see fails these tests. If it is meant, write the files again and read
their diff:

    pytest tests/transcripts --snapshot-update
    git diff tests/transcripts

In a transcript, `>` begins something done and `|` a line of a message. `#3` is a channel's third
public message. A button is `[label] style id`, with no style for a grey one. Times are counted
from the start of the script.
"""
