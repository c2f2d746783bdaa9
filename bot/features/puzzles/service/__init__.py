"""Serves each day's puzzles, and stores people's tries."""
