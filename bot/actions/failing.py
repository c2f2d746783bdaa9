"""What a person is told when their request fails through no fault of theirs."""

import logging
import secrets

from bot.locale import _
from bot.sessions.hosting import Hosting
from bot.views.page import lines
from bot.views.privacy import contact_line
from data.errors import StorageError

log = logging.getLogger(__name__)


def apology(error: Exception, hosting: Hosting, *, is_a_bug: bool = True) -> str:
    """Log the error under a new reference, and return an apology that quotes the reference."""
    reference = secrets.token_hex(4)
    words = _(
        "Sorry, something went wrong. If it happens again, give the bot's host reference `{reference}`."
    )
    if isinstance(error, StorageError):
        log.error("Reference %s: %s", reference, error)
        words = _(
            "Sorry, my database cannot be used just now. Tell the bot's host, with reference `{reference}`."
        )
    elif is_a_bug:
        log.error("Reference %s: an interaction failed.", reference, exc_info=error)
    else:
        log.warning("Reference %s: Discord did not take an answer: %s", reference, error)
    return lines(words.format(reference=reference), contact_line(hosting))
