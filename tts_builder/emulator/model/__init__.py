"""What is on the table and how it behaves. Only `scripts` and `bridge`, one level up, know Lua."""
