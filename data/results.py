"""How each seat fared in each finished game."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import Any, NamedTuple

from data.connection import Connection, Parameters
from data.moderation import VOIDED
from data.places import Place
from data.seasons import League


class Fate(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    NO_RESULT = "no result"


@dataclass(frozen=True, kw_only=True)
class Result:
    """One seat's result. Only its ratings can change once the game has ended, even if the rules do."""

    game_id: int
    seat: int
    guild_id: int | None
    game: str
    person_id: int | None
    counted: bool
    """In ratings, leaderboards and averages: the game was not stopped, and the seat got past the opening."""
    fate: Fate
    place: int
    score: int
    statistics: Mapping[str, int]
    season: int
    side: int
    """The first seat of the player's side."""
    has_left: bool
    high_score: int | None
    """What the game offers the table of records, if it was played on standard rules."""
    beaten: str | None
    """The level of computer that this counts as a win against."""
    rating_before: int | None = None
    rating_after: int | None = None


class Placing(NamedTuple):
    """The part of a counted result that the standings need."""

    id: int
    person_id: int
    side: int
    place: int
    has_left: bool
    has_won: bool
    high_score: int | None
    beaten: str | None
    rating_before: int | None
    rating_after: int | None


class Scoresheet(NamedTuple):
    """A finished game, as the standings see it."""

    number: int
    """Greater for a game that ended later."""
    ended_at: float
    unrated: str | None
    placings: list[Placing]


class Correction(NamedTuple):
    rating_before: int | None
    rating_after: int | None
    result_id: int


_NAMES = [field.name for field in fields(Result)]
_COLUMNS = ", ".join(_NAMES)
_IN_LEAGUE = "guild_id = ? AND game = ? AND season = ? AND seat = 1"
# As `Place.can_watch` has it: a server's games are open to all of it, and others only to their channel.
OF_PERSON = """mine.person_id = :person_id AND mine.guild_id IS :guild_id AND mine.game = :game
    AND (:guild_id IS NOT NULL OR (SELECT channel_id FROM games WHERE id = mine.game_id) = :channel_id)"""


async def add(db: Connection, results: Sequence[Result]) -> None:
    """Store a game's results. Raises `Conflict` if it already has them."""
    await db.run_many(
        f"INSERT INTO results ({_COLUMNS}) VALUES (:{', :'.join(_NAMES)})",
        [asdict(result) | {"statistics": json.dumps(result.statistics)} for result in results],
    )


async def of_game(db: Connection, game_id: int) -> list[Result]:
    return await _select(db, "game_id = ? ORDER BY seat", [game_id])


async def has_any(db: Connection, person_id: int, game: str) -> bool:
    return bool(
        await db.run("SELECT 1 FROM results WHERE person_id = ? AND game = ? LIMIT 1", [person_id, game])
    )


async def of_person(
    db: Connection, person_id: int | None, place: Place, game: str, limit: int, offset: int = 0
) -> list[Result]:
    """Read a page of a person's results, newest first, with those of void games."""
    condition = f"{OF_PERSON} ORDER BY id DESC LIMIT :limit OFFSET :offset"
    return await _select(db, condition, whose(person_id, place, game) | {"limit": limit, "offset": offset})


async def wins_in_lineup(db: Connection, place: Place, game: str, lineup: str) -> dict[int | str, int]:
    """Count the wins between these players: people by person id, and computers by colour."""
    rows = await db.run(
        """SELECT coalesce(seats.person_id, colour) AS who, count(*) AS wins
           FROM games INDEXED BY games_by_lineup
           CROSS JOIN results ON results.game_id = games.id CROSS JOIN seats USING (game_id, seat)
           WHERE games.guild_id IS ?1 AND (?1 IS NOT NULL OR channel_id = ?2) AND games.game = ?3
               AND lineup = ?4 AND fate = 'won' AND unrated IS NOT ?5
           GROUP BY who""",
        [place.guild_id, place.channel_id, game, lineup, VOIDED],
    )
    return {row["who"]: row["wins"] for row in rows}


async def leagues(db: Connection) -> list[League]:
    """List the leagues that have results."""
    rows = await db.run(
        "SELECT DISTINCT guild_id, game, season FROM results WHERE seat = 1 AND guild_id IS NOT NULL"
    )
    return [League(*row) for row in rows]


async def league_of(db: Connection, game_id: int) -> League | None:
    """Find a game's league. Returns None unless the game has ended, in a server."""
    rows = await db.run(
        "SELECT guild_id, game, season FROM results WHERE game_id = ? AND guild_id IS NOT NULL", [game_id]
    )
    return League(*rows[0]) if rows else None


async def game_ids(db: Connection, league: League) -> list[int]:
    return await db.column(f"SELECT game_id FROM results WHERE {_IN_LEAGUE}", league)


async def scoresheet(db: Connection, game_id: int) -> Scoresheet | None:
    return next(iter(await _scoresheets(db, "game_id = ? AND seat = 1", [game_id])), None)


async def scoresheets(db: Connection, league: League, after: int, limit: int = -1) -> list[Scoresheet]:
    """Read a league's games after number `after`, in the order in which they ended."""
    return await _scoresheets(db, f"{_IN_LEAGUE} AND id > ? ORDER BY id LIMIT ?", [*league, after, limit])


async def correct_ratings(db: Connection, corrections: Sequence[Correction]) -> None:
    # One statement, since each row of `run_many` would have to wait for the GIL.
    await db.run(
        """UPDATE results
           SET rating_before = json_extract(value, '$[0]'), rating_after = json_extract(value, '$[1]')
           FROM json_each(?) WHERE results.id = json_extract(value, '$[2]')""",
        [json.dumps(corrections)],
    )


def whose(person_id: int | None, place: Place, game: str) -> dict[str, object]:
    """The parameters of `OF_PERSON`."""
    return {"person_id": person_id, "guild_id": place.guild_id, "channel_id": place.channel_id, "game": game}


async def _scoresheets(db: Connection, condition: str, parameters: Sequence[object]) -> list[Scoresheet]:
    # As one value, for the same reason.
    sheets = await db.value(
        f"""SELECT json_group_array(json_array(first.id, ended_at, unrated, json((
               SELECT json_group_array(json_array(id, person_id, side, place, has_left, fate = 'won',
                   high_score, beaten, rating_before, rating_after))
               FROM results WHERE game_id = games.id AND counted))))
           FROM (SELECT id, game_id FROM results WHERE {condition}) AS first
           JOIN games ON games.id = game_id""",
        parameters,
    )
    return [
        Scoresheet(number, ended_at, unrated, list(map(Placing._make, sorted(placings))))
        for number, ended_at, unrated, placings in sorted(json.loads(sheets))
    ]


async def _select(db: Connection, condition: str, parameters: Parameters) -> list[Result]:
    rows = await db.run(f"SELECT {_COLUMNS} FROM results AS mine WHERE {condition}", parameters)
    return [_decoded(dict(row)) for row in rows]


def _decoded(row: dict[str, Any]) -> Result:
    row.update(fate=Fate(row["fate"]), statistics=json.loads(row["statistics"]))
    return Result(**row)
