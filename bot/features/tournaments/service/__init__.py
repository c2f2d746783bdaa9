"""Stores tournaments, and keeps them going."""
