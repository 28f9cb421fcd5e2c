"""Matches as spectators see them: the best ones going on, a socket for visitors, and replays."""
