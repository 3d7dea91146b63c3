"""Paths that earlier releases documented."""
