"""What moderators have imposed on a player, and enforcing it."""
