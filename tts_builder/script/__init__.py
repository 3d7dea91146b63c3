"""Reading and writing Lua source: MoonSharp's dialect, literals, bundles and source maps."""
