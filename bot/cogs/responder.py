"""Where every command and click is received, and where every failure is turned into words."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeAlias, cast

import discord
from discord.ext import commands

from bot.actions.context import Context, Registry
from bot.actions.failing import apology
from bot.cogs.access import Directory
from bot.cogs.conversation import DiscordConversation
from bot.cogs.delivery.boards import Boards
from bot.cogs.delivery.outlets import Outlets, OutOfReach
from bot.cogs.delivery.tidying import Tidying
from bot.cogs.modal import answers_in
from bot.cogs.names import Names
from bot.cogs.reply import Reply
from bot.cogs.requests import DISCORD_ERRORS
from bot.cogs.threads import Threads
from bot.locale import _, language_of, speaking
from bot.rules.errors import Refusal
from bot.sessions.faults import DamagedGame, SessionFault
from bot.sessions.places import Caller, Place, PlaceKind
from bot.sessions.services import Services
from bot.sessions.tasks import Tasks, logging_failure
from bot.views.id_format import Control
from bot.views.obstacles import format_obstacle, guest_page, muted_page
from bot.views.refusals import refusal_page
from data.errors import StorageError

Work: TypeAlias = Callable[[Context], Awaitable[None]]


class Responder(commands.Cog):
    def __init__(
        self,
        directory: Directory,
        names: Names,
        ways: Outlets,
        boards: Boards,
        tidying: Tidying,
        threads: Threads,
        services: Services,
        registry: Registry,
        invite_link: Callable[[int], str],
    ) -> None:
        self.services = services
        self.tasks = Tasks()
        self._registry = registry
        self._directory = directory
        self._names = names
        self._outlets = ways
        self._boards = boards
        self._tidying = tidying
        self._threads = threads
        self._invite_link = invite_link

    def caller_of(self, interaction: discord.Interaction) -> Caller:
        manages_server = interaction.permissions.manage_guild or interaction.permissions.administrator
        return Caller(interaction.user.id, self._directory.place_of(interaction), manages_server)

    async def language_for(self, interaction: discord.Interaction) -> str:
        """The language of private answers: the person's choice, else a manager's, else their client's."""
        with suppress(StorageError):
            if chosen := await self.services.accounts.chosen_language(self.caller_of(interaction)):
                return chosen
        return language_of(interaction.locale.value)

    async def answer(self, interaction: discord.Interaction, work: Work, *, is_secret: bool = False) -> None:
        """Do the work for an interaction, and then bring every board in its channel up to date."""
        self.tasks.adopt(cast("asyncio.Task[None]", asyncio.current_task()))
        caller = self.caller_of(interaction)
        reply = Reply(
            interaction, self._directory.access_of(interaction), self.services.time, is_secret=is_secret
        )
        conversation = DiscordConversation(reply, self._directory, self._names, self._threads)
        self._names.learn(caller.place.guild_id, interaction.user)
        with logging_failure("bring a channel up to date"):
            async with reply.in_time():
                language = await self.language_for(interaction)
                ctx = Context(replace(caller, language=language), self.services, self._registry, conversation)
                with speaking(language):
                    with self._boards.answering(interaction.id, caller):
                        await _answering_failure(ctx, work)
                    await self._note(caller.place, reply)
                    await self._catch_up(ctx, reply)
                    if caller.place.is_guest:
                        await self._explain_as_guest(ctx, reply)
            await self._tidying.delete_old(caller.place, reply)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route a click by its control's id alone, so that controls outlive restarts.

        `DynamicItem` would drop a click unanswered if its message has since been edited, and swallow errors.
        """
        data = cast("dict[str, Any]", interaction.data)
        is_form = interaction.type is discord.InteractionType.modal_submit

        async def act(ctx: Context) -> None:
            values = [str(answers_in(data["components"]))] if is_form else data.get("values", ())
            control = Control.read(data["custom_id"], values)
            if any(user.get("bot") for user in data.get("resolved", {}).get("users", {}).values()):
                raise Refusal(SessionFault.INVITING_BOT)
            await self._registry.press(ctx, control)

        if is_form or interaction.type is discord.InteractionType.component:
            await self.answer(interaction, act)

    async def on_tree_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Apologise for a command that never reached its callback, such as one from another version."""

        async def fail(_ctx: Context) -> None:
            raise error

        if interaction.type is discord.InteractionType.application_command:
            await self.answer(interaction, fail, is_secret=True)

    async def _note(self, place: Place, reply: Reply) -> None:
        """Store what the interaction has revealed about its place, and stop clocks if its answer failed."""
        # Someone who shares no server with the bot may be out of its reach in their direct messages too.
        if reply.access.obstacle or place.kind is PlaceKind.DIRECT:
            self._outlets.keep(place, reply)
        if place.kind is PlaceKind.GUEST and place.guild_id:
            await self.services.servers.used_as_guest(place.guild_id)
        if reply.has_failed:
            # A secret move takes a private answer, so a player who gets none cannot move.
            sessions = await self.services.store.readable(await self.services.finder.open_at(place))
            user_id = reply.interaction.user.id
            stuck = [each.id for each in sessions if each.is_turn_of(user_id) and each.has_hidden_moves]
            await self.services.deliveries.stop_clocks(stuck, reply.began)

    async def _catch_up(self, ctx: Context, reply: Reply) -> None:
        for game_id in await self.services.deliveries.behind_in(ctx.caller.place):
            with suppress(DamagedGame, OutOfReach, *DISCORD_ERRORS):
                is_own = game_id in ctx.caller.changed
                if not await self._boards.show(game_id, reply, is_answer=is_own) and is_own:
                    await ctx.conversation.tell(await self._why_unshown(ctx, game_id))

    async def _explain_as_guest(self, ctx: Context, reply: Reply) -> None:
        """Explain a guest's limits: to all at a place's first game, and later to whoever asks for a clock."""
        note = guest_page(self._invite_link(reply.interaction.application_id))
        for session in await self.services.store.readable(ctx.caller.changed):
            if session.revision == 1:
                with suppress(OutOfReach, *DISCORD_ERRORS):
                    if reply.is_muted:
                        await ctx.conversation.tell(muted_page())
                    elif await self.services.finder.is_first_here(session):
                        await ctx.conversation.publish(note)
                    elif session.clock_asked and not session.rematch_of:
                        await ctx.conversation.tell(note)

    async def _why_unshown(self, ctx: Context, game_id: int) -> str:
        session = await self.services.store.find(game_id)
        if session and ctx.caller.place.is_guest:
            return _(
                "That is saved, but I could not show it. Press a button on the board, or use `/{game} board`."
            ).format(game=session.game)
        saved = _("That is saved, but I could not show it yet. No time is lost, and I will keep trying.")
        obstacle = ctx.conversation.obstacle
        return f"{saved} {format_obstacle(obstacle, session.game)}" if session and obstacle else saved


async def _answering_failure(ctx: Context, work: Work) -> None:
    with suppress(OutOfReach, *DISCORD_ERRORS):
        try:
            await work(ctx)
        except Refusal as refusal:
            await ctx.conversation.tell(refusal_page(refusal, ctx.registry.ways_on))
        except OutOfReach:
            raise
        except Exception as error:
            is_a_bug = not isinstance(error, DISCORD_ERRORS)
            await ctx.conversation.tell(apology(error, ctx.services.hosting, is_a_bug=is_a_bug))
