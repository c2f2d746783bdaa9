"""The daily puzzle's pages."""
