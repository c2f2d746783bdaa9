"""`doctor`: checks everything that `run` needs, and changes nothing."""

import argparse
import asyncio
import re
import shutil
from collections.abc import Callable
from functools import partial
from ipaddress import ip_address
from urllib.parse import urlsplit

from bot.cli.application import fetch_application
from bot.cli.listening import PortTaken, check_can_listen
from bot.computer.levels import Level
from bot.computer.workers import Workers, WorkersFailed
from bot.failure import FAILED, Failure
from bot.rules.games import GAMES
from bot.rules.record import Record
from bot.settings import TOKEN_FORM, WHERE_TO_GET_A_TOKEN, Settings, env_file_warning, load_settings
from bot.views.replay import last_scene
from data.backup import check_integrity
from data.daily_backups import MEGABYTE, SPARE_BYTES, BackupFailed
from data.database import check_writable, size_on_disk, version_on_disk
from data.errors import StorageError
from data.locking import running_shards
from data.migrate import MIGRATIONS
from data.sqlite_version import check_sqlite, is_safe_for_several_writers, sqlite_version
from rendering import render


class _Warning(Exception):
    """The bot would run, but perhaps not as the operator wants."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="do not ask Discord about the token")


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    checks: dict[str, Callable[[], str]] = {
        "Settings": partial(_settings, settings),
        "SQLite": partial(_sqlite, settings),
        "Database": partial(_database, settings),
        "Disk": partial(_disk, settings),
        "Backups": partial(_backups, settings),
        "Public address": partial(_public_url, settings),
        "Port": partial(_port, settings),
        "Pictures": _pictures,
        "Computer": _computer,
        "Token": partial(_token_form if arguments.offline else _token, settings),
    }
    status = 0
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check()}")
        except _Warning as warning:
            print(f"warn  {name}: {warning}")
        except (Failure, StorageError) as error:
            print(f"FAIL  {name}: {error}")
            status = FAILED
    return status


def _settings(settings: Settings) -> str:
    if warning := env_file_warning():
        raise _Warning(warning)
    shards = ",".join(map(str, settings.shards.ids))
    return f"SHARD_COUNT={settings.shards.count} SHARD_IDS={shards} COMPUTER_WORKERS={settings.workers}"


def _sqlite(settings: Settings) -> str:
    check_sqlite(settings.database)
    counts = [settings.shards.count, *(shard.shard_count for shard in running_shards(settings.database))]
    is_shared = len(settings.shards.ids) < max(counts)
    if is_shared and not is_safe_for_several_writers():
        raise _Warning(
            f"Version {sqlite_version()} has a rare bug in its write-ahead log that can damage a database "
            "which several processes write to. Use SQLite 3.51.3 or newer, or run all shards in one process."
        )
    return f"Version {sqlite_version()}."


def _database(settings: Settings) -> str:
    path = settings.database
    check_writable(path)
    settings.backups.check_database_not_lost()
    if not path.exists():
        return f"{path} will be created on the first run."
    version = asyncio.run(version_on_disk(path))
    check_integrity(path)
    upgrade = " The next run will back it up and upgrade it." if 0 < version < len(MIGRATIONS) else ""
    return f"{path} is sound.{upgrade}"


def _disk(settings: Settings) -> str:
    try:
        free = shutil.disk_usage(next(folder for folder in settings.database.parents if folder.exists())).free
        # An upgrade needs room for a copy.
        needed = SPARE_BYTES + size_on_disk(settings.database)
    except OSError as error:
        raise Failure(f"The database's folder cannot be read: {error.strerror}.") from None
    if free < needed:
        raise Failure(f"Only {free // MEGABYTE} MB is free. Make room for {needed // MEGABYTE} MB.")
    return f"{free // MEGABYTE:,} MB is free."


def _backups(settings: Settings) -> str:
    backups = settings.backups
    if not backups.keep:
        return "BACKUP_KEEP is 0, so none are made."
    try:
        backups.check_room()
    except BackupFailed as failure:
        raise Failure(str(failure)) from None
    return f"One a day goes to {backups.folder}, which keeps {backups.keep}."


def _public_url(settings: Settings) -> str:
    if settings.public_url is None:
        if "WEB_BIND" in settings.given:
            raise _Warning("WEB_BIND is set, but does nothing without PUBLIC_URL. Set that too, or neither.")
        return "PUBLIC_URL is not set, so games are played in Discord only."
    url = urlsplit(settings.public_url)
    if _is_loopback(url.hostname or ""):
        return f"{settings.public_url} can be opened on this machine only."
    if url.scheme == "http":
        raise _Warning(
            f"{settings.public_url} is plain http, so others on a player's network can read their link and "
            "move for them. Put HTTPS in front of it: see docs/board.md."
        )
    return f"Links lead to {settings.public_url}. It was not visited."


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def _port(settings: Settings) -> str:
    if settings.public_url is None:
        return "None is opened."
    try:
        check_can_listen(settings.web_bind)
    except PortTaken:
        if not any(shard.id in settings.shards.ids for shard in running_shards(settings.database)):
            raise
        return f"{settings.web_bind} is in use, as it should be while the bot runs."
    return f"{settings.web_bind} is free."


def _pictures() -> str:
    try:
        for name, game in GAMES.items():
            render(last_scene(Record(name, game.seat_counts({})[0])))
    except (ImportError, OSError) as error:
        raise Failure(f"Drawing failed ({error}). Install the bot and Pillow again.") from None
    return "Every game's board can be drawn."


def _computer() -> str:
    workers = Workers()
    try:
        for game in GAMES.values():
            asyncio.run(workers.choose(game.start(game.seat_counts({})[0]), Level.EASY, seed=0))
    except WorkersFailed as error:
        raise Failure(f"A worker process could not play. {error}") from None
    finally:
        workers.close()
    return "A worker process starts and plays."


def _token_form(settings: Settings) -> str:
    if not re.fullmatch(TOKEN_FORM, settings.token()):
        raise Failure(
            "DISCORD_TOKEN cannot be a token, which has about 70 characters, in three parts with dots "
            f"between. Paste all of it. {WHERE_TO_GET_A_TOKEN}"
        )
    return "It has the form of one. Discord was not asked."


def _token(settings: Settings) -> str:
    application = fetch_application(settings.token())
    if application.details.interactions_endpoint_url:
        raise Failure(
            "Discord sends this application's commands to a web address, and not to the bot. "
            "In the developer portal, under General Information, empty Interactions Endpoint URL."
        )
    if application.details.bot_require_code_grant:
        raise Failure(
            "The invite link cannot work. "
            "In the developer portal, under Bot, turn off Requires OAuth2 Code Grant."
        )
    has_user_install = application.details.user_integration_config is not None
    if has_user_install and application.details.guild_integration_config is None:
        raise Failure(
            "No server can add the bot, and Discord would refuse its commands. "
            "In the developer portal, under Installation, turn on Guild Install."
        )
    installs = (
        "on." if has_user_install else "off: turn it on under Installation, to let people play in any chat."
    )
    shards = application.recommended_shards
    advice = f" It recommends SHARD_COUNT={shards}." if shards > settings.shards.count else ""
    name = application.details.name
    return f"Discord accepts it, for the application {name}.{advice} User Install is {installs}"
