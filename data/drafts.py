"""Writing a file so that it appears whole or not at all, and sweeping up after a writer that was killed."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from data.locking import holding, is_held
from data.private_files import create_private, give_same_owner

_FOLDER = ".tribalance-draft-"
_LEFT_BY_EARLIER_RELEASES = r"\..+\.(restoring\.[\d-]{22}|(daily|v\d+)\.[\d-]{15,22}\.bak\.\w{8}).*"


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """Give an empty, private file to fill. It takes the target's place, on the disk, if the block succeeds.

    The draft has a folder to itself, so whatever SQLite puts beside it goes when it does.
    """
    sweep(target.parent)
    folder = target.with_name(_FOLDER + token_hex(4))
    draft = folder / target.name
    with holding(Path(f"{folder}.lock")):
        folder.mkdir(0o700)
        try:
            give_same_owner(folder, target.parent)
            create_private(draft)
            yield draft
            _flush(draft)
            draft.replace(target)
            _flush(target.parent)
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def sweep(folder: Path) -> None:
    """Delete the drafts in this folder that no process is working on."""
    with suppress(OSError):
        for entry in sorted(folder.iterdir()):
            is_draft = entry.name.startswith(_FOLDER)
            if is_draft and is_held(entry.with_suffix(".lock")):
                continue
            if is_draft and entry.is_dir():
                shutil.rmtree(entry, ignore_errors=True)
            elif is_draft or re.fullmatch(_LEFT_BY_EARLIER_RELEASES, entry.name):
                with suppress(OSError):
                    entry.unlink()


def _flush(path: Path) -> None:
    if not path.is_dir():
        with path.open("rb+") as file:
            os.fsync(file.fileno())
    elif sys.platform != "win32":
        # Not every file system can flush a folder.
        with suppress(OSError):
            descriptor = os.open(path, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
