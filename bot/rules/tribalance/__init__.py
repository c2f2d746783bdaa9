"""Tribalance: numbered pieces on a board that tips. See docs/tribalance.md."""
