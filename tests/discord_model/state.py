"""Discord as a whole, and what its users, moderators and outages do to it."""

import time
from itertools import count

from discord import ChannelType, InteractionType

from tests.discord_model import payloads
from tests.discord_model.gateway import Gateway
from tests.discord_model.interactions import Exchange
from tests.discord_model.messages import Messages
from tests.discord_model.places import Channel, Server
from tests.discord_model.spans import Spans


class Discord:
    def __init__(self, places, now):
        self.places = places
        self.now = now
        self.servers = {}
        self.channels = {}
        self.exchanges = {}
        self.messages = Messages(now, self.reopen)
        self.obstacles = Spans(now)
        self.gateway = Gateway(self.servers, self.obstacles)
        self.application = payloads.application()
        self.recommended_shards = 1
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000}
        self.commands = []
        for guild_id, channel_id in places:
            self._add(Channel(channel_id, self.servers.setdefault(guild_id, Server(guild_id))))

    def channel_at(self, place):
        return self.channels[place.channel_id]

    def public_messages(self, place):
        return self.messages.public(place.channel_id)

    def lets_people_act(self, place):
        channel = self.channel_at(place)
        return channel.server.available and not (channel.locked or channel.server.has_removed_the_app)

    def send_command(self, place, user_id, name, **options):
        installers = self.channel_at(place).server.installers
        assert not installers or user_id in installers, (
            "Only those who have installed the app see its commands."
        )
        data = payloads.command(name, options)
        return self._interact(place, user_id, name, InteractionType.application_command, data)

    def send_click(self, place, user_id, message, control, *values):
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "values": values}
        return self._interact(place, user_id, control["custom_id"], InteractionType.component, data, message)

    def add_direct_messages(self):
        """The bot's own, with one person."""
        return self._add(Channel(self._new_channel_id(), Server(None), ChannelType.private)).place

    def add_chat(self, *installers, kind=ChannelType.private):
        """Between friends, or with `ChannelType.group` a group's."""
        holder = Server(None, has_bot=False, installers=set(installers))
        return self._add(Channel(self._new_channel_id(), holder, kind)).place

    def add_foreign_server(self, *installers):
        """A channel in a server that has not added the app."""
        guild_id = (len(self.servers) + 1) << 22
        self.servers[guild_id] = Server(guild_id, has_bot=False, installers=set(installers))
        return self._add(Channel(self._new_channel_id(), self.servers[guild_id])).place

    def add_forum(self, place):
        """In the same server. A thread of it is a post."""
        forum = self._add(Channel(self._new_channel_id(), self.servers[place.guild_id], ChannelType.forum))
        self._tell(forum, "CHANNEL_CREATE")
        return forum.place

    def add_thread(self, place, *, private=False, thread_id=None, name="table", by_bot=False):
        """The bot is not in a private one. One that hangs from a message has that message's id."""
        parent = self.channel_at(place)
        kind = ChannelType.private_thread if private else ChannelType.public_thread
        thread = self._add(
            Channel(
                thread_id or self._new_channel_id(), parent.server, kind, parent, name, admits_bot=not private
            )
        )
        thread.is_made_by_bot = by_bot
        self._tell(thread, "THREAD_CREATE", newly_created=True)
        return thread.place

    def set_thread(self, place, *, locked=False, archived=False):
        thread = self.channel_at(place)
        thread.locked, thread.archived = locked, archived
        self.obstacles.mark(f"{thread.id} locked", locked)
        self._tell(thread, "THREAD_UPDATE")

    def reopen(self, place):
        """As any new message does to an archived thread."""
        if self.channel_at(place).archived:
            self.set_thread(place)

    def set_permissions(self, place, **allowed):
        """The bot's, in a channel and all its threads."""
        channel = self.channel_at(place)
        channel = channel.parent or channel
        was_hidden = channel.denied.view_channel
        channel.denied.update(**{name: not is_allowed for name, is_allowed in allowed.items()})
        self._tell(channel, "CHANNEL_UPDATE")
        if was_hidden and channel.permissions.view_channel and channel.server.available:
            self.gateway.dispatch(place.guild_id, "THREAD_LIST_SYNC", payloads.thread_list(channel))

    def set_available(self, guild_id, available):
        server = self.servers[guild_id]
        server.available = available
        self.obstacles.mark(f"{guild_id} unavailable", not available)
        if server.has_bot and available:
            self.gateway.dispatch(guild_id, "GUILD_CREATE", payloads.guild(server))
        elif server.has_bot:
            self.gateway.dispatch(guild_id, "GUILD_DELETE", {"id": str(guild_id), "unavailable": True})

    def remove_bot(self, guild_id):
        server = self.servers[guild_id]
        server.has_bot, server.has_removed_the_app = False, True
        self.obstacles.mark(f"{guild_id} without the bot", True)
        self.gateway.dispatch(guild_id, "GUILD_DELETE", {"id": str(guild_id)})

    def invite_bot(self, guild_id):
        server = self.servers[guild_id]
        server.has_bot, server.has_removed_the_app = True, False
        self.obstacles.mark(f"{guild_id} without the bot", False)
        # Discord leaves this key out for a server that the bot has just joined.
        joined = {key: value for key, value in payloads.guild(server).items() if key != "unavailable"}
        self.gateway.dispatch(guild_id, "GUILD_CREATE", joined)

    def _interact(self, place, user_id, name, kind, data, clicked=None):
        assert self.lets_people_act(place), "Discord lets nobody use a command or a control here just now."
        # A person who finds a thread archived writes in it first.
        self.reopen(place)
        self.channel_at(place).members.add(user_id)
        now = self.now()
        interaction = payloads.interaction(self.channel_at(place), user_id, kind, data, now)
        if clicked:
            interaction["message"] = clicked
        exchange = Exchange(
            place, user_id, name, interaction["token"], now, clicked, clicked, time.monotonic()
        )
        self.exchanges[exchange.token] = exchange
        self.gateway.dispatch(place.guild_id, "INTERACTION_CREATE", interaction)
        return exchange

    def _new_channel_id(self):
        return next(number for number in count(2 * 10**6) if number not in self.channels)

    def _add(self, channel):
        self.channels[channel.id] = channel
        channel.server.channels.append(channel)
        return channel

    def _tell(self, channel, event, **extras):
        server = channel.server
        # The bot hears of a thread only if it can see it.
        is_hidden = channel.parent and not channel.is_open_to_bot
        if server.has_bot and server.available and not is_hidden:
            self.gateway.dispatch(server.id, event, payloads.channel(channel) | extras)
