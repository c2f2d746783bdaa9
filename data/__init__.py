"""The SQLite store. The only place with SQL; it knows nothing of the rules or of Discord."""
