"""Measures ttsbuild beside other tools. docs/speed.md has the method and the results."""
