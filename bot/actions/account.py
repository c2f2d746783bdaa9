"""Settings, and a person's own data."""

from bot.actions.context import Context
from bot.actions.home import own_games
from bot.locale import _, speaking
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.places import PlaceKind
from bot.views.account import data_page, forget_page, settings_page
from bot.views.my_games import open_games_page
from bot.views.set_up import changed, read_language


async def open_games(ctx: Context) -> None:
    await ctx.conversation.turn_to(
        open_games_page(await own_games(ctx), ctx.caller, on_page=ctx.conversation.can_tap)
    )


async def show_settings(ctx: Context) -> None:
    caller, services = ctx.caller, ctx.services
    server = await services.servers.settings(caller.place.guild_id) if caller.manages_server else None
    listens = await services.calls.listens(caller) if caller.place.kind is PlaceKind.SERVER else None
    # The language may have just been changed.
    with speaking(await services.accounts.chosen_language(caller) or ctx.conversation.own_language):
        page = settings_page(caller, await services.accounts.preferences(caller.user_id), server, listens)
    await ctx.conversation.turn_to(page)


async def save_setting(ctx: Context, name: str, value: str) -> None:
    if name in ("pings", "my_language"):
        own = await ctx.services.accounts.preferences(ctx.caller.user_id)
        own = (
            own._replace(pings=value == "1")
            if name == "pings"
            else own._replace(language=read_language(value))
        )
        await ctx.services.accounts.save_preferences(ctx.caller.user_id, own)
    elif name == "calls":
        await ctx.services.calls.set_listening(ctx.caller, value == "1")
    else:
        current = await ctx.services.servers.settings(ctx.caller.server())
        await ctx.services.servers.save_settings(ctx.caller, changed(current, name, value))


async def change_setting(ctx: Context, name: str, value: str) -> None:
    await save_setting(ctx, name, value)
    await show_settings(ctx)


async def ask_before_forgetting(ctx: Context) -> None:
    """Ask for confirmation, then send a copy of the data. They go apart, in case the copy fails."""
    await ctx.conversation.tell(forget_page())
    await send_data(ctx)


async def send_data(ctx: Context) -> None:
    name, content = await ctx.services.accounts.export(ctx.caller.user_id)
    if len(content) > ctx.conversation.max_upload_bytes:
        raise Refusal(SessionFault.DATA_TOO_LARGE)
    await ctx.conversation.tell(data_page(name, content))


async def forget(ctx: Context) -> None:
    if await ctx.services.accounts.forget(ctx.caller):
        await ctx.conversation.turn_to(_("Your data is deleted."))
    else:
        await ctx.conversation.turn_to(
            _("Your data is deleted. Its last traces are overwritten as soon as my database is free.")
        )
