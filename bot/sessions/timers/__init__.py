"""Timers stored in the database, the loop that runs them, and giving back time lost to downtime."""
