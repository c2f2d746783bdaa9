"""Links to the tappable board and remembered devices, each found by the digest of its key."""

from enum import StrEnum
from typing import NamedTuple

from data import people
from data.connection import Connection
from data.places import Place, PlaceKind


class KeyKind(StrEnum):
    TABLE = "table"
    """A link to one game and those that follow from it: a watcher's, or any that 1.1.0 made."""
    PLAYER = "player"
    """A link that acts as its owner throughout one server or chat."""
    DEVICE = "device"
    """The key that a browser keeps after opening a player's link, with the same rights."""


class Link(NamedTuple):
    user_id: int
    place: Place
    language: str
    can_play: bool
    game_id: int | None = None
    home: str | None = None
    """The id of the control whose page it opens on, if it has no game."""
    kind: KeyKind = KeyKind.TABLE


async def add(db: Connection, digest: bytes, link: Link, lapses_at: float, *, most: int) -> int:
    """Store a key, and keep the `most` links, or devices, that last longest. Returns the person's id."""
    person_id, place = await people.ensure(db, link.user_id), link.place
    row = link.can_play, link.game_id, link.home, place.kind, place.guild_id, place.channel_id, link.language
    await db.run(
        "REPLACE INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [digest, person_id, *row, lapses_at, link.kind],
    )
    await db.run(
        """DELETE FROM links WHERE rowid IN (
               SELECT rowid FROM links WHERE person_id = ? AND (kind = 'device') = ?
               ORDER BY lapses_at DESC, rowid DESC LIMIT -1 OFFSET ?)""",
        [person_id, link.kind is KeyKind.DEVICE, most],
    )
    return person_id


async def find(db: Connection, digest: bytes, now: float) -> tuple[Link, float] | None:
    """Look up a key that has not lapsed, and when it will."""
    rows = await db.run(
        """SELECT user_id, guild_id, channel_id, place, coalesce(people.language, links.language), can_play,
               game_id, home, kind, lapses_at
           FROM links JOIN people ON people.id = person_id WHERE digest = ? AND lapses_at > ?""",
        [digest, now],
    )
    for user_id, guild_id, channel_id, place_kind, language, can_play, game_id, home, kind, lapses_at in rows:
        place = Place(guild_id, channel_id, PlaceKind(place_kind))
        return Link(user_id, place, language, bool(can_play), game_id, home, KeyKind(kind)), lapses_at
    return None


async def latest_rematch(db: Connection, game_id: int) -> int:
    """The last of the rematches that follow from a game, or else the game itself."""
    latest: int = await db.value(
        """WITH RECURSIVE series (id, is_closed) AS (
               SELECT ?, FALSE
               UNION SELECT games.id, began_at IS NULL AND ended_at IS NOT NULL
               FROM games JOIN series ON rematch_of = series.id)
           SELECT max(id) FROM series WHERE NOT is_closed""",
        [game_id],
    )
    return latest


async def prolong(db: Connection, digest: bytes, lapses_at: float) -> None:
    await db.run("UPDATE links SET lapses_at = ? WHERE digest = ?", [lapses_at, digest])


async def delete_device(db: Connection, digest: bytes) -> None:
    owners = await db.column(
        "DELETE FROM links WHERE digest = ? AND kind = 'device' RETURNING person_id", [digest]
    )
    await people.drop_unneeded(db, owners)


async def delete_players_links(db: Connection, user_id: int, guild_id: int | None) -> None:
    person_id = await people.find(db, user_id)
    await db.run(
        "DELETE FROM links WHERE person_id = ? AND guild_id IS ? AND kind = 'player'", [person_id, guild_id]
    )
    await people.drop_unneeded(db, [person_id])


async def move(db: Connection, digest: bytes, game_id: int) -> None:
    await db.run("UPDATE links SET game_id = ? WHERE digest = ?", [game_id, digest])


async def delete_in_guild(db: Connection, user_id: int, guild_id: int) -> None:
    person_id = await people.find(db, user_id)
    await db.run("DELETE FROM links WHERE person_id = ? AND guild_id = ?", [person_id, guild_id])
    await people.drop_unneeded(db, [person_id])


async def delete(db: Connection, person_id: int | None, lapsing_by: float) -> float | None:
    """Delete the person's links that lapse by then. Returns when the next of the others lapses."""
    await db.run("DELETE FROM links WHERE person_id = ? AND lapses_at <= ?", [person_id, lapsing_by])
    await people.drop_unneeded(db, [person_id])
    soonest: float | None = await db.value(
        "SELECT min(lapses_at) FROM links WHERE person_id = ?", [person_id]
    )
    return soonest
