"""Tribalance's words, controls and scenes."""
