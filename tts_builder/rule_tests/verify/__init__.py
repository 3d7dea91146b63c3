"""Playing the same games on the Python reference and on another engine, and comparing every step."""
