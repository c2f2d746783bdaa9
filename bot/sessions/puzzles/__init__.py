"""The daily puzzles: serving them, people's tries, and the daily post."""
