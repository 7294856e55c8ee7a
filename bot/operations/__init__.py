"""Keeping a bot running: what `fasttrack run` adds to the client, and the operator's checks."""
