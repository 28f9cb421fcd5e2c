"""Invented players and games, for looking at and for measuring. Every game is played through the real rules."""
