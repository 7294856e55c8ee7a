"""From the outbox to Discord, and what each of its errors means."""
