"""Servers: their settings, and deleting what they leave behind."""

from dataclasses import dataclass
from hashlib import sha256

from data import people
from data.connection import Connection
from data.places import Place


@dataclass(frozen=True)
class GuildSettings:
    language: str | None = None
    clock: int | None = None
    threads: bool = False
    channel_id: int | None = None
    """The games' channel, which has the home panel."""


async def ensure(db: Connection, guild_id: int) -> None:
    await db.run("INSERT OR IGNORE INTO guilds (id) VALUES (?)", [guild_id])


async def settings(db: Connection, guild_id: int | None) -> GuildSettings:
    rows = await db.run("SELECT language, clock, threads, channel_id FROM guilds WHERE id = ?", [guild_id])
    return GuildSettings(*rows[0]) if rows else GuildSettings()


async def save_settings(db: Connection, guild_id: int, new: GuildSettings) -> None:
    await ensure(db, guild_id)
    await db.run(
        """UPDATE guilds SET language = ?1, clock = ?2, threads = ?3, channel_id = ?4,
           panel_id = iif(channel_id IS ?4, panel_id, NULL) WHERE id = ?5""",
        [new.language, new.clock, new.threads, new.channel_id, guild_id],
    )


async def panel_id(db: Connection, guild_id: int) -> int | None:
    message_id: int | None = await db.value("SELECT panel_id FROM guilds WHERE id = ?", [guild_id])
    return message_id


async def set_panel(db: Connection, channel: Place, message_id: int) -> None:
    """Record the home panel, unless another channel has been chosen meanwhile."""
    await db.run(
        "UPDATE guilds SET panel_id = ? WHERE id = ? AND channel_id = ?",
        [message_id, channel.guild_id, channel.channel_id],
    )


async def note_greeted(db: Connection, guild_id: int) -> bool:
    """Record that a server is greeted. False if it already was."""
    await ensure(db, guild_id)
    statement = "UPDATE guilds SET is_greeted = TRUE WHERE id = ? AND NOT is_greeted RETURNING id"
    return bool(await db.run(statement, [guild_id]))


async def known(db: Connection) -> dict[int, float | None]:
    """Every server with stored data, and when the bot was removed from it, if it was."""
    return {row["id"]: row["removed_at"] for row in await db.run("SELECT id, removed_at FROM guilds")}


async def removed_at(db: Connection, guild_id: int) -> float | None:
    moment: float | None = await db.value("SELECT removed_at FROM guilds WHERE id = ?", [guild_id])
    return moment


async def set_removed(db: Connection, guild_id: int, removed_at: float | None) -> bool:
    """Record when the bot was removed from a server, or None if it is back. False for an unknown server."""
    return bool(
        await db.run("UPDATE guilds SET removed_at = ? WHERE id = ? RETURNING id", [removed_at, guild_id])
    )


async def delete(db: Connection, guild_id: int) -> None:
    """Delete a removed server with all that is left of it, and note that for any later restore."""
    concerned = await people.known_in(db, guild_id)
    await db.run(
        "REPLACE INTO erased_guilds SELECT ?, removed_at FROM guilds WHERE id = ?",
        [digest_of(guild_id), guild_id],
    )
    await db.run("DELETE FROM links WHERE guild_id = ?", [guild_id])
    await db.run("DELETE FROM guilds WHERE id = ?", [guild_id])
    await people.drop_unneeded(db, concerned)


def digest_of(guild_id: int) -> bytes:
    return sha256(str(guild_id).encode()).digest()
