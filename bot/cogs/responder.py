"""Where every command and click is received, and where every failure is turned into words."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import discord

from bot.cogs.boards import Boards
from bot.cogs.reply import DELIVERY_ERRORS, Reply, Unanswerable
from bot.locale import _, language_of, speaking
from bot.rules.errors import Refusal
from bot.sessions.games.session import Caller, Session
from bot.sessions.services import Services
from data.errors import StorageError

log = logging.getLogger(__name__)

_GRACE_SECONDS = 5


@dataclass(frozen=True)
class Context:
    """One command or click, with all that answering it takes."""

    reply: Reply
    caller: Caller
    services: Services
    boards: Boards

    async def here(self, game: str) -> Session:
        return await self.services.store.open_here(self.caller, game)

    async def session(self, game_id: int) -> Session:
        """The game that a control names."""
        return await self.services.store.get_in(self.caller, game_id)

    async def show(self, session: Session) -> None:
        await self.boards.show(session.id, self.reply)


class Responder:
    def __init__(self, services: Services, boards: Boards) -> None:
        self.services = services
        self.boards = boards
        self._at_work: set[asyncio.Task[object]] = set()

    async def finish(self) -> None:
        """Give the answers that are under way a moment to go out, and cut short the rest."""
        if self._at_work:
            await asyncio.wait(self._at_work, timeout=_GRACE_SECONDS)
        for task in self._at_work:
            task.cancel()
        await asyncio.gather(*self._at_work, return_exceptions=True)

    async def on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """For a command that never reached us, such as one that Discord remembers from another version."""
        if interaction.type is discord.InteractionType.application_command:
            async with self.answering(interaction):
                raise error

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Context]:
        if task := asyncio.current_task():
            self._at_work.add(task)
            task.add_done_callback(self._at_work.discard)
        reply = Reply(interaction)
        with speaking(language_of(interaction.locale.value)), suppress(Unanswerable, *DELIVERY_ERRORS):
            async with reply.in_time():
                try:
                    yield Context(reply, caller_of(interaction), self.services, self.boards)
                except Refusal as refusal:
                    await reply.tell(str(refusal))
                except Unanswerable:
                    raise
                except Exception as error:
                    await reply.tell(_apology(error))


def caller_of(interaction: discord.Interaction) -> Caller:
    manages_server = interaction.permissions.manage_guild or interaction.permissions.administrator
    return Caller(interaction.user.id, interaction.channel_id or 0, interaction.guild_id, manages_server)


def _apology(error: Exception) -> str:
    reference = secrets.token_hex(4)
    words = _(
        "Sorry, something went wrong. If it happens again, give the bot's host reference `{reference}`."
    )
    if isinstance(error, StorageError):
        log.error("Reference %s: %s", reference, error)
        words = _(
            "Sorry, my database cannot be used just now. Tell the bot's host, with reference `{reference}`."
        )
    elif isinstance(error, discord.HTTPException):
        log.warning("Reference %s: Discord did not take an answer: %s", reference, error)
    else:
        log.error("Reference %s: an interaction failed.", reference, exc_info=error)
    return words.format(reference=reference)
