"""What a restore must not undo, read from a database file of any release."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from data.backup import read_only
from data.guilds import digest_of
from data.migrate import APPLICATION_ID
from data.moderation import ActKind


class Member(NamedTuple):
    guild_id: int
    user_id: int


class ClosedSeason(NamedTuple):
    guild_id: int
    number: int
    closed_at: float
    manager: int | None
    channel_id: int | None


@dataclass(frozen=True)
class Ledger:
    lineage: int
    branch: int | None
    """None in the file of an earlier release."""
    highest_numbers: dict[str, int]
    """For each table whose ids are never reused."""
    user_ids: dict[int, int]
    """By person id."""
    guild_ids: list[int]
    erased_people: set[int]
    erased_guilds: set[tuple[bytes, float]]
    bars: dict[Member, float]
    """With when each was set."""
    barred_by: dict[Member, int]
    last_unbar: dict[int, float]
    """When each server last lifted a bar."""
    unbarred_at: dict[Member, float]
    """Without those who have been deleted."""
    voids: dict[int, tuple[int, int | None]]
    """The server and the manager, by game."""
    closed_seasons: list[ClosedSeason]

    def follows(self, backup: "Ledger") -> bool:
        """Whether this file comes from the backup's database, and knows every number that it gave out."""
        return (
            self.lineage == backup.lineage
            and all(self.highest_numbers.get(name, 0) >= n for name, n in backup.highest_numbers.items())
            and all(backup.user_ids.get(person, user) == user for person, user in self.user_ids.items())
        )

    def people_erased_since(self, backup: "Ledger") -> set[int]:
        """Return the user ids of those who were deleted after the backup was made."""
        gone = {person: user for person, user in backup.user_ids.items() if person not in self.user_ids}
        erased = {user for person, user in gone.items() if person in self.erased_people}
        if self.branch is not None and self.branch == backup.branch:
            # Someone who had been dropped as unneeded may have asked too, and that leaves no note.
            erased |= set(gone.values()) - set(self.user_ids.values())
        return erased

    def guilds_erased_since(self, backup: "Ledger") -> dict[int, float]:
        """Map each server that was deleted after the backup to when the bot was removed from it."""
        erased = dict(sorted(self.erased_guilds - backup.erased_guilds))
        return {each: erased[digest_of(each)] for each in backup.guild_ids if digest_of(each) in erased}

    def bars_set_since(self, backup: "Ledger") -> list[Member]:
        return [member for member in self.bars if member not in backup.bars]

    def bars_lifted_since(self, backup: "Ledger") -> list[Member]:
        # Its absence is not enough: the backup may be the newer file.
        return [
            member
            for member, barred_at in backup.bars.items()
            if member not in self.bars and self.last_unbar.get(member.guild_id, 0) >= barred_at
        ]


class _Act(NamedTuple):
    kind: str
    guild_id: int
    at: float
    number: int
    channel_id: int | None
    manager: int
    player: int


def read_ledger(path: Path) -> Ledger | None:
    """Read a file's ledger. Returns None if the file is missing, is not ours, or is too damaged."""
    try:
        # SQLite would discard the log beside an empty file.
        if not path.stat().st_size:
            return None
        with closing(read_only(path)) as db:
            return _read(db) if db.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,) else None
    except (OSError, sqlite3.Error):
        return None


def _read(db: sqlite3.Connection) -> Ledger:
    tables = dict(db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))

    def rows(table: str, columns: str, rest: str = "") -> list[Any]:
        """Run a query. It gives no rows if the file is from a release without that table."""
        return db.execute(f"SELECT {columns} FROM {table} {rest}").fetchall() if table in tables else []

    def party(role: str) -> str:
        person = f"SELECT person_id FROM act_people WHERE act_id = acts.id AND role = '{role}'"
        return f"(SELECT user_id FROM people WHERE id = ({person}))"

    channel = "channel_id" if "channel_id" in tables.get("acts", "") else "NULL"
    columns = f"kind, guild_id, at, number, {channel}, {party('manager')}, {party('player')}"
    acts = [_Act(*row) for row in rows("acts", columns, "ORDER BY id")]
    bars, unbars, voids, closings = (
        [act for act in acts if act.kind == kind]
        for kind in (ActKind.BAR, ActKind.UNBAR, ActKind.VOID, ActKind.SEASON)
    )
    erased = (
        rows("erased_people", "id")
        if "erased_people" in tables
        else rows(
            "seats", "DISTINCT person_id", "WHERE person_id AND person_id NOT IN (SELECT id FROM people)"
        )
    )
    numbered = {name: 0 for name, sql in tables.items() if "AUTOINCREMENT" in sql}
    lineage, branch = next(iter(rows("lineage", "id, branch")), (0, None))
    return Ledger(
        lineage=lineage,
        branch=branch,
        highest_numbers=numbered | dict(rows("sqlite_sequence", "name, seq")),
        user_ids=dict(rows("people", "id, user_id")),
        guild_ids=[guild_id for (guild_id,) in rows("guilds", "id")],
        erased_people={person_id for (person_id,) in erased},
        erased_guilds=set(rows("erased_guilds", "digest, removed_at")),
        bars={Member(guild, user): at for guild, user, at in rows("bars", "guild_id, user_id, barred_at")},
        barred_by={Member(act.guild_id, act.player): act.manager for act in bars},
        last_unbar={act.guild_id: act.at for act in unbars},
        unbarred_at={Member(act.guild_id, act.player): act.at for act in unbars},
        voids={act.number: (act.guild_id, act.manager) for act in voids},
        closed_seasons=[
            ClosedSeason(act.guild_id, act.number, act.at, act.manager, act.channel_id) for act in closings
        ],
    )
