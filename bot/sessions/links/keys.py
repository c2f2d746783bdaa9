"""Links to the tappable board. A link's secret key stands for one person, and whoever has it acts as them."""

import math
import secrets
from enum import Enum
from hashlib import sha256

from bot.locale import N_
from bot.rules.errors import Refusal
from bot.sessions import rights
from bot.sessions.clock import DAY, MINUTE, Clock
from bot.sessions.limits import LINKS_A_MINUTE, RateLimit
from bot.sessions.places import Caller, HasLeft, Place, Shards
from bot.sessions.rights import Right
from bot.sessions.timers.table import Kind, Timer, Timers
from data import links, people
from data.connection import Connection
from data.database import Database
from data.links import Link as Link
from data.moderation import Act, ActKind

LINK_LIFE = DAY
LINKS_A_PERSON = 20
_KEY_BYTES = 32
_MEMBER_TO_ACT_SECONDS, _MEMBER_TO_WATCH_SECONDS = MINUTE, 5 * MINUTE
"""How long Discord's confirmation that the holder is a member is trusted. Each one costs a request."""


class LinkFault(Enum):
    NO_ADDRESS = N_(
        "The bot's host has not set up the tappable board. Everything can be played on the channel's board."
    )
    NO_GAME = N_("There is no game in this channel to open.")


class Links:
    def __init__(
        self,
        database: Database,
        timers: Timers,
        clock: Clock,
        shards: Shards,
        public_url: str | None,
        has_left: HasLeft,
    ) -> None:
        self.is_on = public_url is not None
        self._database = database
        self._timers = timers
        self._clock = clock
        self._shards = shards
        self._public_url = public_url
        self._has_left = has_left
        self._requests = RateLimit(LINKS_A_MINUTE, clock)

    def check_on(self) -> str:
        if self._public_url is None:
            raise Refusal(LinkFault.NO_ADDRESS)
        return self._public_url

    async def issue(self, link: Link) -> str:
        """Store a link and return its URL. The key follows a `#`, so it is in no request or referrer."""
        address, key = self.check_on().rstrip("/"), secrets.token_urlsafe(_KEY_BYTES)
        self._requests.spend(link.user_id)
        async with self._database.transaction() as db:
            lapses_at = self._clock.now() + LINK_LIFE
            person_id = await links.add(db, _digest(key), link, lapses_at, most=LINKS_A_PERSON)
            await self._timers.set(db, Kind.LINKS, person_id, Place(None, 0), after=LINK_LIFE)
        return f"{address}/#{key}"

    async def find(self, key: str, *, to_act: bool = False) -> Link | None:
        """Give the key's link, unless it has ended or its holder has left the server."""
        link = await links.find(self._database.reader, _digest(key), self._clock.now())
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
        return link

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


def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()
