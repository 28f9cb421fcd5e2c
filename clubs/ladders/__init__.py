"""Ladders, their players and games, and how ratings are stored."""
