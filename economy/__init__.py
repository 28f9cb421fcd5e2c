"""Coins, experience and the streak. Knows nothing of words or games."""
