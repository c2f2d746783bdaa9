"""The JSON that Discord sends, with as much in it as discord.py reads."""

import base64
import time
from itertools import count

import discord

APPLICATION_ID = 900_000_000_000_000_001
TOKEN = f"{base64.b64encode(str(APPLICATION_ID).encode()).decode().rstrip('=')}.Stand1.only-for-these-tests"
EPHEMERAL = 64

_PERMISSIONS = str(discord.Permissions.text().value | discord.Permissions(view_channel=True).value)
_MOMENT = "2026-01-01T00:00:00+00:00"
_serial = count()


def snowflake():
    """A fresh id that holds the present moment, as Discord's do."""
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % 2**22


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION_ID,
    }


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": _MOMENT, "flags": 0, "permissions": _PERMISSIONS}


def application():
    return {
        "id": str(APPLICATION_ID),
        "name": "Stand-in",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
    }


def channel(place):
    return {
        "id": str(place.channel_id),
        "guild_id": str(place.guild_id),
        "type": 0,
        "name": f"table-{place.channel_id}",
        "position": 0,
        "permission_overwrites": [],
    }


def guild(guild_id, places):
    return {
        "id": str(guild_id),
        "name": f"server-{guild_id}",
        "unavailable": False,
        "owner_id": "1",
        "preferred_locale": "en-GB",
        "member_count": 100,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": _PERMISSIONS}],
        "members": [member(APPLICATION_ID)],
        "channels": [channel(place) for place in places],
    }


def blank_message(channel_id):
    return {
        "id": str(snowflake()),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(APPLICATION_ID),
        "timestamp": _MOMENT,
        "edited_timestamp": None,
        "content": "",
        "flags": 0,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "embeds": [],
        "components": [],
        "attachments": [],
    }


def attachment(name, size):
    return {"id": str(snowflake()), "filename": name, "size": size, "url": "", "proxy_url": ""}


def interaction(place, user_id, kind, data):
    interaction_id = snowflake()
    return {
        "id": str(interaction_id),
        "token": f"reply-{interaction_id}",
        "application_id": str(APPLICATION_ID),
        "type": kind.value,
        "version": 1,
        "context": 0,
        "data": data,
        "guild_id": str(place.guild_id),
        "channel_id": str(place.channel_id),
        "channel": channel(place),
        "member": member(user_id),
        "app_permissions": _PERMISSIONS,
        "locale": "en-GB",
        "guild_locale": "en-GB",
        "attachment_size_limit": 10 * 2**20,
    }


def command(name, options):
    group, subcommand = name.split()
    kinds = {str: 3, int: 4, bool: 5}
    values = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
    return {
        "id": "1",
        "type": 1,
        "name": group,
        "options": [{"type": 1, "name": subcommand, "options": values}],
    }
