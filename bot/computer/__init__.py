"""Computer players. They know only the rules."""
