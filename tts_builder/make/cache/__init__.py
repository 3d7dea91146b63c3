"""Finished work that a later build may use again. A stale entry never changes the output."""
