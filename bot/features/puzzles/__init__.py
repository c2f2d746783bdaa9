"""Puzzles: finding them, people's tries at the daily ones, the daily post, and practice."""

COMMANDS = {"puzzle": "Find the daily puzzle of any date, or draw it."}
