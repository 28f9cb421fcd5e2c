"""The game as pure functions over immutable values: no Django, no I/O, and the time is handed in."""
