"""Every migration and old format, so that whatever a release stored still opens."""
