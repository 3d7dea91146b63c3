"""A game's TOML and tables, read into checked, frozen models."""
