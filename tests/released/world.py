"""Today's bot, started on the first release's database, among the messages that it had posted."""

from copy import deepcopy
from unittest.mock import patch

import discord
from simcord.backend import serializers

from tests.e2e.messages import NAMES, controls
from tests.e2e.world import World
from tests.released.version_1 import DISCORD

_DOWNTIME = 60
_PRIVATE = discord.MessageFlags(ephemeral=True).value


class ReleasedWorld(World):
    def __init__(self, path):
        # simcord builds servers only around a running bot, so one on an empty database stands in at first.
        super().__init__(path.with_name("empty.db"))
        self._released = path
        self._members = {}
        self.channels = {}
        self.as_posted = {}
        """Snapshots by id. A message that the bot replaces can still be on someone's screen."""

    async def open(self):
        self.env.backend.advance_clock(DISCORD["stopped_at"] - self.env.now().timestamp() + _DOWNTIME)
        await self.env.start()
        users = {name: self._as(id_, self.env.create_user, name) for name, id_ in DISCORD["users"].items()}
        NAMES.update({name: user.mention for name, user in users.items()})
        for server in DISCORD["servers"]:
            self._build(server, users)
        for message in DISCORD["messages"]:
            self._post(message)
        await self.env.settle()

        self.channel = self.channels["games"]
        self.guild = self.channel.guild
        *self.players, self.manager = (self.member_in(self.channel, user.id) for user in users.values())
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

    def _post(self, message):
        backend, fields = self.env.backend, {"components": message["components"]}
        if reader := message.get("only_for"):
            user = serializers.user_payload(backend.users[reader])
            command = {
                "id": str(message["id"]),
                "type": 2,
                "user": user,
                "authorizing_integration_owners": {},
            }
            fields |= {"flags": _PRIVATE, "interaction_metadata": command}
        text = message.get("content", "(The text was not kept.)")
        posted = self._as(
            message["id"], backend.create_message, message["channel"], backend.bot_user.id, text, **fields
        )
        self.as_posted[posted.id] = deepcopy(serializers.message_payload(backend, posted))

    def _as(self, snowflake, create, *arguments, **options):
        """simcord lets only a server be given its id."""
        with patch.object(self.env.backend, "snowflake", side_effect=[snowflake]):
            return create(*arguments, **options)
