"""The daily puzzles: finding them from the date, and proving them."""
