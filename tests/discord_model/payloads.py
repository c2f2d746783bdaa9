"""The JSON that Discord sends, with as much in it as discord.py reads."""

import base64
from itertools import count

import discord

APPLICATION_ID = 900_000_000_000_000_001
TOKEN = f"{base64.b64encode(str(APPLICATION_ID).encode()).decode().rstrip('=')}.Stand1.only-for-these-tests"
EPHEMERAL = 64
LOADING = 128
UPLOAD_LIMIT = 10 * 2**20
ENTRY_POINT = {"name": "launch", "description": "Launch the activity", "type": 4, "handler": 2}

EVERYONE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
    use_application_commands=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)

_MOMENT = "2026-01-01T00:00:00+00:00"
_serial = count()


class Mention(int):
    """A user's id as the value of a command's option."""


def snowflake(moment):
    """A fresh id that holds the moment, as Discord's do."""
    return (int(moment * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % 2**22


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION_ID,
    }


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": _MOMENT, "flags": 0}


def thread_member(thread_id, user_id):
    return {"id": str(thread_id), "user_id": str(user_id), "join_timestamp": _MOMENT, "flags": 0}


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


def channel(of):
    if of.server.id is None:
        return {"id": str(of.id), "type": of.kind.value, "recipients": [], "owner_id": "1"}
    shared = {
        "id": str(of.id),
        "guild_id": str(of.server.id),
        "type": of.kind.value,
        "name": of.name,
    }
    if not of.parent:
        overwrite = {"id": str(APPLICATION_ID), "type": 1, "allow": "0", "deny": str(of.denied.value)}
        return shared | {"position": 0, "permission_overwrites": [overwrite]}
    return shared | {
        "parent_id": str(of.parent.id),
        "owner_id": str(APPLICATION_ID if of.is_made_by_bot else 1),
        "message_count": 0,
        "member_count": 2,
        "thread_metadata": {
            "archived": of.archived,
            "locked": of.locked,
            "auto_archive_duration": 10080,
            "archive_timestamp": _MOMENT,
        },
    }


def guild(server):
    return {
        "id": str(server.id),
        "name": f"server-{server.id}",
        "unavailable": False,
        "owner_id": "1",
        "preferred_locale": "en-GB",
        "member_count": 100,
        "roles": [{"id": str(server.id), "name": "@everyone", "permissions": str(EVERYONE.value)}],
        "members": [member(APPLICATION_ID)],
        "channels": [channel(each) for each in server.channels if not each.parent],
        "threads": [channel(each) for each in server.channels if each.is_listed_thread],
    }


def thread_list(parent):
    threads = [
        channel(each) for each in parent.server.channels if each.parent is parent and each.is_listed_thread
    ]
    return {
        "guild_id": str(parent.server.id),
        "channel_ids": [str(parent.id)],
        "threads": threads,
        "members": [],
    }


def blank_message(channel_id, moment):
    return {
        "id": str(snowflake(moment)),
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


def attachment(name, size, description, moment):
    return {
        "id": str(snowflake(moment)),
        "filename": name,
        "description": description,
        "size": size,
        "url": "",
        "proxy_url": "",
    }


def interaction(where, user_id, kind, data, moment):
    interaction_id, server = snowflake(moment), where.server
    permissions = EVERYONE | discord.Permissions(manage_guild=user_id in server.managers)
    if server.id is None:
        where_from = {"context": 1 if server.has_bot else 2, "user": user(user_id)}
    else:
        where_from = {
            "context": 0,
            "guild_id": str(server.id),
            "guild": {"id": str(server.id), "locale": "en-GB", "features": []},
            "guild_locale": "en-GB",
            "member": member(user_id) | {"permissions": str(permissions.value)},
        }
    installer = user_id if user_id in server.installers else min(server.installers, default=None)
    return where_from | {
        "id": str(interaction_id),
        "token": f"reply-{interaction_id}",
        "application_id": str(APPLICATION_ID),
        "type": kind.value,
        "version": 1,
        "authorizing_integration_owners": {"1": str(installer)} if installer else {"0": str(server.id or 0)},
        "data": data,
        "channel_id": str(where.id),
        "channel": channel(where),
        "app_permissions": str(where.permissions.value),
        "locale": "en-GB",
        "attachment_size_limit": UPLOAD_LIMIT,
    }


def command(name, options):
    group, subcommand = name.split()
    kinds = {str: 3, int: 4, bool: 5, Mention: 6}
    mentioned = {str(value): user(value) for value in options.values() if type(value) is Mention}
    values = [
        {"name": key, "type": kinds[type(value)], "value": str(value) if type(value) is Mention else value}
        for key, value in options.items()
    ]
    return {
        "id": "1",
        "type": 1,
        "name": group,
        "options": [{"type": 1, "name": subcommand, "options": values}],
        "resolved": {"users": mentioned},
    }
