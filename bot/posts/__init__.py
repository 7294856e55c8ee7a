"""Saved games, turned into messages. Nothing here sends one."""
