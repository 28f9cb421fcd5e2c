"""The game itself: `rules` and `words`, then one package for each feature."""
