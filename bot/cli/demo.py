"""`demo`: play in the browser, with no token."""

import argparse
import asyncio
import logging
import os
import signal
import socket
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
    if arguments.port is not None:
        _check_free(arguments.port)
    from bot import demo

    def on_ready(address: str) -> None:
        print(f"The demo is at {address}")
        print("Open that whole address, and press a button or type /play.")
        print(f'You are {demo.PLAYERS[0]}; "Viewing as" has three more. Ctrl+C stops it.', flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    # Nothing in the demo uses voice, which is all that discord.py warns about.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
    # A shell starts a job in the background with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_signal: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(demo.serve(arguments.port, on_ready))
    return 0


def _check_free(port: int) -> None:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise Failure(f"The demo cannot use port {port}: {reason}. Try another --port.") from None
