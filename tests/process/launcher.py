"""`tribalance-bot`, aimed at the stand-in: `launcher.py ADDRESS DRAWING_DELAY ARGUMENT...`."""

import os
import sys
import time

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.state import ConnectionState

from bot.cli import main
from rendering import picture


def aim_at(address):
    Route.BASE = f"http://{address}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")


def wait_for_late_servers(seconds):
    """discord.py waits two seconds for stragglers on every start. The stand-in has none."""
    initialise = ConnectionState.__init__
    ConnectionState.__init__ = lambda state, **options: initialise(
        state, **options, guild_ready_timeout=seconds
    )


def before_each_drawing(call):
    paint = picture.paint

    def paint_afterwards(scene):
        call(scene)
        return paint(scene)

    picture.paint = paint_afterwards


def slow_down_drawing(seconds):
    before_each_drawing(lambda _scene: time.sleep(seconds))


def shorten_long_waits(seconds):
    """The day between two backups, and the break between two rounds of a tournament."""
    from bot.features.tournaments.model import progress
    from bot.features.upkeep import backups

    backups.DAY = progress.BREAK = seconds


def launch(stand_in, drawing_delay, *arguments):
    aim_at(stand_in)
    wait_for_late_servers(float(os.environ.get("WAIT_FOR_LATE_SERVERS", "0.1")))
    if float(drawing_delay):
        slow_down_drawing(float(drawing_delay))
    if seconds := os.environ.get("LONG_WAITS_LAST"):
        shorten_long_waits(float(seconds))
    if waits := os.environ.get("NOTE_WAITS_IN"):
        from tests.process.waits import note_waits_in

        note_waits_in(waits)
    if costs := os.environ.get("REPORT_COSTS_IN"):
        from tests.process.costs import report_costs_in

        report_costs_in(costs)
    return main(arguments)


if __name__ == "__main__":
    sys.exit(launch(*sys.argv[1:]))
