"""A player's unfinished matches, in the order in which they need attention."""
