"""The save's JSON: its settings, its objects and where they start."""
