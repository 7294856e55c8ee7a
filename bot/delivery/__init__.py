"""From the outbox to Discord, with one policy for trying again."""
