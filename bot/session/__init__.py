"""One channel's game: seats, rights, pace and deadlines.

Nothing here does input or output. Each function changes a `Session` that the host has loaded
inside a transaction, or raises `Refusal`, and then nothing is saved.
"""
