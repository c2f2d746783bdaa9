"""The rules, the tutorials and help."""

from dataclasses import replace

from bot.actions.context import Context
from bot.views.account import data_buttons
from bot.views.games import view_of
from bot.views.help import rules_page
from bot.views.privacy import privacy_page
from bot.views.tutorial import lesson_page


async def rules(ctx: Context, game: str, page: int = 1) -> None:
    await ctx.conversation.turn_to(rules_page(game, page))


async def lesson(ctx: Context, game: str, number: int = 1, played: str = "", step: str = "") -> None:
    if view_of(game).lessons():
        await ctx.conversation.turn_to(
            lesson_page(game, number, played, step, can_tap=ctx.conversation.can_tap)
        )
    else:
        await rules(ctx, game)


async def privacy(ctx: Context) -> None:
    rows = [data_buttons(has_links=ctx.services.links.is_on)]
    await ctx.conversation.turn_to(replace(privacy_page(ctx.services.hosting), rows=rows))


async def dismiss(ctx: Context) -> None:
    await ctx.conversation.dismiss()
