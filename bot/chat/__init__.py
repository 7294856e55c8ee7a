"""The edge where Discord is: commands and buttons coming in, and posts going out."""
