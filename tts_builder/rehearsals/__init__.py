"""Games from the reference, in the form that the mods store and load."""
