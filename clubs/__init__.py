"""Clubs and their ladders: the rating `systems`, `files`, then one package for each feature."""
