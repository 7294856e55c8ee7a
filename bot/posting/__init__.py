"""What each channel should hold, and so what is owed to it. No input or output.

It is worked out in the transaction that saves a game or a league. `delivery` then carries it out.
"""
