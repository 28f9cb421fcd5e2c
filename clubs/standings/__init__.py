"""Reading a ladder: standings, games, charts, the cross-table and exports."""
