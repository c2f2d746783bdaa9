"""The plain line that a phone shows when a board pings. The board then takes its place."""

from collections.abc import Sequence

from bot.locale import _
from bot.sessions.games.session import Session
from bot.sessions.standings.archive import Result
from bot.views.board import refresh_button
from bot.views.games import view_of
from bot.views.page import Page, lines
from bot.views.result import verdict
from bot.views.words import mention


def notification_page(session: Session, user_ids: Sequence[int], results: Sequence[Result]) -> Page:
    news = {user_id: _news(session, user_id, results) for user_id in user_ids}
    text = lines(
        *(
            " ".join([*(mention(user_id) for user_id in user_ids if news[user_id] == words), words])
            for words in dict.fromkeys(news.values())
        )
    )
    return Page(text, [[refresh_button(session)]])


def _news(session: Session, user_id: int, results: Sequence[Result]) -> str:
    game = view_of(session.game).title
    if session.is_over:
        return _("{game} is over. {verdict}").format(game=game, verdict=verdict(session, results))
    if session.is_turn_of(user_id) and session.reminded:
        words = _("Your time in {game} is nearly up.")
    elif session.put_back:
        words = _("Your game of {game} has been put back from a backup.")
    elif session.is_turn_of(user_id) and not session.asks_to_abandon(user_id):
        words = _("It is your turn in {game}.")
    elif session.is_turn_of(user_id):
        words = _("It is your turn in {game}, and there is an offer to abandon it.")
    elif session.asks_to_abandon(user_id):
        words = _("There is an offer to abandon your game of {game}.")
    else:
        words = _("Your game of {game} is under way.")
    return words.format(game=game)
