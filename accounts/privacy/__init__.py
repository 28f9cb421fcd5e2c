"""Downloading a player's data and deleting their account."""
