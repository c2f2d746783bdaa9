"""Tournaments: Swiss, round robin and knockout."""
