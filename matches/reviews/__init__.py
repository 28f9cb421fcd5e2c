"""Serves the solver's reviews of finished matches and Solo games."""
