"""Following, blocking and finding players."""
