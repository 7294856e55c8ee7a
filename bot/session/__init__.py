"""One table's life: its state, the commands that change it, and what each reader may see.

Nothing here does input or output. `decide.decide` is the way in, and `table_view.view_for` the
way out.
"""
