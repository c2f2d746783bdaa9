"""The Share button, and what it posts."""

from dataclasses import replace

from bot.locale import _
from bot.views.controls import Button
from bot.views.id_format import Control
from bot.views.page import Page, lines, small
from bot.views.words import mention


def share_button(control: Control) -> Button:
    return Button(_("Share"), control, needs_channel=True)


def shared_page(page: Page, user_id: int) -> Page:
    """The page as it is posted: signed by who shared it, and without the controls that were theirs."""
    signature = small(_("Shared by {player}").format(player=mention(user_id)))
    return replace(page, text=lines(page.text, signature), rows=(), pings=())
