"""A tournament's rules, which are pure."""
