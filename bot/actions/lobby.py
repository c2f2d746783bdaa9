"""Changing a lobby."""

from bot.cogs.responder import Context
from bot.computer.levels import Level
from bot.locale import _
from bot.sessions.games.session import Session
from bot.views.controls import UnknownControl
from bot.views.lobby import NO_COMPUTERS


async def join(ctx: Context, lobby: Session, colour: str | None = None) -> None:
    await ctx.show(await ctx.services.lobbies.join(ctx.caller, lobby.id, colour))


async def leave(ctx: Context, lobby: Session) -> None:
    if remaining := await ctx.services.lobbies.leave(ctx.caller, lobby.id):
        await ctx.show(remaining)
    else:
        await closed(ctx, lobby)


async def begin(ctx: Context, lobby: Session) -> None:
    await ctx.show(await ctx.services.lobbies.begin(ctx.caller, lobby.id))


async def cancel(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.cancel(ctx.caller, lobby.id)
    await closed(ctx, lobby)


async def invite(ctx: Context, lobby: Session, user_id: int) -> None:
    await ctx.services.lobbies.invite(ctx.caller, lobby.id, user_id)
    await ctx.boards.show(lobby.id, ctx.reply, inviting=[user_id])


async def set_first(ctx: Context, lobby: Session, shuffle: bool) -> None:
    await ctx.show(await ctx.services.lobbies.set_shuffle(ctx.caller, lobby.id, shuffle))


async def change_computers(ctx: Context, lobby: Session, level: str) -> None:
    if level == NO_COMPUTERS:
        await ctx.show(await ctx.services.lobbies.remove_computers(ctx.caller, lobby.id))
    elif level in list(Level):
        await ctx.show(await ctx.services.lobbies.add_computer(ctx.caller, lobby.id, Level(level)))
    else:
        raise UnknownControl


async def closed(ctx: Context, lobby: Session) -> None:
    await ctx.boards.close(lobby, ctx.reply)
    if not ctx.reply.clicked:
        await ctx.reply.tell(_("The lobby is closed."))
