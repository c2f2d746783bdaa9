"""Tournaments: their rules, which are pure, and the service that keeps them going."""
