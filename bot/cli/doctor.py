"""`doctor`: checks everything that `run` needs, and stores nothing."""

import argparse
import asyncio
import platform
import re
import shutil
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from ipaddress import ip_address
from urllib.parse import urlsplit

from bot.cli.application import check_portal, check_public_bot, fetch_application
from bot.cli.listening import PortTaken, check_can_listen
from bot.cli.reaching import check_reaches
from bot.cli.report import Caution, Report
from bot.cli.trial import try_channel
from bot.computer.levels import Level
from bot.computer.workers import Workers, WorkersFailed
from bot.failure import Failure
from bot.rules.games import GAMES
from bot.rules.record import Record
from bot.settings import WHERE_TO_GET_A_TOKEN, Settings, env_file_warning, load_settings
from bot.views.animations import last_scene
from data.backup import check_integrity
from data.daily_backups import MEGABYTE, SPARE_BYTES, BackupFailed
from data.database import check_writable, size_on_disk, version_on_disk
from data.locking import running_shards
from data.migrate import MIGRATIONS
from data.sqlite_version import check_sqlite, is_safe_for_several_writers, sqlite_version
from rendering import render

_TOKEN_FORM = r"[\w=+/-]{16,}\.[\w=+/-]{5,}\.[\w=+/-]{20,}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument("--offline", action="store_true", help="ask neither Discord nor the public address")
    reach.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also make a game's requests in this channel, and clean up; its link will do for its id",
    )


def run(arguments: argparse.Namespace) -> int:
    settings, report = load_settings(), Report()
    checks: dict[str, Callable[[], str]] = {
        "Versions": _versions,
        "Settings": partial(_settings, settings),
        "SQLite": partial(_sqlite, settings),
        "Database": partial(_database, settings),
        "Disk": partial(_disk, settings),
        "Backups": partial(_backups, settings),
        "Port": partial(_port, settings),
        "Public address": partial(_public_url, settings, offline=arguments.offline),
        "Pictures": _pictures,
        "Computer": _computer,
    }
    for name, check in checks.items():
        with report.checking(name) as passed:
            passed(check())
    application = None
    with report.checking("Token") as passed:
        application = None if arguments.offline else fetch_application(settings.token())
        passed(check_portal(application, settings) if application else _token_form(settings))
    if application:
        with report.checking("Public bot") as passed:
            passed(check_public_bot(application, settings))
        if arguments.channel is not None:
            asyncio.run(try_channel(settings, arguments.channel, report))
    return report.status


def _channel_id(text: str) -> int:
    if not (match := re.fullmatch(r"(?:<#|\S*/channels/\d+/)?([0-9]{1,19})(?:>|/\d*)?", text.strip())):
        raise argparse.ArgumentTypeError("give the channel's id or its link, from Copy Link in its menu")
    return int(match[1])


def _versions() -> str:
    packages = ", ".join(f"{name} {version(name)}" for name in ("tribalance-bot", "discord.py"))
    return f"{packages}, Python {platform.python_version()} on {platform.system()}."


def _settings(settings: Settings) -> str:
    if warning := env_file_warning():
        raise Caution(warning)
    shards = ",".join(map(str, settings.shards.ids))
    return f"SHARD_COUNT={settings.shards.count} SHARD_IDS={shards} COMPUTER_WORKERS={settings.workers}"


def _sqlite(settings: Settings) -> str:
    check_sqlite(settings.database)
    counts = [settings.shards.count, *(shard.shard_count for shard in running_shards(settings.database))]
    is_shared = len(settings.shards.ids) < max(counts)
    if is_shared and not is_safe_for_several_writers():
        raise Caution(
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
    schema = asyncio.run(version_on_disk(path))
    check_integrity(path)
    upgrade = " The next run will back it up and upgrade it." if 0 < schema < len(MIGRATIONS) else ""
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


def _public_url(settings: Settings, *, offline: bool) -> str:
    if settings.public_url is None:
        if "WEB_BIND" in settings.given:
            raise Caution("WEB_BIND is set, but does nothing without PUBLIC_URL. Set that too, or neither.")
        return "PUBLIC_URL is not set, so games are played in Discord only."
    if offline:
        verdict = f"Links lead to {settings.public_url}. It was not visited."
    else:
        is_running = _is_running(settings)
        if not is_running:
            check_can_listen(settings.web_bind)
        verdict = asyncio.run(check_reaches(settings.public_url, settings.web_bind, is_running=is_running))
    url = urlsplit(settings.public_url)
    if _is_loopback(url.hostname or ""):
        return f"{verdict} It can be opened on this machine only."
    if url.scheme == "http":
        raise Caution(
            f"{settings.public_url} is plain http, so others on a player's network can read their link and "
            "move for them. Put HTTPS in front of it: see docs/board.md."
        )
    return verdict


def _is_running(settings: Settings) -> bool:
    return any(shard.id in settings.shards.ids for shard in running_shards(settings.database))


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
        if not _is_running(settings):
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
    if not re.fullmatch(_TOKEN_FORM, settings.token()):
        raise Failure(
            "DISCORD_TOKEN cannot be a token, which has about 70 characters, in three parts with dots "
            f"between. Paste all of it. {WHERE_TO_GET_A_TOKEN}"
        )
    return "It has the form of one. Discord was not asked."
