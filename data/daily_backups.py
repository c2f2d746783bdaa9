"""The folder of daily backups. They are known by their names, and no other file there is touched."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from data.backup import back_up
from data.database import size_on_disk
from data.errors import StorageError

MEGABYTE = 2**20
SPARE_BYTES = 50 * MEGABYTE
"""What a copy must leave free, so that moves can still be stored."""
_STAMP = "%Y%m%d-%H%M%S"


class BackupFailed(Exception):
    """The message gives the cause."""


class Backup(NamedTuple):
    made_at: float
    file: Path


@dataclass(frozen=True)
class DailyBackups:
    database: Path
    folder: Path
    keep: int

    def latest(self, now: float) -> Backup | None:
        """One from the future, made while the clock was wrong, must not put off the next."""
        with self._explained():
            return max((backup for backup in self._all() if backup.made_at <= now), default=None)

    def make(self, now: float) -> Path:
        """Old ones go only once the new one has been checked."""
        stamp = datetime.fromtimestamp(now, UTC).strftime(_STAMP)
        file = self.folder / f"{self.database.name}.daily.{stamp}.bak"
        with self._explained():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for _name, cut_short in self._named(rf"\.{self._pattern}\.\w{{8}}(-journal|-wal|-shm)?"):
                cut_short.unlink()
            self.check_room()
            back_up(self.database, file)
            others = [backup for backup in self._all() if backup.file != file]
            others.sort(key=lambda backup: (backup.made_at <= now, backup.made_at), reverse=True)
            for old in others[self.keep - 1 :]:
                old.file.unlink()
        return file

    def check_room(self) -> None:
        """Raises `BackupFailed` unless the next one can be written. It leaves nothing behind."""
        with self._explained():
            folder = next(each for each in (self.folder, *self.folder.parents) if each.exists())
            tempfile.TemporaryFile(dir=folder).close()
            free, needed = shutil.disk_usage(folder).free, size_on_disk(self.database) + SPARE_BYTES
        if free < needed:
            raise BackupFailed(
                f"Only {free // MEGABYTE:,} MB is free in {self.folder}, and a backup needs "
                f"{needed // MEGABYTE:,} MB. Make room, or change BACKUP_DIR."
            )

    @property
    def _pattern(self) -> str:
        return rf"{re.escape(self.database.name)}\.daily\.([0-9]{{8}}-[0-9]{{6}})\.bak"

    def _all(self) -> Iterator[Backup]:
        for name, file in self._named(self._pattern):
            with suppress(ValueError):
                yield Backup(datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC).timestamp(), file)

    def _named(self, pattern: str) -> Iterator[tuple[re.Match[str], Path]]:
        with suppress(FileNotFoundError):
            for entry in list(os.scandir(self.folder)):
                if (name := re.fullmatch(pattern, entry.name)) and entry.is_file(follow_symlinks=False):
                    yield name, Path(entry)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or "the file exists"
            raise BackupFailed(f"{self.folder} cannot be used: {cause}. Check BACKUP_DIR.") from error
        except StorageError as error:
            raise BackupFailed(str(error)) from error
