"""The notices that matches give rise to."""
