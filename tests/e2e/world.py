"""The real bot on a simulated server, with a real database, and what its members can see and do."""

import asyncio
import re
import sqlite3
from contextlib import closing
from random import Random

import discord
import simcord

from bot.app import create_bot
from bot.rules.record import Record
from bot.sessions.times import HOUR, TimeSource
from bot.simulator import deny_the_bot
from tests.e2e import simulator
from tests.e2e.messages import (
    NAMES,
    controls,
    files_of,
    text_of,
)


class World:
    def __init__(self, path, seed=1, **settings):
        """The settings are for `create_bot`."""
        self.settings = settings
        self.path = path
        self.locales = {}
        self._rng = Random(seed)
        self.env = simcord.Env(self._new_bot(), settle_timeout=120)
        NAMES.clear()

    async def open(self):
        await self.env.start()
        self.guild = await self.new_guild()
        self.channel = self.guild.create_text_channel("games")
        self.players = [self.member(f"player{number}") for number in range(1, 5)]
        role = self.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.member("manager", roles=[role])
        await self.env.settle()

    async def close(self):
        await self.env.shutdown()
        await self.env.bot.close()

    async def restart(self, down_for=0, meanwhile=lambda: None):
        with self.env.time_context():
            await self.env.bot.close()
        meanwhile()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(self._new_bot())

    def member(self, name, **details):
        member = self.guild.add_member(self.env.create_user(name), **details)
        NAMES[name] = member.mention
        return member

    async def new_guild(self, *name, **details):
        """It has no channel yet when the bot hears of it, so it gets no hello."""
        guild = self.env.create_guild(*name, **details)
        await self.env.settle()
        return guild

    async def new_channel(self):
        channel = self.guild.create_text_channel(f"games-{len(self.guild.channels)}")
        await self.env.settle()
        return channel

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def deny(self, **permissions):
        deny_the_bot(self.env, self.channel.id, discord.Permissions(**permissions))
        await self.env.settle()

    def public(self, channel=None):
        return [message for message in (channel or self.channel).history() if not message.flags.ephemeral]

    def board(self, channel=None):
        return self.public(channel)[-1]

    def private(self, player, channel=None):
        """The newest message that only this player can see."""
        return [
            message for message in (channel or self.channel).history(viewer=player) if message.flags.ephemeral
        ][-1]

    def mover(self, channel=None):
        """The person whom the board asks to move, if any."""
        asked = re.search(r"^\*\*[\w ]+,\*\* \S+ <@(\d+)>", text_of(self.board(channel)), re.MULTILINE)
        return asked and next(player for player in self.players if player.id == int(asked[1]))

    def is_over(self, channel=None):
        return any(":rematch:" in control.custom_id for control in controls(self.board(channel)))

    def can_begin(self, channel=None):
        """Whether there is a lobby that has not begun by itself, as a full one does."""
        return any(":begin:" in control.custom_id for control in controls(self.board(channel)))

    async def start(self, game, seats=2, channel=None, **options):
        """Begin a game between the first players, in their order."""
        channel = channel or self.channel
        await self.players[0].slash(channel, f"{game} start", first="me", **options)
        for player in self.players[1:seats]:
            await player.slash(channel, f"{game} join")
        if self.can_begin(channel):
            await self.players[0].slash(channel, f"{game} begin")

    async def record(self, game, channel=None):
        answer = await self.manager.slash(channel or self.channel, f"{game} export")
        return Record.from_json(await files_of(answer.response)[0].read())

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.path)) as database, database:
            return database.execute(statement, parameters).fetchall()

    def log(self):
        return [text for (text,) in self.sql("SELECT text FROM entries ORDER BY game_id, number")]

    def pings(self):
        """Who has been notified, in order. Only new messages notify."""
        posts = (request.json for request in self.env.http_requests if request.method == "POST")
        bodies = (body.get("data", {}) if body.get("type") == 4 else body for body in posts)
        return [int(user) for body in bodies for user in body.get("allowed_mentions", {}).get("users", ())]

    def send_click(self, player, seen, custom_id, *values):
        """Click a `simulator.snapshot`, without waiting, whatever has become of the message."""
        data = {"custom_id": custom_id, "component_type": 3 if values else 2} | (
            {"values": values} if values else {}
        )
        return simulator.send_interaction(self.env, player, int(seen["channel_id"]), data, seen)

    def send_command(self, player, name, channel=None, **options):
        """Without waiting."""
        group, command = name.split()
        given = [
            {"name": key, "type": {int: 4, bool: 5}.get(type(value), 3), "value": value}
            for key, value in options.items()
        ]
        data = {
            "id": "1",
            "type": 1,
            "name": group,
            "options": [{"type": 1, "name": command, "options": given}],
        }
        return simulator.send_interaction(self.env, player, (channel or self.channel).id, data)

    def _new_bot(self):
        def now():
            return self.env.now().timestamp()

        def sleep(seconds):
            # Only `wait` ends it, so the computer and the clocks never move behind a test's back.
            return self.env.external_wait(asyncio.sleep(seconds), reason="the test's clock")

        # Waking every minute would make a simulated month take minutes. tests/simulation does wake so.
        time_source = TimeSource(now, sleep, monotonic=now, longest_sleep=HOUR, pulse=HOUR)
        return create_bot(self.path, time_source=time_source, rng=self._rng, **self.settings)
