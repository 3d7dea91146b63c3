"""Testing a game's rules: `replay`, `verify` and `match`, and playing a built mod by clicks."""
