"""Build, test and publish Tabletop Simulator mods."""
