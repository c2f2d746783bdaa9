"""A Discord bot that hosts Tribalance and Pipeline."""
