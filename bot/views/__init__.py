"""A game as a message: words, controls and the scene to draw."""
