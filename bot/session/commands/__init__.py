"""Commands are values. A button, a slash command, a timer and a computer all make one.

Each has its checks and its own change beside its fields. What follows from that change is left to
`consequences`, and who hears of it to `notices`.
"""
