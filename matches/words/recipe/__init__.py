"""How the lists are made from their public sources. Playing imports none of this."""
