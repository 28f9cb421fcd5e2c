"""Elo ratings in the ranked pools, their ledger and the leaderboards."""
