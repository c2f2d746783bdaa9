"""Which slash commands Discord was last sent."""

from data.connection import Connection


async def fingerprint(db: Connection, application_id: int | None) -> str | None:
    found: str | None = await db.value(
        "SELECT fingerprint FROM synced_commands WHERE application_id = ?", [application_id]
    )
    return found


async def save_fingerprint(db: Connection, application_id: int | None, new: str) -> None:
    await db.run("REPLACE INTO synced_commands VALUES (?, ?)", [application_id, new])
