"""A save as a tree of editable files, and back again. docs/unpack.md describes the tree."""
