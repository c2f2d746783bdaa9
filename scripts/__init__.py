"""Seeded scripts that remake what is fitted in the computer players."""

import bot.computer.tribalance  # noqa: F401  # It limits NumPy to one thread, so it must come first.
