"""Where a player is signed in, and signing out from afar."""
