"""Who is barred, which games are void, and the record of what managers and organisers have done."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from data import guilds, people
from data.connection import Connection

VOIDED = "voided"
"""Why a voided game is unrated."""

BARRED_PEOPLE = "(SELECT id FROM bars JOIN people USING (user_id) WHERE bars.guild_id = :guild_id)"


class ActKind(StrEnum):
    VOID = auto()
    BAR = auto()
    UNBAR = auto()
    SEASON = auto()
    END = auto()
    REMOVAL = auto()
    CANCELLATION = auto()
    RULED_WIN = auto()
    RULED_LOSS = auto()
    RULED_DRAW = auto()
    RULED_BOTH_LOSE = auto()
    RULED_REPLAY = auto()


@dataclass(frozen=True, kw_only=True)
class Act:
    """One entry in a server's log. Anyone in it who has since been forgotten is None."""

    id: int = 0
    guild_id: int
    kind: ActKind
    at: float
    manager: int | None
    """The user id of whoever did it, who may be a tournament's organiser."""
    channel_id: int | None = None
    """Of the tournament, or else where it was done."""
    number: int | None = None
    """Of the game that was voided or ended, the season that was closed, or the tournament."""
    round: int | None = None
    is_own: bool = False
    """Whether whoever did it is a player in that game or tournament."""
    user_id: int | None = None
    """Who was barred, unbarred, removed or ruled on."""
    person_id: int | None = None


_ACTS = """
    SELECT acts.*, managers.user_id AS manager, players.user_id, players.id AS person_id FROM acts
    LEFT JOIN act_people AS doer ON doer.act_id = acts.id AND doer.role = 'manager'
    LEFT JOIN people AS managers ON managers.id = doer.person_id
    LEFT JOIN act_people AS subject ON subject.act_id = acts.id AND subject.role = 'player'
    LEFT JOIN people AS players ON players.id = subject.person_id
"""


async def is_barred(db: Connection, guild_id: int | None, user_id: int | None) -> bool:
    return bool(await db.run("SELECT 1 FROM bars WHERE guild_id = ? AND user_id = ?", [guild_id, user_id]))


async def barred(db: Connection, guild_id: int, offset: int, limit: int) -> list[tuple[int, float]]:
    """List the barred users' ids, each with when they were barred, newest first."""
    rows = await db.run(
        "SELECT user_id, barred_at FROM bars WHERE guild_id = ? ORDER BY barred_at DESC LIMIT ? OFFSET ?",
        [guild_id, limit, offset],
    )
    return [tuple(row) for row in rows]


async def bar(db: Connection, guild_id: int, user_id: int, now: float) -> bool:
    """Bar a user. Returns False if they were barred already."""
    await guilds.ensure(db, guild_id)
    return bool(
        await db.run("INSERT OR IGNORE INTO bars VALUES (?, ?, ?) RETURNING 1", [guild_id, user_id, now])
    )


async def unbar(db: Connection, guild_id: int, user_id: int) -> bool:
    """Lift a bar. Returns False if there was none."""
    return bool(
        await db.run("DELETE FROM bars WHERE guild_id = ? AND user_id = ? RETURNING 1", [guild_id, user_id])
    )


async def void(db: Connection, game_id: int) -> None:
    await db.run("UPDATE games SET unrated = ? WHERE id = ?", [VOIDED, game_id])


async def record(db: Connection, act: Act) -> Act:
    """Add an act to the log, and return it with its ids."""
    act_id = await db.value(
        "INSERT INTO acts (guild_id, kind, at, channel_id, number, round, is_own)"
        " VALUES (:guild_id, :kind, :at, :channel_id, :number, :round, :is_own) RETURNING id",
        vars(act),
    )
    concerned = {"manager": act.manager, "player": act.user_id}
    person_ids = {role: await people.ensure(db, user_id) for role, user_id in concerned.items() if user_id}
    await db.run_many(
        "INSERT INTO act_people VALUES (?, ?, ?)", [(act_id, *row) for row in person_ids.items()]
    )
    return replace(act, id=act_id, person_id=person_ids.get("player"))


async def find(db: Connection, act_id: int) -> Act | None:
    return next(iter(await _select(db, "acts.id = ?", [act_id])), None)


async def acts(db: Connection, guild_id: int, offset: int, limit: int) -> list[Act]:
    """Read a page of the server's log, newest first."""
    return await _select(db, "guild_id = ? ORDER BY acts.id DESC LIMIT ? OFFSET ?", [guild_id, limit, offset])


async def has_judged(db: Connection, guild_id: int, tournament_id: int, user_id: int, since: float) -> bool:
    """Whether the user has ruled on a game or removed a player in the tournament."""
    condition = "guild_id = ? AND number = ? AND managers.user_id = ? AND at >= ?"
    found = await _select(db, condition, [guild_id, tournament_id, user_id, since])
    return any(act.kind not in (ActKind.VOID, ActKind.SEASON, ActKind.END) for act in found)


async def voids_so_far(db: Connection, guild_id: int) -> int | None:
    """Count the server's voids. Returns None once its data is deleted."""
    count: int | None = await db.value(
        "SELECT (SELECT count(*) FROM acts WHERE guild_id = guilds.id AND kind = ?) FROM guilds WHERE id = ?",
        [ActKind.VOID, guild_id],
    )
    return count


async def _select(db: Connection, condition: str, parameters: list[object]) -> list[Act]:
    rows = await db.run(f"{_ACTS} WHERE {condition}", parameters)
    return [replace(Act(**dict(row)), kind=ActKind(row["kind"])) for row in rows]
