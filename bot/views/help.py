"""Help and the rules."""

from dataclasses import replace
from functools import partial

from bot.views import ids, ways_in
from bot.views.controls import Style
from bot.views.games import view_of
from bot.views.leaderboard import page_buttons
from bot.views.page import Page
from bot.views.tutorial import play_button, tutorial_buttons


def rules_page(game: str, number: int = 1) -> Page:
    pages = view_of(game).rules()
    number = max(1, min(number, len(pages)))
    rows = [
        page_buttons(partial(ids.RULES, game), number, has_more=number < len(pages)),
        [*tutorial_buttons(game, Style.PRIMARY), play_button(game), ways_in.HOME.button()],
    ]
    return replace(pages[number - 1], rows=rows)
