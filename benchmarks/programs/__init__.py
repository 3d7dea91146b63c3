"""Scripts that are timed or that time themselves, each in a process of its own. Some run among the rivals."""
