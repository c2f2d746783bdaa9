"""The copies that the bot makes of its own accord: one a day, and one at each upgrade or restore.

They are known by their names, and no other file is touched.
"""

import os
import re
import shlex
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from data.backup import back_up, read_only
from data.database import files_of, size_on_disk
from data.drafts import sweep
from data.errors import StorageError, Trouble, explained
from data.private_files import make_private

MEGABYTE = 2**20
SPARE_BYTES = 50 * MEGABYTE
"""What a copy must leave free, so that moves can still be stored."""
_STAMP = "%Y%m%d-%H%M%S"
_STAMP_PATTERN = "([0-9]{8}-[0-9]{6})"


class BackupFailed(Exception):
    """A daily backup cannot be made or found. The message gives the cause."""


class Backup(NamedTuple):
    made_at: float
    file: Path


@dataclass(frozen=True)
class DailyBackups:
    database: Path
    folder: Path
    keep: int

    def latest(self, now: float) -> Backup | None:
        """Find the newest daily backup. One dated in the future is ignored, or it would put off the next."""
        with self._explained():
            return max((backup for backup in self._daily() if backup.made_at <= now), default=None)

    def make(self, now: float) -> Path:
        """Write today's backup, and only then delete those beyond `keep`, and any older copy set aside."""
        stamp = datetime.fromtimestamp(now, UTC).strftime(_STAMP)
        file = self.folder / f"{self.database.name}.daily.{stamp}.bak"
        with self._explained():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            sweep(self.folder)
            self.check_room()
            back_up(self.database, file)
            others = [backup for backup in self._daily() if backup.file != file]
            others.sort(key=lambda backup: (backup.made_at <= now, backup.made_at), reverse=True)
            for old in others[self.keep - 1 :]:
                if old.made_at <= now:
                    self._delete_set_aside_before(old.made_at)
                old.file.unlink()
        return file

    def tidy(self) -> None:
        """Delete what killed processes have left, and make every copy readable by its owner only."""
        for folder in (self.database.parent, self.folder):
            sweep(folder)
        with suppress(OSError):
            # A restore that was killed at its last step leaves a second name for the database itself.
            for copy in self._set_aside():
                if copy.file.samefile(self.database):
                    copy.file.unlink()
        make_private(part for copy in self._every_copy() for part in files_of(copy.file))

    def check_database_not_lost(self) -> None:
        """Raise `StorageError` if the database is missing or unused while a real backup exists.

        Starting afresh would in time replace the real backups with empty ones.
        """
        with explained(self.database):
            # SQLite would discard the log beside an empty file.
            is_missing = not (self.database.exists() and self.database.stat().st_size)
        if not is_missing and _has_been_used(self.database) is not False:
            return
        copies = [copy.file for copy in sorted(self._every_copy(), reverse=True)]
        if best := next(filter(_has_been_used, copies), copies[0] if copies and is_missing else None):
            advice = (
                f"Check DATABASE_PATH, or run: tribalance-bot restore {shlex.quote(str(best))} "
                "(To start with no games, move the backups away.)"
            )
            raise StorageError(Trouble.LOST, self.database, advice)

    def check_room(self) -> None:
        """Raise `BackupFailed` unless the folder is writable and has room for the next backup."""
        with self._explained():
            folder = next(each for each in (self.folder, *self.folder.parents) if each.exists())
            tempfile.TemporaryFile(dir=folder).close()
            free, needed = shutil.disk_usage(folder).free, size_on_disk(self.database) + SPARE_BYTES
        if free < needed:
            raise BackupFailed(
                f"Only {free // MEGABYTE:,} MB is free in {self.folder}, and a backup needs "
                f"{needed // MEGABYTE:,} MB. Make room, or change BACKUP_DIR."
            )

    def _delete_set_aside_before(self, moment: float) -> None:
        # Not by age: after a long stop or a wrong clock, the only way back would go at once.
        for copy in self._set_aside():
            if copy.made_at < moment:
                for part in reversed(files_of(copy.file)):
                    part.unlink(missing_ok=True)

    def _daily(self) -> Iterator[Backup]:
        return self._named(self.folder, rf"daily\.{_STAMP_PATTERN}")

    def _set_aside(self) -> Iterator[Backup]:
        return self._named(self.database.parent, rf"(?:v[0-9]+|replaced)\.{_STAMP_PATTERN}-[0-9]{{6}}")

    def _every_copy(self) -> Iterator[Backup]:
        """List the backups and the copies set aside. An unreadable folder is left for `make` to report."""
        for copies in (self._daily(), self._set_aside()):
            with suppress(OSError):
                yield from copies

    def _named(self, folder: Path, middle: str) -> Iterator[Backup]:
        pattern = rf"{re.escape(self.database.name)}\.{middle}\.bak"
        with suppress(FileNotFoundError):
            for entry in list(os.scandir(folder)):
                if (name := re.fullmatch(pattern, entry.name)) and entry.is_file(follow_symlinks=False):
                    with suppress(ValueError):
                        made_at = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                        yield Backup(made_at.timestamp(), Path(entry))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or "the file exists"
            raise BackupFailed(f"{self.folder} cannot be used: {cause}. Check BACKUP_DIR.") from error
        except StorageError as error:
            raise BackupFailed(str(error)) from error


def _has_been_used(file: Path) -> bool | None:
    """Whether anything was ever stored in this database. None if it cannot be read."""
    try:
        with closing(read_only(file)) as db:
            return bool(
                db.execute("SELECT 1 FROM sqlite_master").fetchone()
                and db.execute(
                    "SELECT 1 FROM sqlite_sequence WHERE seq UNION ALL SELECT 1 FROM guilds"
                ).fetchone()
            )
    except sqlite3.Error:
        return None
