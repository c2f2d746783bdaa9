"""The private message that carries a link to the tappable board."""

from bot.locale import _
from bot.sessions.links.keys import Link
from bot.views import ids
from bot.views.controls import Button, LinkButton
from bot.views.page import Page, lines, small
from bot.views.words import moment


def link_page(link: Link, address: str, lapses_at: float) -> Page:
    if link.can_play:
        label = _("Open my board")
        words = _("This link plays as you, so **keep it to yourself**.")
    else:
        label = _("Watch the game")
        words = _("This link shows the game as it goes on. It cannot move, so you may pass it on.")
    lapse = _("It lapses {when}, and you can always ask for another.").format(when=moment(lapses_at))
    others = [Button(_("Revoke all my links"), ids.REVOKE())]
    if link.can_play and link.game_id:
        others.insert(0, Button(_("Get a link for watchers"), ids.BOARD(link.game_id, True)))
    return Page(lines(words, small(lapse)), [LinkButton(label, address), others])
