"""The rules, the tutorials and help."""

from bot.cogs.desk import Call
from bot.views.help import privacy_page, rules_page
from bot.views.tutorial import lesson_page


async def rules(call: Call, game: str, page: int = 1) -> None:
    await call.reply.turn_to(rules_page(game, page))


async def lesson(call: Call, game: str, number: int = 1, played: str = "", step: str = "") -> None:
    await call.reply.turn_to(lesson_page(game, number, played, step))


async def privacy(call: Call) -> None:
    await call.reply.tell(privacy_page())


async def dismiss(call: Call) -> None:
    if call.reply.is_click_in_private:
        await call.reply.delete_clicked()
