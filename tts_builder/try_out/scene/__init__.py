"""From the headless table to the scene that one person sees."""
