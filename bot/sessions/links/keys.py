"""Links to the tappable board, and remembered devices. Whoever has the key of one acts as its owner."""

import math
import secrets
from enum import Enum
from hashlib import sha256

from bot.locale import N_
from bot.rules.errors import Refusal
from bot.sessions import rights
from bot.sessions.limits import LINKS_A_MINUTE, RateLimit
from bot.sessions.places import Caller, HasLeft, Place, Shards
from bot.sessions.rights import Right
from bot.sessions.timers.table import Timer, TimerKind, Timers
from bot.sessions.times import DAY, HOUR, MINUTE, TimeSource
from data import links, people
from data.connection import Connection
from data.database import Database
from data.links import KeyKind as KeyKind
from data.links import Link as Link
from data.moderation import Act, ActKind

LINK_LIFE = DAY
DEVICE_LIFE = 30 * DAY
"""From its last use."""
LINKS_A_PERSON = 20
"""And as many devices."""
_KEY_BYTES = 32
_MEMBER_TO_ACT_SECONDS, _MEMBER_TO_WATCH_SECONDS = MINUTE, 5 * MINUTE
"""How long Discord's confirmation that the holder is a member is trusted. Each one costs a request."""


class LinkFault(Enum):
    NO_ADDRESS = N_(
        "The bot's host has not set up the tappable board. Everything can be played on the channel's board."
    )
    NO_GAME = N_("There is no game in this channel to open.")
    NO_CHANNEL = N_(
        "New games start in the channel that your link came from, and I cannot find that you still see it. "
        "Open a new link from another channel."
    )


class Links:
    def __init__(
        self,
        database: Database,
        timers: Timers,
        time_source: TimeSource,
        shards: Shards,
        public_url: str | None,
        has_left: HasLeft,
    ) -> None:
        self.is_on = public_url is not None
        self._database = database
        self._timers = timers
        self._time = time_source
        self._shards = shards
        self._public_url = public_url
        self._has_left = has_left
        self._requests = RateLimit(LINKS_A_MINUTE, time_source)
        self._new_devices = RateLimit(LINKS_A_MINUTE, time_source)

    def check_on(self) -> str:
        if self._public_url is None:
            raise Refusal(LinkFault.NO_ADDRESS)
        return self._public_url

    async def issue(self, link: Link) -> str:
        """Store a link and return its URL. The key follows a `#`, so it is in no request or referrer."""
        address, key = self.check_on().rstrip("/"), secrets.token_urlsafe(_KEY_BYTES)
        self._requests.spend(link.user_id)
        async with self._database.transaction() as db:
            lapses_at = self._time.now() + LINK_LIFE
            person_id = await links.add(db, _digest(key), link, lapses_at, most=LINKS_A_PERSON)
            await self._timers.set(db, TimerKind.LINKS, person_id, Place(None, 0), after=LINK_LIFE)
        return f"{address}/#{key}"

    async def remember_device(self, link: Link, old_key: str) -> str | None:
        """Give a key to the browser that has opened a player's link. It ends the one that it had."""
        if link.kind is not KeyKind.PLAYER:
            return None
        try:
            self._new_devices.spend(link.user_id)
        except Refusal:
            return None
        device, now = link._replace(kind=KeyKind.DEVICE, game_id=None, home=None), self._time.now()
        async with self._database.transaction() as db:
            old, _lapses_at = await links.find(db, _digest(old_key), now) or (link, 0)
            # Its other tabs may be using the old key.
            is_same = old.kind is KeyKind.DEVICE and _is_same_reach(old, device)
            key = old_key if is_same else secrets.token_urlsafe(_KEY_BYTES)
            if not is_same:
                await links.delete_device(db, _digest(old_key))
            await links.add(db, _digest(key), device, now + DEVICE_LIFE, most=LINKS_A_PERSON)
        return key

    async def find(self, key: str, *, to_act: bool = False) -> Link | None:
        """Give the key's link, unless it has ended or its holder has left the server.

        A device that is looked up `to_act` counts as used.
        """
        now = self._time.now()
        link, lapses_at = await links.find(self._database.reader, _digest(key), now) or (None, 0)
        # Only the process that attends to a game hears of its moves, so no other serves it.
        if link is None or not self._shards.hold(link.place.guild_id):
            return None
        max_age = _MEMBER_TO_ACT_SECONDS if to_act else _MEMBER_TO_WATCH_SECONDS
        is_member = not await self._has_left(link.place.guild_id, link.user_id, max_age)
        holder = Caller(link.user_id, link.place, is_member=is_member)
        if await rights.why_not(self._database.reader, holder, Right.PLAY):
            async with self._database.transaction() as db:
                await links.delete_in_guild(db, link.user_id, holder.server())
            return None
        # Not on every press, each of which would then be a write.
        if to_act and link.kind is KeyKind.DEVICE and lapses_at < now + DEVICE_LIFE - HOUR:
            async with self._database.transaction() as db:
                await links.prolong(db, _digest(key), now + DEVICE_LIFE)
        return link

    async def latest_rematch(self, game_id: int | None) -> int | None:
        return game_id and await links.latest_rematch(self._database.reader, game_id)

    async def sign_out(self, link: Link, device_key: str) -> None:
        """End a device's key, and the person's links here, which the browser's history may still hold."""
        async with self._database.transaction() as db:
            await links.delete_device(db, _digest(device_key))
            await links.delete_players_links(db, link.user_id, link.place.guild_id)

    async def end_on_bar(self, db: Connection, act: Act) -> None:
        if act.kind is ActKind.BAR and act.user_id:
            await links.delete_in_guild(db, act.user_id, act.guild_id)

    async def move(self, key: str, game_id: int) -> None:
        async with self._database.transaction() as db:
            await links.move(db, _digest(key), game_id)

    async def revoke_all(self, user_id: int) -> None:
        async with self._database.transaction() as db:
            await links.delete(db, await people.find(db, user_id), math.inf)

    async def attend(self, timer: Timer, now: float) -> None:
        """Delete a person's lapsed links, and with them the id of someone who only watched."""
        async with self._database.transaction() as db:
            soonest = await links.delete(db, timer.subject, now)
        await (self._timers.postpone(timer, soonest - now) if soonest else self._timers.clear(timer))


def _is_same_reach(one: Link, other: Link) -> bool:
    return one.user_id == other.user_id and one.place.can_watch(other.place)


def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()
