"""Tournaments, with their entrants and pairings."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from data import guilds, people
from data.connection import Connection
from data.places import Place


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"


class Departure(StrEnum):
    """Why an entrant is no longer paired."""

    WITHDREW = "withdrew"
    ABSENT = "absent"
    REMOVED = "removed"
    BARRED = "barred"
    FORGOTTEN = "forgotten"


class PairingResult(StrEnum):
    FIRST_WINS = "first wins"
    SECOND_WINS = "second wins"
    DRAW = "draw"
    BOTH_LOSE = "both lose"
    ANNULLED = "annulled"
    """It counts for nothing, and a later pairing takes its place."""


class Cause(StrEnum):
    """Where a result came from."""

    PLAY = "play"
    BYE = "bye"
    FORFEIT = "forfeit"
    REMOVAL = "removal"
    RULING = "ruling"
    STOPPED = "stopped"
    VOIDED = "voided"


class CalledOff(StrEnum):
    CANCELLED = "cancelled"
    TOO_FEW = "too few"
    EXPIRED = "expired"
    CHANNEL_GONE = "channel gone"


class Entrant(NamedTuple):
    person_id: int
    user_id: int | None
    """None for someone who has been forgotten."""
    departure: Departure | None = None


class Pairing(NamedTuple):
    """One game, or with no `second` a bye. The players are person ids, in seat order."""

    round: int
    board: int
    first: int
    second: int | None
    channel_id: int | None = None
    game_id: int | None = None
    result: PairingResult | None = None
    cause: Cause | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        winners = {PairingResult.FIRST_WINS: self.first, PairingResult.SECOND_WINS: self.second}
        return winners.get(self.result) if self.result else None


class Shown(NamedTuple):
    """What was last posted about a tournament in its channel."""

    message_id: int | None = None
    revision: int = 0
    stage: int = 0


@dataclass(frozen=True, kw_only=True)
class StoredTournament:
    id: int = 0
    guild_id: int
    channel_id: int
    organiser: int | None
    """A user id, or None once they have been forgotten."""
    name: str | None = None
    game: str
    options: Mapping[str, object]
    clock: int
    system: System
    rounds: int | None = None
    """How many were asked for, and once it has begun, how many are to be played."""
    is_scheduled: bool = False
    """It begins by itself at `due_at`, where another would expire."""
    due_at: float | None = None
    """When the entries close, or the break ends."""
    began_at: float | None = None
    ended_at: float | None = None
    called_off: CalledOff | None = None
    has_moves: bool = False
    """Someone has finished a turn in one of its games."""
    revision: int = 0
    entrants: tuple[Entrant, ...] = ()
    """In the order of entry, and once it has begun, of seeding."""
    pairings: tuple[Pairing, ...] = ()
    """Oldest first. One is never removed, so its index names it."""
    shown: Shown = Shown()  # noqa: RUF009 (immutable)

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id)


_FIXED = ("guild_id", "channel_id", "name", "game", "clock", "is_scheduled")
_CHANGING = ("rounds", "due_at", "began_at", "ended_at", "has_moves", "revision")

# One statement, so that the parts belong to one moment.
_LOAD = f"""
    SELECT tournaments.*, (SELECT user_id FROM people WHERE id = tournaments.person_id) AS organiser,
        (SELECT json_group_array(json_array(seed, person_id, user_id, departure))
         FROM tournament_entrants LEFT JOIN people ON people.id = person_id
         WHERE tournament_id = :id) AS entrants,
        (SELECT json_group_array(json_array(number, {", ".join(Pairing._fields)}))
         FROM tournament_pairings WHERE tournament_id = :id) AS pairings
    FROM tournaments WHERE id = :id
"""


async def load(db: Connection, tournament_id: int | None) -> StoredTournament | None:
    for row in await db.run(_LOAD, {"id": tournament_id}):
        return StoredTournament(
            **{column: row[column] for column in ("id", "organiser", *_FIXED, *_CHANGING)},
            options=json.loads(row["options"]),
            system=System(row["system"]),
            called_off=row["called_off"] and CalledOff(row["called_off"]),
            entrants=tuple(
                Entrant(person_id, user_id, departure and Departure(departure))
                for _seed, person_id, user_id, departure in sorted(json.loads(row["entrants"]))
            ),
            pairings=tuple(
                Pairing._make((*fields, result and PairingResult(result), cause and Cause(cause)))
                for _number, *fields, result, cause in sorted(json.loads(row["pairings"]))
            ),
            shown=Shown(row["message_id"], row["shown_revision"], row["shown_stage"]),
        )
    return None


async def create(db: Connection, new: StoredTournament, organiser: int) -> int:
    """Insert a tournament and return its id. Raises `Conflict` if the channel has an open one."""
    await guilds.ensure(db, new.guild_id)
    row = {column: getattr(new, column) for column in (*_FIXED, *_CHANGING, "system")} | {
        "options": json.dumps(new.options),
        "person_id": await people.ensure(db, organiser),
    }
    tournament_id: int = await db.value(
        f"INSERT INTO tournaments ({', '.join(row)}) VALUES (:{', :'.join(row)}) RETURNING id", row
    )
    return tournament_id


async def update(db: Connection, before: StoredTournament, after: StoredTournament) -> None:
    """Store what has changed since `before`, which must have been read in this transaction."""
    columns = (*_CHANGING, "called_off")
    await db.run(
        f"UPDATE tournaments SET {' = ?, '.join(columns)} = ? WHERE id = ?",
        [*(getattr(after, column) for column in columns), after.id],
    )
    if after.ended_at:
        await db.run("DELETE FROM tournament_removals WHERE tournament_id = ?", [after.id])
    if after.entrants != before.entrants:
        await db.run("DELETE FROM tournament_entrants WHERE tournament_id = ?", [after.id])
        await db.run_many(
            "INSERT INTO tournament_entrants VALUES (?, ?, ?, ?)",
            [(after.id, seed, each.person_id, each.departure) for seed, each in enumerate(after.entrants, 1)],
        )
        await people.drop_unneeded(db, [each.person_id for each in before.entrants])
    if changed := set(enumerate(after.pairings)) - set(enumerate(before.pairings)):
        await db.run_many(
            f"REPLACE INTO tournament_pairings VALUES (?, ?{', ?' * len(Pairing._fields)})",
            [(after.id, number, *pairing) for number, pairing in changed],
        )


async def note_shown(db: Connection, tournament_id: int, shown: Shown) -> None:
    await db.run(
        "UPDATE tournaments SET message_id = ?, shown_revision = ?, shown_stage = ? WHERE id = ?",
        [*shown, tournament_id],
    )


async def at(db: Connection, place: Place) -> int | None:
    """Find the channel's latest tournament, or the one with a game in this thread. An open one wins."""
    tournament_id: int | None = await db.value(
        """SELECT id FROM tournaments WHERE guild_id = ?1 AND (channel_id = ?2
               OR id IN (SELECT tournament_id FROM tournament_pairings WHERE channel_id = ?2))
           ORDER BY ended_at IS NULL DESC, id DESC LIMIT 1""",
        [place.guild_id, place.channel_id],
    )
    return tournament_id


async def open_in(db: Connection, guild_id: int | None) -> list[tuple[int, int]]:
    """List a server's open tournaments with their channels, the latest first."""
    rows = await db.run(
        "SELECT id, channel_id FROM tournaments WHERE guild_id = ? AND ended_at IS NULL ORDER BY id DESC",
        [guild_id],
    )
    return list(map(tuple, rows))


async def of_game(db: Connection, game_id: int) -> int | None:
    tournament_id: int | None = await db.value(
        "SELECT tournament_id FROM tournament_pairings WHERE game_id = ?", [game_id]
    )
    return tournament_id


async def involving(db: Connection, person_id: int | None, guild_id: int | None) -> list[int]:
    """List the open tournaments that the person organises or has entered, in one server or in all."""
    return await db.column(
        "SELECT id FROM tournaments WHERE ended_at IS NULL AND coalesce(guild_id = ?2, TRUE)"
        " AND (person_id = ?1 OR id IN (SELECT tournament_id FROM tournament_entrants WHERE person_id = ?1))",
        [person_id, guild_id],
    )


async def running_games(db: Connection, tournament_id: int) -> set[int]:
    return set(
        await db.column(
            "SELECT game_id FROM tournament_pairings JOIN games ON games.id = game_id"
            " WHERE tournament_id = ? AND ended_at IS NULL",
            [tournament_id],
        )
    )


async def shut_out(db: Connection, tournament_id: int, user_id: int) -> None:
    """Keep the user from entering again, even after deleting their data. It is dropped at the end."""
    await db.run("INSERT OR IGNORE INTO tournament_removals VALUES (?, ?)", [tournament_id, user_id])


async def is_shut_out(db: Connection, tournament_id: int, user_id: int) -> bool:
    query = "SELECT * FROM tournament_removals WHERE tournament_id = ? AND user_id = ?"
    return bool(await db.run(query, [tournament_id, user_id]))


async def is_restricted(db: Connection, guild_id: int) -> bool:
    return bool(await db.run("SELECT * FROM tournament_restrictions WHERE guild_id = ?", [guild_id]))


async def restrict(db: Connection, guild_id: int, *, to_managers: bool) -> None:
    if to_managers:
        await guilds.ensure(db, guild_id)
        await db.run("INSERT OR IGNORE INTO tournament_restrictions VALUES (?)", [guild_id])
    else:
        await db.run("DELETE FROM tournament_restrictions WHERE guild_id = ?", [guild_id])
