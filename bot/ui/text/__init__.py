"""Views and stories in words, for any screen to use."""
