"""Playing the computer players that ship in a mod against each other."""
