"""Changing a lobby."""

from bot.cogs.desk import Call
from bot.computer.levels import Level
from bot.locale import _
from bot.sessions.games.session import Session
from bot.views.controls import UnknownControl
from bot.views.lobby import NO_COMPUTERS


async def join(call: Call, lobby: Session, colour: str | None = None) -> None:
    await call.show(await call.club.lobbies.join(call.visitor, lobby.id, colour))


async def leave(call: Call, lobby: Session) -> None:
    if remaining := await call.club.lobbies.leave(call.visitor, lobby.id):
        await call.show(remaining)
    else:
        await closed(call, lobby)


async def begin(call: Call, lobby: Session) -> None:
    await call.show(await call.club.lobbies.begin(call.visitor, lobby.id))


async def cancel(call: Call, lobby: Session) -> None:
    await call.club.lobbies.cancel(call.visitor, lobby.id)
    await closed(call, lobby)


async def invite(call: Call, lobby: Session, user_id: int) -> None:
    await call.club.lobbies.invite(call.visitor, lobby.id, user_id)
    await call.boards.show(lobby.id, call.reply, inviting=[user_id])


async def set_first(call: Call, lobby: Session, shuffle: bool) -> None:
    await call.show(await call.club.lobbies.set_shuffle(call.visitor, lobby.id, shuffle))


async def change_computers(call: Call, lobby: Session, level: str) -> None:
    if level == NO_COMPUTERS:
        await call.show(await call.club.lobbies.remove_computers(call.visitor, lobby.id))
    elif level in list(Level):
        await call.show(await call.club.lobbies.add_computer(call.visitor, lobby.id, Level(level)))
    else:
        raise UnknownControl


async def closed(call: Call, lobby: Session) -> None:
    await call.boards.close(lobby, call.reply)
    if not call.reply.clicked:
        await call.reply.tell(_("The lobby is closed."))
