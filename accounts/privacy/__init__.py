"""Downloading a player's data, deleting their account, and removing guests who never came back."""
