"""The page that everyone sees of a session."""

from dataclasses import replace

from bot.sessions.games.session import Session
from bot.sessions.services import Services
from bot.views.board import Conditions, board_page
from bot.views.escaping import as_text
from bot.views.games import view_of
from bot.views.lobby import closed_page, lobby_page
from bot.views.page import Page, lines
from bot.views.result import result_page
from bot.views.table import table_of


async def live_page(services: Services, session: Session, conditions: Conditions) -> Page:
    return await captioned(services, session, await _page(services, session, conditions))


async def help_for(services: Services, session: Session, focus: str) -> str:
    """A line of help for the step at hand, if this is the mover's first game."""
    words = view_of(session.game).first_help(replace(table_of(session), focus=focus))
    return f"💡 {words}" if words and await services.archive.is_movers_first(session) else ""


async def captioned(services: Services, session: Session, page: Page) -> Page:
    """Add to a game's page what the game was arranged for, such as a round of a tournament."""
    for ask in services.captions if session.arranged else ():
        if caption := as_text(await ask(session) or ""):
            if page.is_board:
                return replace(page, lead=lines(f"**{caption}**", page.lead))
            return replace(page, text=lines(page.text, caption))
    return page


async def _page(services: Services, session: Session, conditions: Conditions) -> Page:
    archive, conditions = services.archive, conditions._replace(can_open=services.links.is_on)
    if session.is_closed_lobby:
        return closed_page(session)
    if session.is_lobby:
        score = await archive.running_score(session) if session.rematch_of else []
        return lobby_page(session, score, conditions.obstacle)
    if session.is_over:
        results, score = await archive.results(session), await archive.running_score(session)
        return result_page(
            session, results, score, pictures=conditions.pictures, can_open=conditions.can_open
        )
    return board_page(session, conditions, await help_for(services, session, session.focus))
