"""Bringing a file of games into a ladder, with a preview first."""
