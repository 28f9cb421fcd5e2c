"""`/me`, which gathers what several apps know of the caller, and the page where they change it."""
