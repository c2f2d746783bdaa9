"""Showing everyone here a page that was private."""

import asyncio
from collections.abc import Callable

from bot.actions.context import Context
from bot.locale import speaking
from bot.views.page import Page
from bot.views.sharing import shared_page


async def share(ctx: Context, make_page: Callable[[], Page]) -> None:
    """Post a page for everyone. It is made anew, since the channel's language may not be the caller's."""
    ctx.services.heavy_requests.spend(ctx.caller.user_id)
    with speaking(await ctx.public_language()):
        page = shared_page(await asyncio.to_thread(make_page), ctx.caller.user_id)
    for part in page.parts():
        await ctx.conversation.publish(part)
