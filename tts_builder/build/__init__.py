"""A path that earlier releases documented."""
