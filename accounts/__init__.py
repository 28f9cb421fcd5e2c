"""Players: registered or guests, and how each is recognised."""
