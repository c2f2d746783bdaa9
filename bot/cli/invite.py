"""`invite`: the link that adds the bot to a server."""

import argparse
import base64

from bot.app import invite_link
from bot.cli.application import fetch_application
from bot.settings import load_settings


def run(_arguments: argparse.Namespace) -> int:
    token = load_settings().token()
    print(invite_link(_id_within(token) or fetch_application(token).details.id))
    return 0


def _id_within(token: str) -> int | None:
    """A token starts with its bot's id in base 64. Discord does not promise that, hence None."""
    try:
        return int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        return None
