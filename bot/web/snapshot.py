"""What an open page shows at one moment, and where it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.sessions.games.session import Session
from bot.sessions.links.keys import Link
from bot.views.controls import Button
from bot.views.id_format import Control
from bot.views.page import Page


class Spot(NamedTuple):
    """Where a page is. The browser keeps it, for a reload and for its Back button."""

    table: int | None
    """The game that it was opened on, whose latest rematch it shows."""
    resume: str = ""
    """The id of the control whose page stands in front."""


@dataclass(frozen=True)
class Snapshot:
    """All that the page is to show at one moment."""

    link: Link
    session: Session | None
    page: Page
    menu: Sequence[Button] = ()
    is_aside: bool = False
    """The page stands in front of the game, as the rules or a question do."""
    back: Button | None = None
    notice: str = ""
    table: int | None = None
    resume: Control | None = None
    is_passing: bool = False
    """The page cannot be come back to, as a question or a tried move cannot."""
    story: Sequence[str] = ()
