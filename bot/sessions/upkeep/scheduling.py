"""Timers that belong to no game or server."""

from bot.sessions.places import Place
from bot.sessions.timers.table import Kind, Timers
from data.connection import Connection


async def schedule(db: Connection, timers: Timers, kind: Kind, *, after: float) -> None:
    """Set anew and never postponed, so that it is recalled if the wall clock steps back."""
    await timers.set(db, [timers.timer(kind, 0, Place(None, 0), after=after)])
