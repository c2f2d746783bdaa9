"""Everything that falls due without anyone asking."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from data.connection import Connection
from data.places import Place, Shards

_UNLESS_SET_AGAIN = "kind = :kind AND subject = :subject AND set_at = :set_at"


class Timer(NamedTuple):
    kind: str
    subject: int
    guild_id: int | None
    channel_id: int | None
    set_at: float
    due_at: float

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id or 0)


async def put(db: Connection, timers: Iterable[Timer]) -> None:
    await db.run_many("REPLACE INTO timers VALUES (?, ?, ?, ?, ?, ?)", timers)


async def postpone(db: Connection, timer: Timer, due_at: float) -> None:
    await db.run(
        f"UPDATE timers SET due_at = :new WHERE {_UNLESS_SET_AGAIN}", timer._asdict() | {"new": due_at}
    )


async def finish(db: Connection, timer: Timer) -> None:
    await db.run(f"DELETE FROM timers WHERE {_UNLESS_SET_AGAIN}", timer._asdict())


async def hurry(db: Connection, kind: str, shards: Shards, guild_id: int | None, now: float) -> None:
    await db.run(
        "UPDATE timers SET due_at = ? WHERE kind = ? AND coalesce(guild_id = ?, TRUE)"
        f" AND {shards.condition}",
        [now, kind, guild_id],
    )


async def clear(db: Connection, kind: str, subject: int) -> None:
    await db.run("DELETE FROM timers WHERE kind = ? AND subject = ?", [kind, subject])


async def soonest(db: Connection, shards: Shards, limits: Mapping[str, int]) -> list[Timer]:
    """Read the earliest timers of each kind, as many as its limit."""
    of_one_kind = f"SELECT * FROM timers WHERE kind = ? AND {shards.condition} ORDER BY due_at LIMIT ?"
    rows = await db.run(
        " UNION ALL ".join([f"SELECT * FROM ({of_one_kind})"] * len(limits)),
        [parameter for limit in limits.items() for parameter in limit],
    )
    return [Timer(*row) for row in rows]


async def in_channel(db: Connection, kind: str, channel_id: int) -> list[Timer]:
    rows = await db.run("SELECT * FROM timers WHERE kind = ? AND channel_id = ?", [kind, channel_id])
    return [Timer(*row) for row in rows]


async def recall_from_the_future(db: Connection, shards: Shards, now: float) -> None:
    """Make due at once the timers that were set later than now, as after a step back of the wall clock."""
    await db.run(
        f"UPDATE timers SET set_at = ?1, due_at = ?1 WHERE set_at > ?1 AND {shards.condition}", [now]
    )
