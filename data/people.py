"""The link from Discord users to the anonymous numbers that the other tables use."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from data.connection import Connection


class Personal(NamedTuple):
    """A table with a `person_id`. While a person has a row in it, their id is kept."""

    table: str
    columns: str
    """What their copy of their data shows of each row."""
    is_erased: bool = True
    """When they are forgotten. Otherwise the rows stay, and lead to nobody."""
    joined: str = ""
    """Where the other columns come from."""


def _moment(column: str) -> str:
    return f"strftime('%Y-%m-%dT%H:%M:%S+00:00', {column}, 'unixepoch')"


SERVER_ID = "CAST(guild_id AS TEXT) AS server_id"
PERSONAL = {
    "puzzles": Personal("puzzle_attempts", "game, day, line, misses, streak"),
    "puzzle_servers": Personal("puzzle_players", SERVER_ID),
    "ratings": Personal("ratings", f"{SERVER_ID}, game, season, mu, sigma, games, wins", is_erased=False),
    "tournaments_organised": Personal(
        "tournaments", f"{SERVER_ID}, id AS number, name, game, system", is_erased=False
    ),
    "tournaments_entered": Personal(
        "tournament_entrants",
        f"{SERVER_ID}, tournament_id AS number, seed, departure",
        is_erased=False,
        joined="JOIN (SELECT id, guild_id FROM tournaments) ON id = tournament_id",
    ),
    "leaderboards": Personal("standings", f"{SERVER_ID}, game, season, board AS list, value"),
    "titles": Personal(
        "titles",
        f"{SERVER_ID}, game, contest, number, name, {_moment('won_at')} AS won",
    ),
    "moderation": Personal(
        "act_people",
        f"{SERVER_ID}, kind AS act, number, role, {_moment('at')} AS at",
        joined="JOIN acts ON acts.id = act_id",
    ),
    "calls_for_players": Personal(
        "calls",
        f"{SERVER_ID}, listens, {_moment('heard_at')} AS last_heard, {_moment('called_at')} AS last_made",
    ),
    "links": Personal(
        "links",
        f"kind, {SERVER_ID}, CAST(channel_id AS TEXT) AS channel_id, game_id AS number, home, can_play,"
        f" language, {_moment('lapses_at')} AS lapses",
    ),
}
"""By the key that each has in the copy. Games and their results are apart from these."""


class Preferences(NamedTuple):
    pings: bool = True
    language: str | None = None


async def find(db: Connection, user_id: int) -> int | None:
    person_id: int | None = await db.value("SELECT id FROM people WHERE user_id = ?", [user_id])
    return person_id


async def ensure(db: Connection, user_id: int) -> int:
    person_id: int = await find(db, user_id) or await db.value(
        "INSERT INTO people (user_id) VALUES (?) RETURNING id", [user_id]
    )
    return person_id


async def preferences(db: Connection, user_id: int) -> Preferences:
    rows = await db.run("SELECT pings, language FROM people WHERE user_id = ?", [user_id])
    return Preferences(bool(rows[0]["pings"]), rows[0]["language"]) if rows else Preferences()


async def save_preferences(db: Connection, user_id: int, new: Preferences) -> None:
    person_id = await ensure(db, user_id)
    await db.run("UPDATE people SET pings = ?, language = ? WHERE id = ?", [*new, person_id])
    await drop_unneeded(db, [person_id])


async def chosen_language(db: Connection, user_id: int, guild_id: int | None) -> str | None:
    """Return the language that the person has chosen, or else the server's."""
    language: str | None = await db.value(
        "SELECT coalesce((SELECT language FROM people WHERE user_id = ?),"
        " (SELECT language FROM guilds WHERE id = ?))",
        [user_id, guild_id],
    )
    return language


async def known_in(db: Connection, guild_id: int) -> list[int]:
    """List the person ids in what is stored about a server, apart from its games."""
    queries = (
        f"SELECT person_id FROM {each.table} {each.joined} WHERE guild_id = ?1"
        for each in PERSONAL.values()
        if SERVER_ID in each.columns
    )
    return await db.column(" UNION ".join(queries), [guild_id])


async def drop_unneeded(db: Connection, person_ids: Sequence[int | None]) -> None:
    """Delete those of these people whom no other row refers to, such as an invitee who never came."""
    tables = ["seats", *(each.table for each in PERSONAL.values())]
    await db.run(
        "DELETE FROM people WHERE id IN (SELECT value FROM json_each(?)) AND pings AND language IS NULL"
        + "".join(f" AND NOT EXISTS (SELECT * FROM {each} WHERE person_id = people.id)" for each in tables),
        [json.dumps(person_ids)],
    )


async def note_erasure(db: Connection, user_id: int) -> None:
    """Note the user's anonymous number, so that a restore can delete them again."""
    await db.run("REPLACE INTO erased_people SELECT id FROM people WHERE user_id = ?", [user_id])


async def forget(db: Connection, user_id: int) -> None:
    person_id = await find(db, user_id)
    for each in PERSONAL.values():
        if each.is_erased:
            await db.run(f"DELETE FROM {each.table} WHERE person_id = ?", [person_id])
    await db.run("DELETE FROM people WHERE id = ?", [person_id])


async def are_more_than(db: Connection, count: int) -> bool:
    return bool(await db.run("SELECT 1 FROM people LIMIT 1 OFFSET ?", [count]))


async def scrub(db: Connection) -> None:
    """Rewrite the tables that hold user ids. It takes longer the more people there are.

    Deleting a row zeroes it, but not the stray copies that pages keep of rows which have moved.
    Emptying a table zeroes all its pages.
    """
    for table in ("people", "bars"):
        # With the same definition, SQLite copies the indexes too, instead of building them again.
        definition: str = await db.value("SELECT sql FROM sqlite_master WHERE name = ?", [table])
        await db.run(f"CREATE TABLE scrubbed ({definition.partition('(')[2]}")
        await db.run(f"INSERT INTO scrubbed SELECT * FROM {table}")
        await db.run(f"DELETE FROM {table}")
        await db.run(f"INSERT INTO {table} SELECT * FROM scrubbed")
        await db.run("DROP TABLE scrubbed")


async def games_after(db: Connection, user_id: int, game_id: int, limit: int) -> list[dict[str, Any]]:
    """Read the user's next batch of games, with nothing about anyone else but their colours."""
    rows = await db.run(
        """SELECT games.id, games.game, games.guild_id, channel_id, options, clock, assist, feel, unrated,
               stopped, began_at, updated_at, ended_at, seat, colour, fate, results.place, score, statistics,
               rating_before, rating_after,
               (SELECT message_id FROM deliveries WHERE game_id = games.id) AS message_id,
               (SELECT json_group_array(colour)
                FROM (SELECT colour FROM seats WHERE game_id = games.id ORDER BY seat)) AS colours,
               (SELECT json_group_array(text)
                FROM (SELECT text FROM entries WHERE game_id = games.id ORDER BY number)) AS log
           FROM people JOIN seats ON seats.person_id = people.id JOIN games ON games.id = seats.game_id
           LEFT JOIN results USING (game_id, seat)
           WHERE user_id = ? AND seats.game_id > ? ORDER BY seats.game_id LIMIT ?""",
        [user_id, game_id, limit],
    )
    return [dict(row) for row in rows]


async def personal_rows(db: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    person_id = await find(db, user_id)
    queries = {
        key: f"SELECT {each.columns} FROM {each.table} {each.joined} WHERE person_id = :person_id"
        for key, each in PERSONAL.items()
    }
    # A bar or a removal outlasts the rest, so it goes by the user's own id.
    queries["barred_in"] = f"SELECT {SERVER_ID} FROM bars WHERE user_id = :user_id"
    queries["removed_from_tournaments"] = (
        "SELECT tournament_id AS number FROM tournament_removals WHERE user_id = :user_id"
    )
    return {
        key: list(map(dict, await db.run(query, {"person_id": person_id, "user_id": user_id})))
        for key, query in queries.items()
    }
