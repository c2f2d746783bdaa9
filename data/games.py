"""Lobbies and games, with their seats and logs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields

from data import guilds, people
from data.connection import Connection
from data.errors import Conflict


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
    guild_id: int
    channel_id: int
    options: Mapping[str, object]
    assist: bool
    clock: int
    """Seconds for each turn."""
    shuffle: bool
    rematch_of: int | None = None
    players: tuple[Player, ...] = ()
    log: tuple[str, ...] = ()

    party: str | None = None
    """The same for all games between the same players. Storing a begun game sets it."""
    unrated: str | None = None
    stopped: str | None = None
    focus: str = ""
    """What the player to move has picked up but not yet played."""
    deadline: float | None = None
    reminded: bool = False
    due_at: float | None = None
    """When the game next needs attention without anyone asking."""
    began_at: float | None = None
    ended_at: float | None = None
    updated_at: float = 0
    revision: int = 0

    message_id: int | None = None
    called_seat: int | None = None
    """The last person who was told that it is their turn."""
    shown_reminded: bool = False
    shown_revision: int = 0
    language: str | None = None
    """The server's setting."""


_AS_SHOWN = {"message_id", "called_seat", "shown_reminded", "shown_revision"}
_KEPT_APART = {"id", "players", "log", "party", "language", *_AS_SHOWN}
_COLUMNS = [field.name for field in fields(StoredGame) if field.name not in _KEPT_APART]
_CHANGING = [column for column in _COLUMNS if column not in {"game", "guild_id", "channel_id", "options"}]

# One statement, so that the parts belong to one moment.
_LOAD = """
    SELECT games.*, guilds.language,
        (SELECT json_group_array(json_array(number, text)) FROM entries WHERE game_id = games.id) AS log,
        (SELECT json_group_array(json_array(seat, json_object(
            'user_id', user_id, 'person_id', person_id, 'computer', computer, 'colour', colour,
            'joined', joined, 'would_abandon', would_abandon, 'pings', coalesce(pings, 0))))
         FROM seats LEFT JOIN people ON people.id = person_id WHERE game_id = games.id) AS players
    FROM games JOIN guilds ON guilds.id = guild_id WHERE games.id = ?
"""


async def load(db: Connection, game_id: int) -> StoredGame | None:
    for row in await db.run(_LOAD, [game_id]):
        decoded = {
            "options": json.loads(row["options"]),
            "log": tuple(text for _number, text in sorted(json.loads(row["log"]))),
            "players": tuple(Player(**player) for _seat, player in sorted(json.loads(row["players"]))),
        }
        return StoredGame(**dict(row) | decoded)
    return None


async def create(db: Connection, game: StoredGame) -> int:
    """Raises `Conflict` if the channel already has an open game."""
    await guilds.ensure(db, game.guild_id)
    game_id: int = await db.value(
        f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))}) RETURNING id",
        [json.dumps(game.options) if column == "options" else getattr(game, column) for column in _COLUMNS],
    )
    await _seat(db, game_id, game)
    return game_id


async def update(db: Connection, before: StoredGame, after: StoredGame) -> None:
    """Raises `Conflict` if the game is no longer as `before`. The log only ever grows."""
    changed = [column for column in _CHANGING if getattr(before, column) != getattr(after, column)]
    if not await db.run(
        f"UPDATE games SET {' = ?, '.join(changed)} = ? WHERE id = ? AND revision = ? RETURNING id",
        [*(getattr(after, column) for column in changed), before.id, before.revision],
    ):
        raise Conflict
    if entries := list(enumerate(after.log, 1))[len(before.log) :]:
        await db.run_many("INSERT INTO entries VALUES (?, ?, ?)", [(before.id, *entry) for entry in entries])
    if (after.players, after.began_at) != (before.players, before.began_at):
        await db.run("DELETE FROM seats WHERE game_id = ?", [before.id])
        await _seat(db, before.id, after)
        await people.drop_unneeded(db, [player.person_id for player in before.players])


async def delete_lobby(db: Connection, lobby: StoredGame) -> None:
    if not await db.run(
        "DELETE FROM games WHERE id = ? AND revision = ? RETURNING id", [lobby.id, lobby.revision]
    ):
        raise Conflict
    await people.drop_unneeded(db, [player.person_id for player in lobby.players])


async def set_aside(db: Connection, game_id: int, stopped: str, now: float) -> None:
    """End a game that cannot be read, keeping its log."""
    await db.run(
        "UPDATE games SET stopped = ?1, unrated = ?1, ended_at = ?2, due_at = NULL, shown_revision = revision"
        " WHERE id = ?3 AND ended_at IS NULL",
        [stopped, now, game_id],
    )


async def note_shown(db: Connection, game: StoredGame) -> None:
    await db.run(
        "UPDATE games SET message_id = ?, called_seat = ?, shown_reminded = ?, shown_revision = ? WHERE id = "
        "?",
        [game.message_id, game.called_seat, game.reminded, game.revision, game.id],
    )


async def open_in_channel(db: Connection, channel_id: int) -> int | None:
    game_id: int | None = await db.value(
        "SELECT id FROM games INDEXED BY games_open WHERE channel_id = ? AND ended_at IS NULL", [channel_id]
    )
    return game_id


async def last_begun_in_channel(db: Connection, channel_id: int, game: str) -> int | None:
    game_id: int | None = await db.value(
        "SELECT id FROM games WHERE channel_id = ? AND game = ? AND began_at IS NOT NULL"
        " ORDER BY id DESC LIMIT 1",
        [channel_id, game],
    )
    return game_id


async def open_in_guild(db: Connection, guild_id: int) -> list[int]:
    return await db.column("SELECT id FROM games WHERE guild_id = ? AND ended_at IS NULL", [guild_id])


async def of_user(db: Connection, user_id: int, *, open_only: bool) -> list[int]:
    """Those that the user sits in or is invited to."""
    return await db.column(
        "SELECT game_id FROM people JOIN seats ON person_id = people.id JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND (ended_at IS NULL OR NOT ?) ORDER BY game_id",
        [user_id, open_only],
    )


async def count_joined(db: Connection, user_id: int) -> int:
    """The open games and lobbies that the user sits in."""
    count: int = await db.value(
        "SELECT count(*) FROM people JOIN seats ON person_id = people.id JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND joined AND ended_at IS NULL",
        [user_id],
    )
    return count


async def count_rated(db: Connection, guild_id: int, party: str, since: float) -> int:
    """The party's rated games in this server that are running or ended after `since`."""
    count: int = await db.value(
        "SELECT count(*) FROM games WHERE guild_id = ? AND party = ? AND unrated IS NULL"
        " AND (ended_at IS NULL OR ended_at > ?)",
        [guild_id, party, since],
    )
    return count


async def lineup_of(db: Connection, players: tuple[Player, ...]) -> str:
    """A key for this group of players, in any order, that holds no user id."""
    members = [
        player.computer or player.person_id or await people.find(db, player.user_id or 0)
        for player in players
    ]
    return " ".join(sorted(map(str, members)))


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
        await db.run("UPDATE games SET party = ? WHERE id = ?", [await lineup_of(db, game.players), game_id])
