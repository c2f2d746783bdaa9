"""`backup`: a consistent copy of the database, also while the bot runs."""

import argparse
import asyncio
from pathlib import Path

from bot.failure import Failure
from bot.settings import load_settings
from data.backup import back_up
from data.database import version_on_disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the copy to write; it must not exist yet")


def run(arguments: argparse.Namespace) -> int:
    source, target = load_settings().database, arguments.file
    # A copy of the wrong file would be false comfort.
    asyncio.run(version_on_disk(source))
    try:
        back_up(source, target)
    except FileExistsError:
        raise Failure(f"{target} already exists. Name a new file for the backup.") from None
    except OSError as error:
        raise Failure(f"Cannot write {target}: {error.strerror}.") from None
    print(f"Copied {source} to {target}, and checked the copy.")
    return 0
