"""A new project, from templates/new_game/."""
