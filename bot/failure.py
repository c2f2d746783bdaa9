"""How a command gives up: a short message that says what to do, and an exit status."""

FAILED = 1
MISCONFIGURED = 2
"""Trying again cannot help, so a supervisor should not restart the bot. argparse uses 2 in the same way."""
INTERRUPTED = 130


class Failure(Exception):
    def __init__(self, message: str, status: int = FAILED) -> None:
        super().__init__(message)
        self.status = status
