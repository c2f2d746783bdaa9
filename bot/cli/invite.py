"""`invite`: the links that add the bot to a server, and to a person's own account."""

import argparse
import base64

from discord.utils import oauth_url

from bot.app import invite_link
from bot.cli.application import fetch_application
from bot.settings import load_settings


def run(_arguments: argparse.Namespace) -> int:
    token = load_settings().token()
    application_id = _id_within(token) or fetch_application(token).details.id
    print(invite_link(application_id))
    print("\nThat link adds the bot to a server. The next adds it to a person's own account, for any chat.")
    print("It needs User Install, under Installation in the developer portal.\n")
    print(f"{oauth_url(application_id, scopes=['applications.commands'])}&integration_type=1")
    return 0


def _id_within(token: str) -> int | None:
    """Read the bot's id from the start of its token. Discord does not promise that, hence None."""
    try:
        return int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        return None
