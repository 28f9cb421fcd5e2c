"""Everything that changes a ladder's ratings waits in one queue, which is also its record of who changed what."""
