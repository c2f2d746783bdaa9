"""How the computer plays Pipeline."""
