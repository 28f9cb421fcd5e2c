"""A database backend, named by `ENGINE`."""
