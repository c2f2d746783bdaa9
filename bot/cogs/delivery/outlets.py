"""The ways to reach a channel: its own routes, and the token of an interaction there."""

import math
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Protocol

import discord
from cachetools import TTLCache

from bot.cogs.access import Access, Directory
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.payload import Payload
from bot.cogs.requests import is_refusal
from bot.sessions.places import Place
from bot.sessions.times import MINUTE, TOKEN_LIFE, TimeSource

_USABLE_FOR = TOKEN_LIFE - MINUTE
_TOKENS_A_CHANNEL = 8
_UNKNOWN_MESSAGE = 10008


class OutOfReach(Exception):
    """This outlet cannot do that, but another may."""


class Outlet(Protocol):
    async def post(self, payload: Payload) -> int:
        """Post a public message, and return its id."""

    async def edit(self, message_id: int, payload: Payload) -> None: ...

    async def delete(self, message_id: int) -> None: ...


async def edit(outlets: Sequence[Outlet], message_id: int, payload: Payload) -> bool:
    """Edit a message through the first outlet that can. False if it is deleted or out of reach."""
    with suppress(discord.NotFound):
        return await _through_any(outlets, lambda outlet: outlet.edit(message_id, payload))
    return False


async def delete(outlets: Sequence[Outlet], message_id: int) -> bool:
    with suppress(discord.NotFound):
        return await _through_any(outlets, lambda outlet: outlet.delete(message_id))
    return True


async def _through_any(outlets: Sequence[Outlet], act: Callable[[Outlet], Awaitable[None]]) -> bool:
    for outlet in outlets:
        try:
            await act(outlet)
        except OutOfReach:
            continue
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_MESSAGE or not is_refusal(error):
                raise
        else:
            return True
    return False


class _Channel:
    """The channel's own routes. It skips what is sure to be refused, as Discord bans for many refusals."""

    def __init__(self, channel: discord.PartialMessageable, access: Access) -> None:
        self._channel = channel
        self._access = access

    async def post(self, payload: Payload) -> int:
        if self._access.obstacle:
            raise OutOfReach
        message = await self._channel.send(**payload.to_send(), nonce=payload.nonce)
        if Stamp.on(message) not in (None, payload.stamp):
            # It is what an earlier try with the same nonce posted.
            await self.edit(message.id, payload)
        return message.id

    async def edit(self, message_id: int, payload: Payload) -> None:
        await self._message(message_id).edit(**payload.to_edit())

    async def delete(self, message_id: int) -> None:
        await self._message(message_id).delete()

    def _message(self, message_id: int) -> discord.PartialMessage:
        if not self._access.can_edit:
            raise OutOfReach
        return self._channel.get_partial_message(message_id)


class Outlets:
    """Finds the outlets to a channel. Where the bot cannot post, it keeps recent interactions for that."""

    def __init__(self, directory: Directory, time_source: TimeSource) -> None:
        self._directory = directory
        self._time = time_source
        self._kept: TTLCache[int, deque[tuple[float, Outlet]]] = TTLCache(
            math.inf, _USABLE_FOR, time_source.now
        )

    def keep(self, place: Place, interaction: Outlet) -> None:
        kept = self._kept.get(place.channel_id) or deque(maxlen=_TOKENS_A_CHANNEL)
        kept.appendleft((self._time.now(), interaction))
        self._kept[place.channel_id] = kept

    def to(self, place: Place, access: Access, interaction: Outlet | None = None) -> list[Outlet]:
        """The outlets that may reach the place, best first."""
        oldest = self._time.now() - _USABLE_FOR
        kept = (
            each
            for at, each in self._kept.get(place.channel_id, ())
            if at > oldest and each is not interaction
        )
        return [*filter(None, [interaction]), _Channel(self._directory.channel(place), access), *kept]
