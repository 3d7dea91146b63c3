"""One module for each `ttsbuild` command: parse, call one function, print."""
