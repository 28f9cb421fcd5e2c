"""New games: those typed in, and those played on this server."""
