"""The first `hard`, which scores each colour alone. It is kept unchanged, to measure others by."""
