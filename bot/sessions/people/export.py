"""A copy of all that is stored about one person. It names nobody else, and replays no finished game."""

import json
from collections.abc import AsyncIterator, Mapping
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from bot.rules.record import Record
from bot.sessions.games.session import record_extras, timestamp
from bot.sessions.games.store import SessionStore
from data import people
from data.connection import Connection

_NAME = "my-data"
_GAMES_AT_ONCE = 25
_LARGEST_PLAIN_BYTES = 100_000


async def export(db: Connection, store: SessionStore, user_id: int) -> tuple[str, bytes]:
    """Build the export, and return its file name and content: JSON, or a zip of it if that is large."""
    buffer, name = BytesIO(), f"{_NAME}.json"
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        with archive.open(name, "w") as file:
            async for text in _pieces(db, store, user_id):
                file.write(text.encode())
        if archive.getinfo(name).file_size <= _LARGEST_PLAIN_BYTES:
            return name, archive.read(name)
    return f"{_NAME}.zip", buffer.getvalue()


async def _pieces(db: Connection, store: SessionStore, user_id: int) -> AsyncIterator[str]:
    pings, language = await people.preferences(db, user_id)
    about = {"user_id": str(user_id), "turn_pings": pings, "language": language}
    yield (json.dumps(about | await people.personal_rows(db, user_id)).removesuffix("}") + ', "games": [')
    last_id = 0
    while rows := await people.games_after(db, user_id, last_id, _GAMES_AT_ONCE):
        for row in rows:
            yield (", " if last_id else "") + json.dumps(_game(row, with_record=await _is_public(store, row)))
            last_id = row["id"]
    yield "]}"


async def _is_public(store: SessionStore, row: Mapping[str, Any]) -> bool:
    """Whether the moves in this row give nothing away."""
    if row["fate"]:
        return True
    return row["began_at"] is not None and any(
        len(session.log) == len(json.loads(row["log"])) and not session.has_hidden_moves
        for session in await store.readable([row["id"]])
    )


def _game(row: Mapping[str, Any], *, with_record: bool) -> dict[str, object]:
    game = {
        "number": row["id"],
        "game": row["game"],
        "server_id": row["guild_id"] and str(row["guild_id"]),
        "channel_id": str(row["channel_id"]),
        "message_id": row["message_id"] and str(row["message_id"]),
        "options": json.loads(row["options"]),
        **{key: bool(row[key]) for key in ("assist", "feel")},
        **{key: row[key] for key in ("seat", "colour", "clock", "unrated", "stopped")},
        **{key: row[f"{key}_at"] and timestamp(row[f"{key}_at"]) for key in ("began", "updated", "ended")},
    }
    if with_record:
        colours, log = json.loads(row["colours"]), json.loads(row["log"])
        extras = record_extras(colours, row["began_at"])
        game["record"] = Record(row["game"], len(colours), json.loads(row["options"]), log, extras).as_dict()
    if row["fate"]:
        game |= {
            "result": row["fate"],
            **{key: row[key] for key in ("place", "score", "rating_before")},
            "statistics": json.loads(row["statistics"]),
            "rating": row["rating_after"],
        }
    return game
