"""What one seat can see, as plain frozen data: `dataclasses.asdict` makes any of it ready for JSON."""
