"""What players are told about this copy of the bot."""

from dataclasses import dataclass

DEFAULT_BACKUPS = 7


@dataclass(frozen=True)
class Hosting:
    contact: str | None = None
    """How to reach the host, in the host's own words."""
    backups_kept: int = DEFAULT_BACKUPS
