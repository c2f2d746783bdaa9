"""Discord's HTTP API: which request goes where, and the routes that concern the app itself."""

import re

from tests.discord_model import payloads
from tests.discord_model.channels import ChannelRoutes
from tests.discord_model.interactions import TokenRoutes
from tests.discord_model.wire import Answer, Refused, error

_USER_INSTALL, _OTHER_CHATS = 1, 2


class Api:
    def __init__(self, discord):
        self._discord = discord
        tokens, channels = TokenRoutes(discord), ChannelRoutes(discord)
        routes = {
            r"POST /interactions/(\d+)/([^/]+)/callback": tokens.callback,
            r"POST /webhooks/\d+/([^/]+)": tokens.follow_up,
            r"\w+ /webhooks/\d+/([^/]+)/messages/([^/]+)": tokens.message,
            r"POST /channels/(\d+)/messages": channels.post,
            r"GET /channels/(\d+)/messages": channels.history,
            r"\w+ /channels/(\d+)/messages/(\d+)": channels.message,
            r"GET /channels/(\d+)": channels.channel,
            r"POST /channels/(\d+)/threads": channels.create_thread,
            r"POST /channels/(\d+)/messages/(\d+)/threads": channels.create_thread,
            r"PATCH /channels/(\d+)": channels.rename_thread,
            r"DELETE /channels/(\d+)": channels.delete_thread,
            r"PUT /channels/(\d+)/thread-members/([^/]+)": channels.add_to_thread,
            r"GET /channels/(\d+)/thread-members/(\d+)": channels.thread_member,
            r"GET /users/@me": lambda _request: payloads.user(payloads.APPLICATION_ID),
            r"GET /users/(\d+)": lambda _request, user_id: payloads.user(int(user_id)),
            r"GET /guilds/(\d+)/members/(\d+)": self._member,
            r"GET /oauth2/applications/@me": lambda _request: discord.application,
            r"GET /gateway/bot": self._shard_advice,
            r"GET /applications/\d+/commands": self._commands,
            r"PUT /applications/\d+/commands": self._overwrite_commands,
        }
        self._routes = [(re.compile(pattern), handler) for pattern, handler in routes.items()]

    def answer(self, request):
        has_own_token = request.path.startswith(("/interactions/", "/webhooks/"))
        if not has_own_token and request.authorization != f"Bot {payloads.TOKEN}":
            return error(401, 0, "401: Unauthorized")
        for pattern, handler in self._routes:
            if match := pattern.fullmatch(f"{request.method} {request.path}"):
                try:
                    body = handler(request, *match.groups())
                except Refused as refusal:
                    return error(*refusal.args)
                return Answer(204 if body is None else 200, body)
        return error(404, 0, "404: Not Found")

    def _member(self, _request, guild_id, user_id):
        server = self._discord.servers.get(int(guild_id))
        if not (server and server.has_bot):
            raise Refused(404, 10004, "Unknown Guild")
        server.check_available()
        if int(user_id) in server.departed:
            raise Refused(404, 10007, "Unknown Member")
        return payloads.member(int(user_id))

    def _shard_advice(self, request):
        shards = self._discord.recommended_shards
        return {"url": request.gateway_url, "shards": shards, "session_start_limit": self._discord.logins}

    def _commands(self, _request):
        ids = {"id": "1", "application_id": str(payloads.APPLICATION_ID)}
        return [command | ids for command in self._discord.commands]

    def _overwrite_commands(self, request):
        if _has_entry_point(self._discord.commands) and not _has_entry_point(request.body):
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command in a bulk update")
        enabled = set(map(int, self._discord.application.get("integration_types_config", {"0": {}})))
        for command in request.body:
            installs = set(command.get("integration_types") or enabled)
            if installs - enabled or (
                _OTHER_CHATS in (command.get("contexts") or ()) and _USER_INSTALL not in installs
            ):
                raise Refused(400, 50035, "Invalid Form Body")
        self._discord.commands = request.body
        return self._commands(request)


def _has_entry_point(commands):
    return any(command.get("type") == payloads.ENTRY_POINT["type"] for command in commands)
