"""`demo`: play in the browser, with no token."""

import argparse
import asyncio
import logging
import signal
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

from bot.failure import Failure

_PORTS = range(1, 65536)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="the loopback port (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> int:
    if find_spec("simcord") is None:
        raise Failure('The demo needs its simulator. In the project\'s folder, run: pip install ".[demo]"')
    if arguments.port is not None and arguments.port not in _PORTS:
        raise Failure(f"--port must be from {_PORTS[0]} to {_PORTS[-1]}.")
    from bot import demo

    def on_ready(address: str) -> None:
        print(f"The demo is at {address}")
        print("Open that whole address. The first green button leads to a game on the tappable board.")
        print("Or play in the channel: type /tribalance start, press Enter, and pick computer: easy.")
        print(f'You are {demo.PLAYERS[0]}; "Viewing as" has three more. Ctrl+C stops it.', flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    # Nothing in the demo uses voice, which is all that discord.py warns about.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
    # A shell starts a job in the background with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_signal: signal.raise_signal(signal.SIGINT))
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(demo.serve(arguments.port, on_ready))
    except OSError as error:
        raise Failure(f"The demo cannot start: {error}. Try another --port.") from error
    return 0
