"""Keeps a message up to date: posts it once, edits it, finds a lost copy, and tries again."""
