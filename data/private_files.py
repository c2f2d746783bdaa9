"""Keeping the bot's files from the machine's other users, whatever the umask."""

import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create_private(file: Path) -> None:
    """Create the file, empty and for its owner only, unless it exists."""
    # One that exists is never opened: closing it would drop the locks that SQLite has on it in this process.
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)


def make_private(files: Iterable[Path]) -> None:
    """Take away other users' access to those of the files that exist and are ours to change."""
    for file in files:
        with suppress(OSError):
            if (mode := file.stat().st_mode) & OTHERS:
                file.chmod(mode & ~OTHERS)


def give_same_owner(file: Path, model: Path) -> None:
    """Hand what root has made to the model's owner, since it would be closed to the bot."""
    if sys.platform != "win32" and os.geteuid() == 0:
        # A network disk may refuse even root.
        with suppress(PermissionError):
            os.chown(file, model.stat().st_uid, model.stat().st_gid, follow_symlinks=False)
