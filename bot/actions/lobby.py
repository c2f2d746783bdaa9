"""Changing a lobby."""

from bot.actions.context import Context, Origin
from bot.actions.starting import wherever_there_is_room
from bot.computer.levels import Level
from bot.locale import _
from bot.sessions.games.session import Session
from bot.views.id_format import UnknownControl
from bot.views.lobby import NO_COMPUTERS


async def join(ctx: Context, lobby: Session, colour: str | None = None) -> None:
    await wherever_there_is_room(ctx, lambda: ctx.services.lobbies.join(ctx.caller, lobby.id, colour))


async def leave(ctx: Context, lobby: Session) -> None:
    if (await ctx.services.lobbies.leave(ctx.caller, lobby.id)).is_over:
        await confirm_closing(ctx)


async def begin(ctx: Context, lobby: Session) -> None:
    await wherever_there_is_room(ctx, lambda: ctx.services.lobbies.begin(ctx.caller, lobby.id))


async def cancel(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.cancel(ctx.caller, lobby.id)
    await confirm_closing(ctx)


async def invite(ctx: Context, lobby: Session, user_id: int) -> None:
    await ctx.services.lobbies.invite(ctx.caller, lobby.id, user_id)


async def open_to_all(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.open_to_all(ctx.caller, lobby.id)


async def set_first(ctx: Context, lobby: Session, shuffle: bool) -> None:
    await ctx.services.lobbies.set_shuffle(ctx.caller, lobby.id, shuffle)


async def change_computers(ctx: Context, lobby: Session, level: str) -> None:
    lobbies = ctx.services.lobbies
    if level == NO_COMPUTERS:
        await lobbies.remove_computers(ctx.caller, lobby.id)
    elif level in list(Level):
        await wherever_there_is_room(ctx, lambda: lobbies.add_computer(ctx.caller, lobby.id, Level(level)))
    else:
        raise UnknownControl


async def confirm_closing(ctx: Context) -> None:
    """Tell whoever typed a command that the lobby is closed, since its message may be far up."""
    if ctx.reply.origin is Origin.COMMAND:
        await ctx.reply.tell(_("The lobby is closed."))
