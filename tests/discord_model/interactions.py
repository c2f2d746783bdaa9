"""What the bot can do with an interaction's token."""

from dataclasses import dataclass, field

from discord import InteractionResponseType as Reply

from tests.discord_model.messages import is_private
from tests.discord_model.payloads import EPHEMERAL, LOADING
from tests.discord_model.places import Place
from tests.discord_model.wire import Refused

ACKNOWLEDGE_WITHIN = 3
TOKEN_LIFE = 15 * 60
FOLLOW_UPS_OF_A_USER_INSTALL = 5


@dataclass(eq=False)
class Exchange:
    """One interaction, and what the bot made of it."""

    place: Place
    user_id: int
    name: str
    """The command, or the control's id."""
    token: str
    made_at: float
    clicked: dict | None
    message: dict | None
    """The one that was clicked, until the bot answers with one of its own."""
    sent_at: float
    """On `time.monotonic`, for measuring."""
    reply: Reply | None = None
    acknowledged_after: float | None = None
    was_too_late: bool = False
    follow_ups: int = 0
    answers: list = field(default_factory=list)
    """The messages that its token has made, deleted ones too."""


class TokenRoutes:
    def __init__(self, discord):
        self._discord = discord
        self._messages = discord.messages

    def callback(self, request, interaction_id, token):
        exchange, channel = self._find(token)
        if exchange.reply and not exchange.was_too_late:
            raise Refused(400, 40060, "Interaction has already been acknowledged")
        reply, age = Reply(request.body["type"]), self._discord.now() - exchange.made_at
        if age > ACKNOWLEDGE_WITHIN:
            if not exchange.reply:
                exchange.reply, exchange.acknowledged_after, exchange.was_too_late = reply, age, True
            raise Refused(404, 10062, "Unknown interaction")
        message = self._first_answer(exchange, channel, reply, request.body.get("data") or {}, request.files)
        exchange.reply, exchange.acknowledged_after = reply, age
        if message is None:
            return {"interaction": {"id": interaction_id}}
        exchange.message = message
        receipt = {
            "id": interaction_id,
            "response_message_id": message["id"],
            "response_message_loading": bool(message["flags"] & LOADING),
            "response_message_ephemeral": is_private(message),
        }
        return {"interaction": receipt, "resource": {"type": reply.value, "message": message}}

    def follow_up(self, request, token):
        exchange, channel = self._find_acknowledged(token)
        spinner = exchange.message
        if spinner and spinner["flags"] & LOADING and spinner["id"] in self._messages[channel.id]:
            return self._messages.edit(channel, spinner, request.body, request.files, exchange)
        if channel.server.installers and exchange.follow_ups >= FOLLOW_UPS_OF_A_USER_INSTALL:
            raise Refused(400, 40094, "This interaction has hit the maximum number of follow up messages")
        exchange.follow_ups += 1
        return self._post(exchange, channel, request.body, request.files)

    def message(self, request, token, message_id):
        exchange, channel = self._find_acknowledged(token)
        if message_id == "@original":
            message_id = exchange.message and exchange.message["id"]
        if not any(own and own["id"] == message_id for own in (exchange.clicked, *exchange.answers)):
            raise Refused(404, 10008, "Unknown Message")
        message = self._messages.find(channel, message_id)
        if request.method == "DELETE":
            return self._messages.delete(channel, message, exchange)
        if request.method == "PATCH":
            return self._messages.edit(channel, message, request.body, request.files, exchange)
        return message

    def _first_answer(self, exchange, channel, reply, body, files):
        if reply is Reply.channel_message:
            return self._post(exchange, channel, body, files)
        if reply is Reply.deferred_channel_message:
            return self._post(
                exchange, channel, {"flags": (body.get("flags") or 0) & EPHEMERAL | LOADING}, []
            )
        if reply in (Reply.message_update, Reply.deferred_message_update) and not exchange.clicked:
            raise Refused(400, 50035, "Invalid Form Body")
        if reply is Reply.message_update:
            clicked = self._messages.find(channel, exchange.clicked["id"])
            return self._messages.edit(channel, clicked, body, files, exchange)
        return None

    def _post(self, exchange, channel, body, files):
        if exchange.user_id in channel.server.muted:
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        exchange.answers.append(self._messages.post(channel, body, files, exchange))
        return exchange.answers[-1]

    def _find(self, token):
        exchange = self._discord.exchanges[token]
        channel = self._discord.channels[exchange.place.channel_id]
        channel.server.check_available()
        return exchange, channel

    def _find_acknowledged(self, token):
        exchange, channel = self._find(token)
        if not exchange.reply or exchange.was_too_late:
            raise Refused(404, 10015, "Unknown Webhook")
        if self._discord.now() - exchange.made_at > TOKEN_LIFE:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return exchange, channel
