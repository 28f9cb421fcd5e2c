"""What players are told: live, in an inbox and by e-mail."""
