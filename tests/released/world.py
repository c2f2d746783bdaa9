"""Today's bot, started on a release's database, among the messages that it had posted."""

from copy import deepcopy
from itertools import chain
from unittest.mock import patch

import discord
import simcord
from simcord.backend import serializers

from tests.e2e.messages import NAMES, controls
from tests.e2e.world import World

_DOWNTIME = 60
_PRIVATE = discord.MessageFlags(ephemeral=True).value
_LAYOUT = discord.MessageFlags(components_v2=True).value


class ReleasedWorld(World):
    def __init__(self, release, path, **settings):
        # simcord builds servers only around a running bot, so one on an empty database stands in at first.
        super().__init__(path.with_name("empty.db"), **settings)
        self.release = release
        self._released = path
        self._members = {}
        self.channels = {}
        self.as_posted = {}
        """Snapshots by id. A message that the bot replaces can still be on someone's screen."""

    async def open(self):
        left_behind = self.release.discord
        self.env.backend.advance_clock(left_behind["stopped_at"] - self.env.now().timestamp() + _DOWNTIME)
        await self.env.start()
        users = {
            name: self._as(id_, self.env.create_user, name) for name, id_ in left_behind["users"].items()
        }
        NAMES.update({name: user.mention for name, user in users.items()})
        for server in left_behind["servers"]:
            self._build(server, users)
        for message in left_behind["messages"]:
            self._post(message)
        await self.env.settle()

        self.channel = self.channels["games"]
        self.guild = self.channel.guild
        members = {name: self.member_in(self.channel, user.id) for name, user in users.items()}
        self.manager, self.barred = members.pop("manager"), members.pop("barred", None)
        self.players = list(members.values())
        self.path = self._released
        await self.restart()

    def member_in(self, channel, user_id):
        return self._members[channel.guild.id, user_id]

    def channel_of(self, game, case):
        return self.channels[f"{game}-{case.replace(' ', '-')}"]

    def posted(self, channel, action, viewer=None):
        """The newest message, public or the viewer's own, with a control whose id has this in it."""
        return next(
            message
            for message in reversed(channel.history(viewer=viewer or self.players[0]))
            if any(f"1:{action}" in control.custom_id for control in controls(message))
        )

    def log_of(self, game_id):
        rows = self.sql("SELECT text FROM entries WHERE game_id = ? ORDER BY number", game_id)
        return [text for (text,) in rows]

    def _build(self, server, users):
        guild = self.env.create_guild(id=server["id"])
        managers = guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        for name, user in users.items():
            roles = [managers] if name == "manager" else []
            self._members[guild.id, user.id] = guild.add_member(user, roles=roles)
        for name, channel_id in server["channels"].items():
            self.channels[name] = self._as(channel_id, guild.create_text_channel, name)
        for thread in server.get("threads", ()):
            backend = self.env.backend
            made = self._as(
                thread["id"], backend.create_thread, thread["parent"], thread["name"], backend.bot_user.id
            )
            self.channels[thread["name"]] = simcord.ChannelHandle(self.env, guild, made)

    def _post(self, message):
        backend, fields = (
            self.env.backend,
            {"components": message["components"], "flags": message.get("flags", 0)},
        )
        if reader := message.get("only_for"):
            user = serializers.user_payload(backend.users[reader])
            command = {
                "id": str(message["id"]),
                "type": 2,
                "user": user,
                "authorizing_integration_owners": {},
            }
            fields |= {"flags": fields["flags"] | _PRIVATE, "interaction_metadata": command}
        text = "" if fields["flags"] & _LAYOUT else message.get("content", "(The text was not kept.)")
        posted = self._as(
            message["id"], backend.create_message, message["channel"], backend.bot_user.id, text, **fields
        )
        self.as_posted[posted.id] = deepcopy(serializers.message_payload(backend, posted))

    def _as(self, snowflake, create, *arguments, **options):
        """simcord lets only a server be given its id."""
        ids = chain([snowflake], iter(self.env.backend.snowflake, None))
        with patch.object(self.env.backend, "snowflake", ids.__next__):
            return create(*arguments, **options)
