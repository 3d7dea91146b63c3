"""Game records: reading them as people save them, and replaying them on an engine."""
