std = "lua52"
max_line_length = 120
self = false
exclude_files = { ".venv", "build", "dist" }
