"""Makes the bots take their turns. What they play is the solver's choice."""
