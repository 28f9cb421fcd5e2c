"""Playing alone: the Daily and Practice."""
