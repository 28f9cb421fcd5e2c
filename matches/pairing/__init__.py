"""The queue for the ranked pools."""
