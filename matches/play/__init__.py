"""Matches being played: commands, commits, settlement and sockets."""
