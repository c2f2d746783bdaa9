"""Notes how long each typed move spends on the database, waiting included, inside the real process."""

import time
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from pathlib import Path

from bot.cogs.responder import Responder
from data.connection import Connection
from data.database import Database

_spans = ContextVar("spans", default=None)


def note_waits_in(path):
    """One line for each move: its longest read or transaction, from asking to done, in seconds."""
    answer, run, transaction = Responder.answer, Connection.run, Database.transaction

    async def timed_answer(responder, interaction, *arguments, **options):
        if getattr(interaction.command, "name", None) == "place":
            _spans.set([0])
        await answer(responder, interaction, *arguments, **options)
        if spans := _spans.get():
            _append(path, max(spans))

    async def timed_run(*arguments):
        with _timing():
            return await run(*arguments)

    @asynccontextmanager
    async def timed_transaction(database):
        with _timing():
            async with transaction(database) as db:
                yield db

    Responder.answer, Connection.run, Database.transaction = timed_answer, timed_run, timed_transaction


@contextmanager
def _timing():
    started = time.monotonic()
    yield
    if spans := _spans.get():
        spans.append(time.monotonic() - started)


def _append(path, seconds):
    with Path(path).open("a") as file:
        print(seconds, file=file)
