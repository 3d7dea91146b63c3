"""A user's project: finding its games, and loading each one's definition and Python code."""
