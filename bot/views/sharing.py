"""The Share button, and what it posts."""

from dataclasses import replace

from bot.locale import _
from bot.views.controls import Button, Control
from bot.views.page import Page, lines, small
from bot.views.words import mention


def share_button(control: Control) -> Button:
    """`control` leads to the page itself. Its action takes one more argument, `share`, which this sets."""
    return Button(_("Share"), control.plus(1), needs_channel=True)


def shared_page(page: Page, user_id: int) -> Page:
    """Without its controls, which were for one reader."""
    signature = small(_("Shared by {player}").format(player=mention(user_id)))
    return replace(page, text=lines(page.text, signature), rows=(), pings=())
