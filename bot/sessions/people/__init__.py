"""People and servers: their settings, their data, and deleting it."""
