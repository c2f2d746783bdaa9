"""Lobbies and games: storing them, playing them, and their clocks."""
