"""Lobbies and games, with their seats and logs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import takewhile

from data import guilds, people
from data.clocks import CURRENT_DEADLINE
from data.connection import Connection
from data.deliveries import Delivery
from data.errors import Conflict, Undecodable
from data.places import Place, PlaceKind, Shards


@dataclass(frozen=True, kw_only=True)
class Player:
    """A person, a computer, or (with neither `user_id` nor `computer`) a person who has been forgotten."""

    user_id: int | None = None
    person_id: int | None = None
    computer: str | None = None
    colour: str = ""
    joined: bool = True
    """False while they are only invited."""
    would_abandon: bool = False
    pings: bool = True


@dataclass(frozen=True, kw_only=True)
class StoredGame:
    id: int = 0
    game: str
    place: Place
    shares_channel: bool = False
    """It is played in its channel without holding it, so another game may."""
    options: Mapping[str, object]
    assist: bool
    feel: bool = False
    clock: int
    """Seconds for each turn, or 0 in a game that has begun without a clock."""
    clock_asked: bool = True
    shuffle: bool
    rematch_of: int | None = None
    players: tuple[Player, ...] = ()
    host_person: int | None = None
    """The lobby's host, once its seats have been put in another order."""
    by_invitation: bool = False
    challenge: bool = False
    """Its lobby waits for days beside other games, and its game opens in a thread."""
    called: bool = False
    """Its lobby has made its one call for players."""
    arranged: bool = False
    """Its players entered for it in advance, so they are pinged whatever their own setting."""
    put_back: bool = False
    """It has been restored from a backup, and no turn has ended since."""
    own_language: str | None = None
    log: tuple[str, ...] = ()
    taken_back: int = 0
    """How many entries have been undone."""

    unrated: str | None = None
    stopped: str | None = None
    focus: str = ""
    """What the player to move has picked up but not yet played."""
    deadline: float | None = None
    reminded: bool = False
    began_at: float | None = None
    ended_at: float | None = None
    updated_at: float = 0
    revision: int = 0

    delivery: Delivery = Delivery()  # noqa: RUF009 (immutable)
    language: str | None = None
    """The setting of the server, or of the person whose direct messages it is in, or else its own."""

    @property
    def position_number(self) -> int:
        """Number the position. It grows with every entry and every undo, so it is never used twice."""
        return len(self.log) + 2 * self.taken_back


_KEPT_APART = {"id", "place", "options", "players", "log", "delivery", "language"}
_COLUMNS = [field.name for field in fields(StoredGame) if field.name not in _KEPT_APART]

# One statement, so that the parts belong to one moment.
_LOAD = f"""
    SELECT games.*, {CURRENT_DEADLINE} AS current_deadline, message_id, changes, behind_since,
        (SELECT min(since) FROM holds WHERE game_id = games.id) AS held_since,
        coalesce((SELECT language FROM guilds WHERE guilds.id = guild_id), (
            SELECT language FROM seats JOIN people ON people.id = person_id
            WHERE game_id = games.id AND place = 'direct'), own_language) AS language,
        (SELECT json_group_array(person_id) FROM pings WHERE game_id = games.id) AS pings,
        iif(called AND began_at IS NULL, (
            SELECT json_group_array(user_id) FROM pings JOIN calls USING (person_id)
            JOIN people ON people.id = person_id
            WHERE game_id = games.id AND calls.guild_id = games.guild_id AND listens), '[]') AS listeners,
        (SELECT json_group_array(json_array(number, text)) FROM entries WHERE game_id = games.id) AS log,
        (SELECT json_group_array(json_array(seat, json_object(
            'user_id', user_id, 'person_id', person_id, 'computer', computer, 'colour', colour,
            'joined', joined, 'would_abandon', would_abandon, 'pings', coalesce(pings, 0))))
         FROM seats LEFT JOIN people ON people.id = person_id WHERE game_id = games.id) AS players
    FROM games LEFT JOIN deliveries ON game_id = games.id WHERE games.id = :id
"""


async def load(db: Connection, game_id: int, now: float) -> StoredGame | None:
    """Read a game, with held time added to its deadline. Raises `Undecodable` if its rows are damaged."""
    for row in await db.run(_LOAD, {"id": game_id, "now": now}):
        pings = tuple(json.loads(row["pings"]))
        players = tuple(Player(**player) for _seat, player in sorted(json.loads(row["players"])))
        called = tuple(sorted(set(json.loads(row["listeners"])) - {player.user_id for player in players}))
        return StoredGame(
            **{column: row[column] for column in _COLUMNS} | {"deadline": row["current_deadline"]},
            id=game_id,
            place=Place(row["guild_id"], row["channel_id"], PlaceKind(row["place"])),
            options=_options(row["options"]),
            players=players,
            log=tuple(text for _number, text in sorted(json.loads(row["log"]))),
            delivery=Delivery(
                row["message_id"], row["changes"], row["behind_since"], row["held_since"], pings, called
            ),
            language=row["language"],
        )
    return None


async def create(db: Connection, game: StoredGame) -> int:
    """Insert a game and return its id. Raises `Conflict` if another game holds the channel."""
    if game.place.guild_id is not None:
        await guilds.ensure(db, game.place.guild_id)
    row = _row(game)
    game_id: int = await db.value(
        f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)}) RETURNING id", row
    )
    await _seat(db, game_id, game)
    return game_id


async def update(db: Connection, before: StoredGame, after: StoredGame) -> None:
    """Store what has changed. Raises `Conflict` if someone else saved first, or the channel is taken."""
    old = _row(before)
    changed = {column: value for column, value in _row(after).items() if value != old[column]}
    if "guild_id" in changed and after.place.guild_id is not None:
        await guilds.ensure(db, after.place.guild_id)
    if not await db.run(
        f"UPDATE games SET {' = ?, '.join(changed)} = ? WHERE id = ? AND revision = ? RETURNING id",
        [*changed.values(), before.id, before.revision],
    ):
        raise Conflict
    kept = len(before.log)
    if after.taken_back != before.taken_back:
        pairs = zip(before.log, after.log, strict=False)
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        await db.run("DELETE FROM entries WHERE game_id = ? AND number > ?", [before.id, kept])
    if entries := after.log[kept:]:
        await db.run(
            "INSERT INTO entries SELECT ?, ? + key, value FROM json_each(?)",
            [before.id, kept + 1, json.dumps(entries)],
        )
    if (after.players, after.began_at) != (before.players, before.began_at):
        await db.run("DELETE FROM seats WHERE game_id = ?", [before.id])
        await _seat(db, before.id, after)
        await people.drop_unneeded(db, [player.person_id for player in before.players])


async def delete(db: Connection, game_ids: Sequence[int]) -> None:
    among = "IN (SELECT value FROM json_each(?))"
    players = await db.column(
        f"SELECT DISTINCT person_id FROM seats WHERE game_id {among}", [json.dumps(game_ids)]
    )
    await db.run(f"DELETE FROM games WHERE id {among}", [json.dumps(game_ids)])
    await people.drop_unneeded(db, players)


async def delete_private(db: Connection, user_id: int, limit: int) -> bool:
    """Delete a batch of the user's solo games outside servers, and say whether there were any.

    They cannot be kept anonymously, since a chat's id would say who played there.
    """
    game_ids = await db.column(
        """SELECT game_id FROM people JOIN seats AS own ON person_id = people.id
           JOIN games ON games.id = game_id
           WHERE user_id = ? AND guild_id IS NULL AND NOT EXISTS (
               SELECT * FROM seats JOIN people AS other ON other.id = seats.person_id
               WHERE seats.game_id = own.game_id AND seat != own.seat) LIMIT ?""",
        [user_id, limit],
    )
    await db.run(
        "DELETE FROM timers WHERE guild_id IS NULL AND channel_id IN"
        " (SELECT channel_id FROM games WHERE place = 'direct' AND id IN (SELECT value FROM json_each(?)))",
        [json.dumps(game_ids)],
    )
    await delete(db, game_ids)
    return bool(game_ids)


async def end_damaged(db: Connection, game_id: int, stopped: str, now: float) -> None:
    """End a game that cannot be read, keeping its log."""
    await db.run(
        "UPDATE games SET stopped = ?1, unrated = ?1, ended_at = ?2 WHERE id = ?3 AND ended_at IS NULL",
        [stopped, now, game_id],
    )
    await db.run("UPDATE deliveries SET behind_since = NULL WHERE game_id = ?", [game_id])


async def set_place_kind(db: Connection, guild_id: int, kind: PlaceKind) -> None:
    """Update a server's open games when the bot turns out to be, or not to be, a member of it."""
    await db.run(
        "UPDATE games SET place = ?1 WHERE guild_id = ?2 AND ended_at IS NULL AND place != ?1",
        [kind, guild_id],
    )


async def open_at(db: Connection, place: Place) -> list[int]:
    """List the channel's open games: the one that holds it, and then those that share it, newest first."""
    return await db.column(
        "SELECT id FROM games INDEXED BY games_open"
        " WHERE guild_id IS ? AND channel_id = ? AND ended_at IS NULL ORDER BY shares_channel, id DESC",
        [place.guild_id, place.channel_id],
    )


async def open_in_guild(db: Connection, guild_id: int) -> dict[int, Place]:
    rows = await db.run(
        "SELECT id, guild_id, channel_id, place FROM games INDEXED BY games_open"
        " WHERE ended_at IS NULL AND guild_id = ?",
        [guild_id],
    )
    return {game_id: Place(guild, channel, PlaceKind(kind)) for game_id, guild, channel, kind in rows}


async def live_in_guild(db: Connection, guild_id: int) -> list[tuple[int, int]]:
    """List a server's open games with their channels: lobbies first, and then the latest first."""
    rows = await db.run(
        "SELECT id, channel_id FROM games INDEXED BY games_open WHERE guild_id = ? AND ended_at IS NULL"
        " ORDER BY began_at IS NOT NULL, updated_at DESC, id DESC",
        [guild_id],
    )
    return [(game_id, channel_id) for game_id, channel_id in rows]


async def server_channels_on(db: Connection, shards: Shards) -> list[Place]:
    """List the servers' channels that have an open game, on these shards."""
    rows = await db.run(
        "SELECT DISTINCT guild_id, channel_id FROM games INDEXED BY games_open"
        f" WHERE ended_at IS NULL AND guild_id IS NOT NULL AND {shards.condition}"
    )
    return [Place(*row) for row in rows]


async def open_rematch_of(db: Connection, last: StoredGame) -> int | None:
    game_id: int | None = await db.value(
        "SELECT id FROM games INDEXED BY games_open"
        " WHERE guild_id IS ? AND ended_at IS NULL AND rematch_of = ?",
        [last.place.guild_id, last.id],
    )
    return game_id


async def some_in_guild(db: Connection, guild_id: int, limit: int) -> list[int]:
    return await db.column("SELECT id FROM games WHERE guild_id = ? LIMIT ?", [guild_id, limit])


async def last_begun_in_channel(db: Connection, channel_id: int, game: str) -> int | None:
    game_id: int | None = await db.value(
        "SELECT id FROM games WHERE channel_id = ? AND game = ? AND began_at IS NOT NULL"
        " ORDER BY id DESC LIMIT 1",
        [channel_id, game],
    )
    return game_id


async def last_in_channel(db: Connection, channel_id: int) -> int | None:
    """Find the channel's open game, or else the one that was played there last."""
    game_id: int | None = await db.value(
        "SELECT id FROM games WHERE channel_id = ? AND (began_at IS NOT NULL OR ended_at IS NULL)"
        " ORDER BY ended_at IS NOT NULL, shares_channel, updated_at DESC LIMIT 1",
        [channel_id],
    )
    return game_id


async def is_first_in_channel(db: Connection, game: StoredGame) -> bool:
    return not await db.run(
        "SELECT 1 FROM games WHERE channel_id = ? AND id < ? LIMIT 1", [game.place.channel_id, game.id]
    )


async def kind_of_place(db: Connection, channel_id: int) -> PlaceKind | None:
    """Return the kind of place that was stored with the channel's newest game."""
    kind = await db.value(
        "SELECT place FROM games WHERE channel_id = ? ORDER BY id DESC LIMIT 1", [channel_id]
    )
    return PlaceKind(kind) if kind else None


async def open_for(db: Connection, user_id: int) -> list[int]:
    """List the open games that the user sits in or is invited to."""
    return await db.column(
        "SELECT game_id FROM people JOIN seats ON person_id = people.id JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND ended_at IS NULL ORDER BY game_id",
        [user_id],
    )


async def count_joined(db: Connection, user_id: int) -> int:
    """Count the open games and lobbies that the user sits in."""
    count: int = await db.value(
        "SELECT count(*) FROM people JOIN seats ON person_id = people.id JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND joined AND ended_at IS NULL",
        [user_id],
    )
    return count


async def count_rated(db: Connection, guild_id: int | None, lineup: str, since: float) -> int:
    """Count the lineup's rated games in this server that are running or ended after `since`."""
    count: int = await db.value(
        "SELECT count(*) FROM games WHERE guild_id = ? AND lineup = ? AND unrated IS NULL"
        " AND (ended_at IS NULL OR ended_at > ?)",
        [guild_id, lineup, since],
    )
    return count


async def lineup_of(db: Connection, players: tuple[Player, ...]) -> str:
    """A key for this group of players, in any order, that holds no user id."""
    members = [
        player.computer or player.person_id or await people.find(db, player.user_id or 0)
        for player in players
    ]
    return " ".join(sorted(map(str, members)))


def _row(game: StoredGame) -> dict[str, object]:
    place = {"place": game.place.kind, "guild_id": game.place.guild_id, "channel_id": game.place.channel_id}
    return (
        {column: getattr(game, column) for column in _COLUMNS} | place | {"options": json.dumps(game.options)}
    )


def _options(text: str) -> Mapping[str, object]:
    try:
        options = json.loads(text)
    except ValueError as error:
        raise Undecodable(f"its options are not JSON: {error}") from error
    if not isinstance(options, dict):
        raise Undecodable("its options are not an object")
    return options


async def _seat(db: Connection, game_id: int, game: StoredGame) -> None:
    for seat, player in enumerate(game.players, 1):
        person_id = player.person_id
        if person_id is None and player.user_id is not None:
            person_id = await people.ensure(db, player.user_id)
        await db.run(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
            [game_id, seat, person_id, player.computer, player.colour, player.joined, player.would_abandon],
        )
    if game.began_at is not None:
        await db.run("UPDATE games SET lineup = ? WHERE id = ?", [await lineup_of(db, game.players), game_id])
