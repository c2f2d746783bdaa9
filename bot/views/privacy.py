"""The privacy policy and the host's contact. A test holds docs/privacy.md to these words."""

import re

from bot.locale import _, ngettext
from bot.sessions.hosting import Hosting
from bot.sessions.links.keys import DEVICE_LIFE
from bot.sessions.times import DAY, GUILD_DATA_LIFE
from bot.views.escaping import as_text
from bot.views.page import Page, lines, paragraphs
from data.puzzles import LEADERBOARD_DAYS

_WEB_ADDRESS = re.compile(r"https?://[\w./~%?=&#+:@-]+")


def contact_line(hosting: Hosting) -> str | None:
    """Say how to reach the host, if they have given a contact."""
    if not (contact := hosting.contact):
        return None
    shown = contact if _WEB_ADDRESS.fullmatch(contact) else as_text(contact)
    return _("To report a problem, contact the bot's host: {contact}").format(contact=shown)


def privacy_page(hosting: Hosting) -> Page:
    summary = _(
        "The bot keeps one file on its host's machine. It stores nobody's name and no message, and searches "
        "a channel only for posts of its own. It sends nothing to anyone but Discord, and to whoever opens "
        "a link to the tappable board, who sees the players' names. That page sets no cookie and loads "
        "nothing from elsewhere, but leaves a key in a player's browser. "
        "The bot logs no visit and no address, though the host's proxy may."
    )
    text = paragraphs("# " + _("Privacy"), summary, _stored(), _deleting(hosting), contact_line(hosting))
    # As a board it has room to be one message.
    return Page(text, is_board=True)


def _stored() -> str:
    items = (
        _("Your Discord user id and settings, while anything below refers to you."),
        _("Each game's options, seats, moves, times and result, and the ids of where it was played."),
        _("Ratings, leaderboard places, titles, and where and when you hear or make calls for players."),
        _(
            "A fingerprint of each link for a day, and of each browser's key for {key_days} days from its "
            "last use, with its owner and place."
        ),
        _("Your moves and streak in each puzzle solved, or tried within {days} days, and in which servers."),
        _("Each tournament's name, organiser, entrants and results, and why anyone left it."),
        _("Each server's id, settings, threads and bars, and what its managers did, and to whom."),
    )
    listed = (f"- {item.format(days=LEADERBOARD_DAYS, key_days=DEVICE_LIFE // DAY)}" for item in items)
    return lines("## " + _("What is stored"), *listed)


def _deleting(hosting: Hosting) -> str:
    forgetting = _(
        "`/games data` sends you a copy of your data. `/games forget` resigns your games, withdraws you "
        "from tournaments, ends your links and keys, and deletes your leaderboard places, titles, puzzles "
        "and calls. Your id is overwritten at once, or on a large bot within a day."
    )
    remains = _(
        "Your opponents keep their games and tournaments, with an anonymous number in your seat. A game "
        "outside a server goes with the last of its players. Your id is kept only while you are barred "
        "from a server, or until the end of a tournament from which you were removed. Messages and "
        "threads in Discord may still name you."
    )
    servers = _(
        "A server's data is deleted {days} days after the bot is removed from it or, as a guest, last "
        "used. A fingerprint of its id stays."
    ).format(days=GUILD_DATA_LIFE // DAY)
    backups = ngettext(
        "Daily backups are kept for {days} day, and copies from an upgrade or a restore for a day more.",
        "Daily backups are kept for {days} days, and copies from an upgrade or a restore for a day more.",
        hosting.backups_kept,
    ).format(days=hosting.backups_kept)
    copies = _("What is deleted stays in the host's earlier copies. Restoring one deletes it again.")
    heading = "## " + _("Deleting it")
    copies = f"{copies} {backups}" if hosting.backups_kept else copies
    return paragraphs(lines(heading, forgetting), remains, servers, copies)
