"""Brings one message up to date. Boards, tournaments, daily posts and announcements all go through here."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.cogs.access import Directory
from bot.cogs.delivery import outlets
from bot.cogs.delivery.outlets import Outlet, OutOfReach
from bot.cogs.delivery.stamps import Stamp, find_copies
from bot.cogs.names import LOOKUP_SECONDS, Names
from bot.cogs.payload import Payload
from bot.cogs.reply import Reply
from bot.cogs.requests import is_refusal
from bot.sessions.places import Place
from bot.views.page import Page


@dataclass(frozen=True)
class Update:
    """What a message is to show now. Its page must end with a button, which carries the stamp."""

    place: Place
    page: Page
    stamp: Stamp
    message_id: int | None = None
    """The message that is on record."""
    may_edit: bool = True
    may_post: bool = True
    oldest_revision: int = 0
    """The oldest revision that a lost copy may show and still be used in place of a new post."""
    owed_since: float | None = None
    """How far back to search for a lost copy, if that may be further than the latest messages."""
    is_for_several: bool = True
    """Whether others must see it. If so, a post that Discord shows only to the caller does not count."""
    is_stamped: bool = True
    """False for a message that outlives its subject, and would then be taken for a stray copy."""


class Messenger:
    def __init__(self, directory: Directory, names: Names) -> None:
        self._directory = directory
        self._names = names
        self._unsure: dict[str, dict[int, int]] = {}
        """The subjects that may have copies not on record, with the revision in each copy that is known."""

    def suspect_copy(self, stamp: Stamp, message_id: int | None = None) -> None:
        """Have the channel searched before this subject is posted again."""
        self._unsure.setdefault(stamp.subject, {}).update({message_id: stamp.revision} if message_id else {})

    async def send(
        self,
        update: Update,
        ways: Sequence[Outlet],
        command: Reply | None = None,
        name_seconds: float = LOOKUP_SECONDS,
    ) -> int | None:
        """Edit the message or else post it, as the answer to `command` if it can be.

        Gives the message's id, or None if every way is closed.
        """
        page = await self._names.written_out(update.page, update.place.guild_id, name_seconds)
        payload = replace(
            await Payload.of(page),
            stamp=update.stamp if update.is_stamped else None,
            identity=(
                update.place.channel_id,
                update.stamp.subject,
                update.oldest_revision,
                update.message_id,
            ),
            edition=update.stamp.revision,
        )
        if update.may_edit and update.message_id and await outlets.edit(ways, update.message_id, payload):
            return update.message_id
        return await self._post_once(update, payload, ways, command) if update.may_post else None

    @contextmanager
    def recording(self, stamp: Stamp, message_id: int | None) -> Iterator[Collection[int] | None]:
        """Wrap the storing of a message's id. Yields the known stray copies, or None if there can be none."""
        try:
            yield self._unsure.get(stamp.subject)
        except BaseException:
            self.suspect_copy(stamp, message_id)
            raise
        self._unsure.pop(stamp.subject, None)

    async def _post_once(
        self, update: Update, payload: Payload, ways: Sequence[Outlet], command: Reply | None
    ) -> int | None:
        answer = command if command and command.can_answer_with(payload.notification or payload) else None
        # A follow-up comes last: it quotes the message that was clicked, which is about to be deleted.
        for outlet in [*filter(None, [answer]), *sorted(ways, key=lambda way: isinstance(way, Reply))]:
            if copy := None if outlet is answer else await self._lost_copy(update):
                if await outlets.edit(ways, copy, payload):
                    return copy
                # The copy has pinged them, and a page that Discord keeps refusing must not do so again.
                payload = replace(payload, page=replace(payload.page, pings=()))
            if message_id := await self._post(update, payload, outlet):
                return message_id
        return None

    async def _post(self, update: Update, payload: Payload, outlet: Outlet) -> int | None:
        message_id = None
        try:
            message_id = await outlet.post(payload.notification or payload)
            if payload.notification:
                await outlet.edit(message_id, payload)
        except BaseException as error:
            if type(error) is not OutOfReach:
                self.suspect_copy(update.stamp, message_id)
            if isinstance(error, OutOfReach) or is_refusal(error):
                return None
            raise
        if isinstance(outlet, Reply) and outlet.is_muted and update.is_for_several:
            return None
        # discord.py sends a follow-up again after a 502, and nothing stops Discord from posting both.
        if isinstance(outlet, Reply) and outlet.has_followed_up:
            self.suspect_copy(update.stamp)
        return message_id

    async def _lost_copy(self, update: Update) -> int | None:
        """Find a message that is not on record, but can serve for this update."""
        subject = update.stamp.subject
        if (copies := self._unsure.get(subject)) is None:
            return None
        copies |= await find_copies(self._directory, update.place, subject, update.owed_since) or {}
        newer = (each for each in copies if each > (update.message_id or 0))
        return max((each for each in newer if copies[each] >= update.oldest_revision), default=None)
