"""`run`: the bot on Discord, until it is told to stop."""

import argparse
import asyncio
import logging
import signal
from contextlib import suppress

from bot.cli.discord_errors import discord_explained
from bot.cli.listening import check_can_listen
from bot.cli.logins import wait_if_logins_run_low
from bot.settings import Settings, env_file_warning, load_settings
from data.locking import serving
from data.sqlite_version import check_sqlite

log = logging.getLogger(__name__)


class _TokenHidingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        # The whole text, since aiohttp's errors carry the request's headers into tracebacks.
        return super().format(record).replace(self._token, "[token]")


def run(_arguments: argparse.Namespace) -> int:
    settings = load_settings()
    handler = logging.StreamHandler()
    handler.setFormatter(_TokenHidingFormatter(settings.token()))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    if warning := env_file_warning():
        log.warning(warning)
    with (
        serving(settings.database, settings.shards),
        discord_explained(),
        suppress(asyncio.CancelledError, KeyboardInterrupt),
    ):
        # Before logging in, which Discord counts.
        check_sqlite(settings.database)
        settings.backups.check_database_not_lost()
        settings.backups.tidy()
        if settings.public_url:
            check_can_listen(settings.web_bind)
        asyncio.run(_serve(settings))
    log.info("Stopped.")
    return 0


async def _serve(settings: Settings) -> None:
    from bot.app import create_bot

    bot = create_bot(
        settings.database,
        backups=settings.backups,
        public_url=settings.public_url,
        web_bind=str(settings.web_bind),
        contact=settings.contact,
        shards=settings.shards,
        workers=settings.workers,
    )

    async def go_online() -> None:
        await bot.login(settings.token())
        await wait_if_logins_run_low(bot)
        await bot.connect()

    async with bot:
        running = asyncio.create_task(go_online())
        # Windows has no such handlers. There, asyncio cancels this task on Ctrl+C.
        with suppress(NotImplementedError):
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
        await running
