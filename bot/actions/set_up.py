"""The managers' Set up form."""

from dataclasses import replace

from bot.actions.context import Context
from bot.locale import speaking
from bot.rules.errors import Refusal
from bot.sessions.places import Place
from bot.sessions.rights import Right
from bot.views.forms import Answers
from bot.views.set_up import read_settings, saved_page, set_up_page


async def ask(ctx: Context) -> None:
    caller = ctx.caller
    settings = await ctx.services.servers.settings(caller.home_server())
    if fault := await ctx.services.why_not(caller, Right.MANAGE):
        raise Refusal(fault)
    # Discord refuses a form that suggests a deleted channel.
    if settings.channel_id and not ctx.conversation.can_see(settings.channel_id):
        settings = replace(settings, channel_id=None)
    here = caller.place.channel_id if ctx.conversation.is_in_text_channel else None
    fields = [await part.field(ctx) for part in ctx.registry.set_up_parts]
    await ctx.conversation.tell(set_up_page(settings, here, fields))


async def save(ctx: Context, answers: Answers) -> None:
    caller, services, settings = ctx.caller, ctx.services, read_settings(answers)
    channel = Place(caller.home_server(), settings.channel_id or 0)
    await services.servers.save_settings(caller, settings, posts_panel=True)
    # The language may have just been changed.
    with speaking(await services.accounts.chosen_language(caller) or ctx.conversation.own_language):
        told = [await part.save(ctx, answers, channel) for part in ctx.registry.set_up_parts]
        page = saved_page(settings, told, ctx.conversation.missing_permissions(channel.channel_id))
    await ctx.conversation.turn_to(page)
