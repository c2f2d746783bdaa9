"""The bot's messages, by whichever route they came."""

import json
import re
from collections import defaultdict

from tests.discord_model import payloads
from tests.discord_model.payloads import EPHEMERAL, LOADING
from tests.discord_model.wire import Refused

_LONGEST_TEXT = 2000
_COMPONENTS_V2 = 1 << 15


def is_private(message):
    return bool(message["flags"] & EPHEMERAL)


class Messages(defaultdict):
    """By channel, then by id, oldest first. Private ones too."""

    def __init__(self, now, reopen):
        super().__init__(dict)
        self.observers = []
        """Each is told the verb (post, edit or delete), the message, and the exchange whose token did it."""
        self._now = now
        self._reopen = reopen

    def public(self, channel_id):
        return [message for message in self[channel_id].values() if not is_private(message)]

    def find(self, channel, message_id):
        if message_id not in self[channel.id]:
            raise Refused(404, 10008, "Unknown Message")
        return self[channel.id][message_id]

    def post(self, channel, body, files, exchange=None):
        message = payloads.blank_message(channel.id, self._now()) | {"flags": body.get("flags") or 0}
        if exchange:
            message["webhook_id"] = message["application_id"] = str(payloads.APPLICATION_ID)
        self._write(message, body, files)
        if not is_private(message):
            message["mentions"] = [payloads.user(user_id) for user_id in _pinged(body)]
            channel.check_unlocked()
            self._reopen(channel.place)
        self[channel.id][message["id"]] = message
        return self._announce("post", message, exchange)

    def edit(self, channel, message, body, files, exchange=None):
        if not is_private(message):
            channel.check_editable()
        self._write(message, body, files)
        # Whether a message is private is settled when it is made.
        message["flags"] = (message["flags"] | (body.get("flags") or 0) & ~EPHEMERAL) & ~LOADING
        return self._announce("edit", message, exchange)

    def delete(self, channel, message, exchange=None):
        if not is_private(message):
            channel.check_unlocked()
        del self[channel.id][message["id"]]
        self._announce("delete", message, exchange)

    def _write(self, message, body, files):
        if len(body.get("content") or "") > _LONGEST_TEXT:
            raise Refused(400, 50035, "Invalid Form Body")
        is_v2 = (message["flags"] | (body.get("flags") or 0)) & _COMPONENTS_V2
        if is_v2 and body.get("content", message["content"]):
            raise Refused(400, 50035, "A message with Components V2 has no content")
        if any(size > payloads.UPLOAD_LIMIT for _name, size in files):
            raise Refused(413, 40005, "Request entity too large")
        for key, empty in (("content", ""), ("components", [])):
            if key in body:
                message[key] = body[key] or empty
        if files or "attachments" in body:
            alt_texts = {
                each.get("filename"): each.get("description") for each in body.get("attachments") or ()
            }
            message["attachments"] = [
                payloads.attachment(name, size, alt_texts.get(name), self._now()) for name, size in files
            ]
            ids = {f"attachment://{each['filename']}": each["id"] for each in message["attachments"]}
            for item in (item for part in message["components"] for item in part.get("items", ())):
                item["media"]["attachment_id"] = ids.get(item["media"]["url"])

    def _announce(self, verb, message, exchange):
        for observer in self.observers:
            observer(verb, message, exchange)
        return message


def _pinged(body):
    written = json.dumps([body.get("content"), body.get("components")])
    allowed = body.get("allowed_mentions", {"parse": ["users"]})
    named = {int(user_id) for user_id in re.findall(r"<@(\d+)>", written)}
    return sorted(
        named if "users" in allowed.get("parse", ()) else named & set(map(int, allowed.get("users", ())))
    )
