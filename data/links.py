"""Links to the tappable board, each found by the digest of its key."""

from typing import NamedTuple

from data import people
from data.connection import Connection
from data.places import Place, PlaceKind


class Link(NamedTuple):
    user_id: int
    place: Place
    language: str
    can_play: bool
    game_id: int | None = None
    home: str | None = None
    """The id of the control whose page it opens on, if it has no game."""


async def add(db: Connection, digest: bytes, link: Link, lapses_at: float, *, most: int) -> int:
    """Store a link, and delete all but the person's `most` newest. Returns the person's id."""
    person_id, place = await people.ensure(db, link.user_id), link.place
    row = link.can_play, link.game_id, link.home, place.kind, place.guild_id, place.channel_id, link.language
    await db.run(
        "INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", [digest, person_id, *row, lapses_at]
    )
    await db.run(
        "DELETE FROM links WHERE rowid IN"
        " (SELECT rowid FROM links WHERE person_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        [person_id, most],
    )
    return person_id


async def find(db: Connection, digest: bytes, now: float) -> Link | None:
    """Look up a link that has not lapsed. It leads to the latest rematch of the game it was made for."""
    rows = await db.run(
        """WITH RECURSIVE series (id, is_closed) AS (
               SELECT game_id, FALSE FROM links WHERE digest = ?1
               UNION SELECT games.id, began_at IS NULL AND ended_at IS NOT NULL
               FROM games JOIN series ON rematch_of = series.id)
           SELECT user_id, guild_id, channel_id, place, coalesce(people.language, links.language), can_play,
               (SELECT max(id) FROM series WHERE NOT is_closed), home
           FROM links JOIN people ON people.id = person_id WHERE digest = ?1 AND lapses_at > ?2""",
        [digest, now],
    )
    for user_id, guild_id, channel_id, kind, language, can_play, game_id, home in rows:
        place = Place(guild_id, channel_id, PlaceKind(kind))
        return Link(user_id, place, language, bool(can_play), game_id, home)
    return None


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
