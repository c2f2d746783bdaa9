"""`setup`: asks for the token, an address and a contact, checks each, and writes `.env`."""

import argparse
import os
import socket
from collections.abc import Callable
from getpass import getpass
from pathlib import Path
from typing import TypeVar

from yarl import URL

from bot.app import invite_link
from bot.cli.application import Application, check_portal, check_public_bot, fetch_application
from bot.cli.report import Report
from bot.failure import MISCONFIGURED, Failure
from bot.settings import ENV_FILE, NAMES, WHERE_TO_GET_A_TOKEN, check_settings, read_env_file, save_settings

T = TypeVar("T")

_RUN_AS = "RUN_AS"
"""Only compose.yaml reads it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--compose", action="store_true", help="set up for compose.yaml, which passes this")


def run(arguments: argparse.Namespace) -> int:
    stored = read_env_file(names=(*NAMES, _RUN_AS))
    token, application = _until_right(lambda: _ask_for_token(stored.get("DISCORD_TOKEN", "")))
    values = {"DISCORD_TOKEN": token}
    print("\nFor the tappable board, a name that points at this machine, such as games.example.org.")
    values["PUBLIC_URL"] = _until_right(lambda: _ask_for_address(stored, token))
    print("\nHow players reach you about a problem: an email address, a link or a Discord name.")
    values["HOST_CONTACT"] = _until_right(lambda: _ask_for_contact(stored, token))
    if arguments.compose and (folder := Path().stat()).st_uid:
        values[_RUN_AS] = stored.get(_RUN_AS, f"{folder.st_uid}:{folder.st_gid}")

    changes = {name: value for name, value in values.items() if value != stored.get(name, "")}
    save_settings(changes)
    print(f"\nSaved in {ENV_FILE}, which only its owner can read.")
    for name in filter(os.environ.get, changes):
        print(f"{name} is also set in the environment, which wins over the file.")

    settings, report = check_settings(stored | changes), Report()
    for name, check in (("Token", check_portal), ("Public bot", check_public_bot)):
        with report.checking(name) as passed:
            passed(check(application, settings))
    print(f"\nAdd the bot to your server:\n  {invite_link(application.details.id)}")
    print(f"Then start it:\n  {'docker compose up -d' if arguments.compose else 'tribalance-bot run'}")
    if settings.public_url and not arguments.compose:
        print(f"The tappable board also needs HTTPS in front of {settings.web_bind}: see docs/board.md.")
    return report.status


def _until_right(ask: Callable[[], T]) -> T:
    while True:
        try:
            return ask()
        except EOFError:
            raise Failure(f"\nThere was no answer, so {ENV_FILE} is as it was.") from None
        except Failure as failure:
            if failure.status != MISCONFIGURED:
                raise
            print(failure)


def _ask_for_token(present: str) -> tuple[str, Application]:
    hint = "Enter keeps the present one" if present else "not shown as you paste it"
    if not (answer := getpass(f"The bot's token ({hint}): ").strip() or present):
        raise Failure(f"The bot cannot do without one. {WHERE_TO_GET_A_TOKEN}", MISCONFIGURED)
    token = check_settings({"DISCORD_TOKEN": answer}).token()
    application = fetch_application(token)
    print(f"It is the token of {application.details.name}.")
    return token, application


def _ask_for_address(stored: dict[str, str], token: str) -> str:
    if not (answer := _ask("Address", stored.get("PUBLIC_URL", ""))):
        return ""
    whole = answer if "://" in answer else f"https://{answer}"
    address = check_settings({"DISCORD_TOKEN": token, "PUBLIC_URL": whole}).public_url or ""
    try:
        socket.getaddrinfo(URL(address).raw_host, None)
    except socket.gaierror:
        print("That name cannot be found yet. Point it at this machine, and `doctor` will try it.")
    return address


def _ask_for_contact(stored: dict[str, str], token: str) -> str:
    answer = _ask("Contact", stored.get("HOST_CONTACT", ""))
    return check_settings({"DISCORD_TOKEN": token, "HOST_CONTACT": answer}).contact or ""


def _ask(what: str, present: str) -> str:
    return input(f"{what} (Enter {f'keeps {present}' if present else 'for none'}): ").strip() or present
