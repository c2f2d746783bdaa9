"""Keeps a message true: posts it once, edits it, finds a lost copy, and tries again."""
