"""What the bot can do in a channel with its own token."""

from discord import ChannelType

from tests.discord_model import payloads
from tests.discord_model.messages import is_private
from tests.discord_model.wire import Refused

NONCE_LIFE = 120


class ChannelRoutes:
    def __init__(self, discord):
        self._discord = discord
        self._messages = discord.messages
        self._by_nonce = {}

    def channel(self, _request, channel_id):
        return payloads.channel(self._reach(channel_id))

    def post(self, request, channel_id):
        channel, body = self._reach(channel_id), request.body
        if channel.kind is ChannelType.forum:
            raise Refused(400, 50008, "Cannot send messages in a non-text channel")
        channel.check_permission("send_messages_in_threads" if channel.parent else "send_messages")
        if request.files:
            channel.check_permission("attach_files")
        now, nonce = self._discord.now(), body.get("nonce")
        posted_at, first = self._by_nonce.get(nonce, (None, None))
        if first and body.get("enforce_nonce") and now - posted_at <= NONCE_LIFE:
            if first["id"] not in self._messages[int(first["channel_id"])]:
                raise Refused(404, 10008, "Unknown Message")
            return first | {"nonce": nonce}
        message = self._messages.post(channel, body, request.files)
        if nonce is None:
            return message
        self._by_nonce[nonce] = now, message
        # Only this answer has the nonce. The channel's history does not.
        return message | {"nonce": nonce}

    def history(self, request, channel_id):
        channel, query = self._reach(channel_id), request.query
        if not channel.permissions.read_message_history:
            return []
        after, before = int(query.get("after", 0)), int(query.get("before", 2**63))
        found = [each for each in self._messages.public(channel.id) if after < int(each["id"]) < before]
        limit = int(query.get("limit", 50))
        return (found[:limit] if "after" in query else found[-limit:])[::-1]

    def message(self, request, channel_id, message_id):
        channel = self._reach(channel_id)
        if is_private(message := self._messages.find(channel, message_id)):
            raise Refused(404, 10008, "Unknown Message")
        if request.method == "DELETE":
            return self._messages.delete(channel, message)
        if request.method == "PATCH":
            if request.files:
                channel.check_permission("attach_files")
            return self._messages.edit(channel, message, request.body, request.files)
        channel.check_permission("read_message_history")
        return message

    def create_thread(self, request, channel_id, starter_id=None):
        channel = self._reach(channel_id)
        if channel.kind is not ChannelType.text:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        channel.check_permission("create_public_threads")
        if not channel.server.has_room_for_threads:
            raise Refused(400, 160006, "Maximum number of active threads reached")
        thread_id = starter_id and int(self._messages.find(channel, starter_id)["id"])
        thread = self._discord.add_thread(
            channel.place, thread_id=thread_id, name=request.body["name"], by_bot=True
        )
        return payloads.channel(self._discord.channel_at(thread))

    def rename_thread(self, request, channel_id):
        thread = self._reach(channel_id)
        thread.check_editable()
        thread.name = request.body.get("name", thread.name)
        self._discord.set_thread(thread.place, archived=request.body.get("archived", False))
        return payloads.channel(thread)

    def delete_thread(self, _request, channel_id):
        thread = self._reach(channel_id)
        thread.check_permission("manage_threads")
        thread.server.channels.remove(self._discord.channels.pop(thread.id))
        return payloads.channel(thread)

    def add_to_thread(self, _request, channel_id, user_id):
        thread = self._reach(channel_id)
        thread.check_editable()
        thread.members.add(payloads.APPLICATION_ID if user_id == "@me" else int(user_id))

    def thread_member(self, _request, channel_id, user_id):
        thread = self._reach(channel_id)
        if int(user_id) not in thread.members - thread.server.departed:
            raise Refused(404, 10007, "Unknown Member")
        return payloads.thread_member(thread.id, user_id)

    def _reach(self, channel_id):
        if (channel := self._discord.channels.get(int(channel_id))) is None:
            raise Refused(404, 10003, "Unknown Channel")
        channel.check_access()
        return channel
