"""Help and the rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.locale import Phrase, _
from bot.rules.games import GAMES
from bot.sessions.hosting import Hosting
from bot.views import ids
from bot.views.controls import Button, Row, Style
from bot.views.games import view_of
from bot.views.leaderboard import page_buttons
from bot.views.page import Page, lines, paragraphs
from bot.views.privacy import contact_line
from bot.views.tutorial import first_game, lesson_control, play_button, tutorial_buttons


def help_page(feature_lines: Sequence[Phrase], hosting: Hosting) -> Page:
    text = paragraphs(
        "## " + _("Board games for your server"),
        lines(*(f"**{view_of(game).title}** (`/{game}`): {_(view_of(game).blurb)}" for game in GAMES)),
        _(
            "Every game has the same commands:\n"
            "- `tutorial` and `rules` teach the game.\n"
            "- `start` opens a lobby, or with `computer` begins at once.\n"
            "- `board` shows the board again, `describe` puts it into words, and `hint` suggests a move.\n"
            "- `resign` leaves the game, and `export` sends its record.\n"
            "- `leaderboard`, `stats`, `history` and `replay` look back."
        ),
        lines(
            _("And with `/games`:"),
            _("- `mine` lists your games, and `live` what can be joined or watched here."),
            _("- `open` gives a link to a board that you can tap, if the bot's host has set that up."),
            _("- `abandon` offers to stop a game, and `settings` has pings and language."),
            _("- `data` sends you your data, and `forget` deletes it."),
        ),
        lines(
            *map(_, feature_lines),
            _("Managers can use `/games end` to stop a game."),
            _("You can also play the computer in my direct messages."),
        ),
        contact_line(hosting),
    )
    return Page(text, [*_ways_in(), [Button(_("Privacy"), ids.PRIVACY())]])


def welcome_page() -> Page:
    """The demo's first message."""
    text = _(
        "## Welcome to the demo\n"
        "The first buttons start a game on a board that you can tap. Or play here in the channel: press "
        "another, or type `/` to pick a command. To play both sides, change **Viewing as** at the top."
    )
    on_the_board = [
        Button(
            _("Play {game} on the tappable board").format(game=view_of(game).title),
            ids.START_ON_BOARD(first_game(game)),
            Style.GO,
        )
        for game in GAMES
    ]
    return Page(text, [on_the_board, *_ways_in()])


def rules_page(game: str, number: int = 1) -> Page:
    pages = view_of(game).rules()
    number = max(1, min(number, len(pages)))
    rows = [
        page_buttons(partial(ids.RULES, game), number, has_more=number < len(pages)),
        [*tutorial_buttons(game, Style.PRIMARY), play_button(game)],
    ]
    return replace(pages[number - 1], rows=rows)


def _ways_in() -> list[Row]:
    def row(game: str) -> Row:
        title = view_of(game).title
        return [
            replace(play_button(game), label=_("Play {game} against the easy computer").format(game=title)),
            Button(_("Learn {game}").format(game=title), lesson_control(game), Style.PRIMARY),
            Button(_("{game} rules").format(game=title), ids.RULES(game, 1)),
        ]

    return [row(game) for game in GAMES]
