"""The threads that the bot has opened for games."""

from typing import NamedTuple

from data import guilds
from data.connection import Connection
from data.places import Place


class GameThread(NamedTuple):
    id: int
    guild_id: int
    parent_id: int
    starter_id: int | None
    """The message in the parent channel that it hangs from, if the bot could post one."""
    label: str
    """What its name begins with, before the game and the players."""

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.id)


async def add(db: Connection, thread: GameThread) -> None:
    await guilds.ensure(db, thread.guild_id)
    await db.run("REPLACE INTO threads VALUES (?, ?, ?, ?, ?)", thread)


async def find(db: Connection, channel_id: int) -> GameThread | None:
    rows = await db.run("SELECT * FROM threads WHERE id = ?", [channel_id])
    return GameThread(*rows[0]) if rows else None
