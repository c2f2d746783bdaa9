"""The `tribalance-bot` command. Each subcommand is a module with `run` and perhaps `add_arguments`."""

import argparse
import io
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from pkgutil import iter_modules

from bot import features
from bot.failure import FAILED, INTERRUPTED, Failure
from data.errors import StorageError

_PROGRAM = "tribalance-bot"
_COMMANDS = {
    "setup": "Ask for the token, an address and a contact, and write .env.",
    "run": "Connect to Discord and host games.",
    "demo": "Play on a simulated server in your browser. Needs no token.",
    "replay": "Check game records, or draw one.",
    "selfplay": "Let computer players play each other, and sum up the games.",
    "doctor": "Check the settings, the database and the token, and try a channel.",
    "status": "Say whether the bot is up, and how it is doing.",
    "invite": "Print the links that add the bot to a server or an account.",
    "backup": "Copy the database safely, also while the bot runs.",
    "restore": "Put a backup in the database's place, keeping what was there.",
    "rebuild-ratings": "Work out all ratings and leaderboards again from the stored games.",
}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name or contents may hold letters that the terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except Failure as failure:
        print(failure, file=sys.stderr)
        return failure.status
    except StorageError as error:
        print(error, file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would flush once more at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    return status


def _subcommands() -> Iterator[tuple[str, str, str]]:
    """Give each one's name, summary and module. A feature lists its own as `COMMANDS`, for its `cli.py`."""
    for name, summary in _COMMANDS.items():
        yield name, summary, f"{__name__}.{name.replace('-', '_')}"
    for feature in iter_modules(features.__path__, f"{features.__name__}."):
        for name, summary in getattr(import_module(feature.name), "COMMANDS", {}).items():
            yield name, summary, f"{feature.name}.cli"


def _dispatch(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=_PROGRAM, description="A Discord bot that hosts the board games Tribalance and Pipeline."
    )
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name, summary, module_name in _subcommands():
        subparser = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that `replay` never waits for discord.py.
        if words[:1] == [name]:
            module = import_module(module_name)
            if hasattr(module, "add_arguments"):
                module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    if arguments.version:
        print(_PROGRAM, import_module("importlib.metadata").version(_PROGRAM))
        return 0
    if arguments.command is None:
        parser.print_help()
        return 0
    return int(arguments.run(arguments))
