"""Sends Discord the commands, in every language, when they have changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.locale import ENGLISH, _, language_of, speaking
from data import commands
from data.database import Database

log = logging.getLogger(__name__)

# Names stay English, so that every message can name a command in a way that works for all its readers.
_NAMES = {Location.command_name, Location.group_name, Location.parameter_name}
_ENTRY_POINT = 4
_SERVER_INSTALL, _USER_INSTALL = 0, 1
_SERVERS, _BOTS_DMS, _OTHER_CHATS = 0, 1, 2


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language == ENGLISH or context.location in _NAMES:
            return None
        with speaking(language):
            return _(string.message)


async def sync_if_changed(tree: app_commands.CommandTree, database: Database) -> None:
    translator = Translator()
    await tree.set_translator(translator)
    ours = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    application = tree.client.application
    ours = [
        _with_contexts(each, user_installs=bool(application and application.user_integration_config))
        for each in ours
    ]
    fingerprint = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    application_id, http = tree.client.application_id or 0, tree.client.http
    theirs: list[Any] = await http.get_global_commands(application_id)
    # Discord refuses a list that would drop an Activity's launcher, and `tree.sync` knows of no such command.
    launchers = [command for command in theirs if command.get("type") == _ENTRY_POINT]
    # Another program with the same token may have replaced ours since we sent them.
    are_there = {command["name"] for command in theirs} == {command["name"] for command in ours + launchers}
    if are_there and fingerprint == await commands.fingerprint(database.reader, application_id):
        return
    await http.bulk_upsert_global_commands(application_id, ours + launchers)
    async with database.transaction() as db:
        await commands.save_fingerprint(db, application_id, fingerprint)
    log.info("Sent the slash commands to Discord.")


def _with_contexts(command: dict[str, Any], *, user_installs: bool) -> dict[str, Any]:
    """Add where the command can be installed and used."""
    # Discord refuses the whole list if a command names a kind of install that the app has turned off.
    if command.get("contexts") == [_SERVERS]:
        return command | {"integration_types": [_SERVER_INSTALL]}
    if not user_installs:
        return command | {"integration_types": [_SERVER_INSTALL], "contexts": [_SERVERS, _BOTS_DMS]}
    return command | {
        "integration_types": [_SERVER_INSTALL, _USER_INSTALL],
        "contexts": [_SERVERS, _BOTS_DMS, _OTHER_CHATS],
    }
