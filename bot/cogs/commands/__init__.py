"""The slash commands. Each reads its options and calls an action."""
