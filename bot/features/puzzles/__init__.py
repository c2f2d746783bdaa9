"""The daily puzzles: finding them, people's tries, and the daily post."""

COMMANDS = {"puzzle": "Find the daily puzzle of any date, or draw it."}
