"""A mod's text: its markup, and setting it in lines."""
