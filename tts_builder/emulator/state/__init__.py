"""What the table holds. Nothing here raises an event or runs a script."""
