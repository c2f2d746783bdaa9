"""Settings, and a person's own data."""

from dataclasses import replace

from bot.cogs.desk import Call
from bot.locale import LANGUAGES, _
from bot.sessions.clock import TURN_CLOCKS
from bot.sessions.people.servers import GuildSettings
from bot.views.account import SERVER_LOCALE, forget_page, open_games_page, settings_page
from bot.views.controls import UnknownControl


async def open_games(call: Call) -> None:
    user_id = call.visitor.user_id
    await call.reply.tell(open_games_page(await call.club.accounts.open_games(user_id), user_id))


async def show_settings(call: Call) -> None:
    visitor, club = call.visitor, call.club
    server = await club.servers.settings(visitor.server()) if visitor.manages_server else None
    await call.reply.turn_to(
        settings_page(pings=await club.accounts.wants_pings(visitor.user_id), server=server)
    )


async def save_setting(call: Call, name: str, value: str) -> None:
    if name == "pings":
        await call.club.accounts.set_pings(call.visitor.user_id, value == "1")
    else:
        current = await call.club.servers.settings(call.visitor.server())
        await call.club.servers.save_settings(call.visitor, _changed(current, name, value))


async def change_setting(call: Call, name: str, value: str) -> None:
    await save_setting(call, name, value)
    await show_settings(call)


async def ask_before_forgetting(call: Call) -> None:
    await call.reply.tell(forget_page(await call.club.accounts.export(call.visitor.user_id)))


async def forget(call: Call) -> None:
    sessions = await call.club.accounts.forget(call.visitor)
    try:
        await call.reply.turn_to(_("Your data is deleted."))
    finally:
        for session in sessions:
            if await call.club.store.find(session.id):
                await call.boards.show(session.id)
            else:
                await call.boards.close(session)


def _changed(settings: GuildSettings, name: str, value: str) -> GuildSettings:
    if name == "language" and value in (SERVER_LOCALE, *LANGUAGES):
        return replace(settings, language=None if value == SERVER_LOCALE else value)
    if name == "clock" and value in map(str, TURN_CLOCKS.values()):
        return replace(settings, clock=int(value))
    if name == "threads":
        return replace(settings, threads=value == "1")
    raise UnknownControl
