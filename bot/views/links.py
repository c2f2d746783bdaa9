"""The private message that carries a link to the tappable board."""

from bot.locale import _
from bot.sessions.links.keys import DEVICE_LIFE, Link
from bot.sessions.times import DAY
from bot.views import ids, ways_in
from bot.views.controls import Button, LinkButton
from bot.views.page import Page, lines, small
from bot.views.words import moment


def link_page(link: Link, address: str, lapses_at: float) -> Page:
    if link.can_play:
        label = _("Open my board")
        words = _(
            "This link plays as you, so **keep it to yourself**. A browser that opens it stays signed in "
            "for {days} days from its last use, so you can bookmark the page."
        ).format(days=DEVICE_LIFE // DAY)
    else:
        label = _("Watch the game")
        words = _("This link shows the game as it goes on. It cannot move, so you may pass it on.")
    lapse = _("The link lapses {when}, and you can always ask for another.").format(when=moment(lapses_at))
    others = [ways_in.SIGN_OUT_EVERYWHERE.button()]
    if link.can_play and link.game_id:
        others.insert(0, Button(_("Get a link for watchers"), ids.BOARD(link.game_id, True)))
    return Page(lines(words, small(lapse)), [LinkButton(label, address), others])
