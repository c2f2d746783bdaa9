"""A tournament in words, controls and pictures."""
