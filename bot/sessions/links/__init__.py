"""Who may open the tappable board, and who is looking at it."""
