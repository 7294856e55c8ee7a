"""Help, the tutorial, the rules pages, and choosing and changing house rules."""
