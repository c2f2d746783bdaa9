"""`doctor --channel`: makes a game's requests in one channel, reads the result back, and removes it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from secrets import token_hex, token_urlsafe

import discord

from bot.cli.application import logged_in
from bot.cli.discord_errors import discord_explained, quote_answer
from bot.cli.report import Caution, Report
from bot.cli.sample_game import sample_game
from bot.cogs.access import Access, Directory
from bot.cogs.delivery.messenger import Messenger, Update
from bot.cogs.delivery.outlets import Outlet, Outlets
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.names import Names
from bot.cogs.payload import Payload
from bot.cogs.requests import is_refusal
from bot.cogs.threads import create_thread
from bot.failure import Failure
from bot.sessions.places import Place
from bot.sessions.times import TimeSource
from bot.settings import Settings
from bot.views.animations import animation_page
from bot.views.board import Conditions, board_page
from bot.views.controls import LinkButton
from bot.views.page import Page

_TITLE = "A test of the bot"
_NOTE = f"{_TITLE}, by its host. It is removed in a moment."
_ANIMATION_BYTES = 2**20
_UNLOCK = "Unlock and reopen the thread, or name another channel."
_MISSING_PERMISSIONS = 50013
_REMEDIES = {
    10003: "Copy the channel's link again, from its menu in Discord.",
    50001: "Add the bot to that server or private thread, and give it View Channel there.",
    50083: _UNLOCK,
    160005: _UNLOCK,
    160006: "The server has all the open threads that it may. Close some.",
    200000: "The server's AutoMod blocks it. Exempt the channel.",
}


async def try_channel(settings: Settings, channel_id: int, report: Report) -> None:
    with report.checking("Channel") as passed:
        async with logged_in(settings.token()) as client:
            with _explained("View Channel"):
                channel = await client.fetch_channel(channel_id)
            if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
                raise Failure("No game can be played there. Name a server's text channel, or a thread.")
            passed(f"The bot can see #{channel.name}.")
            await _Trial(client, channel, settings.public_url).run(report)


@contextmanager
def _explained(permission: str) -> Iterator[None]:
    """Turn a refusal into Discord's answer and the remedy, given the permission that the request needs."""
    with discord_explained():
        try:
            yield
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            remedies = _REMEDIES | {_MISSING_PERMISSIONS: f"Give the bot {permission} in that channel."}
            remedy = remedies.get(error.code, "Please send these lines to the project, as a bug report.")
            raise Failure(f"{quote_answer(error)} {remedy}") from None


class _WatchedOutlet:
    """Notes what is posted, and raises the refusals that delivery would quietly work around."""

    def __init__(self, outlet: Outlet, *, is_thread: bool) -> None:
        self.posted: list[int] = []
        self._outlet = outlet
        self._to_send = "Send Messages in Threads" if is_thread else "Send Messages"

    async def post(self, payload: Payload) -> int:
        with _explained("Attach Files" if payload.uploads else self._to_send):
            self.posted.append(await self._outlet.post(payload))
        return self.posted[-1]

    async def edit(self, message_id: int, payload: Payload) -> None:
        with _explained("Attach Files"):
            await self._outlet.edit(message_id, payload)

    async def delete(self, message_id: int) -> None:
        with _explained("View Channel"), suppress(discord.NotFound):
            await self._outlet.delete(message_id)


class _Trial:
    def __init__(
        self,
        client: discord.Client,
        channel: discord.TextChannel | discord.VoiceChannel | discord.Thread,
        public_url: str | None,
    ) -> None:
        assert client.user
        clock, directory = TimeSource(time.time), Directory(client)
        self._channel = channel
        self._public_url = public_url
        self._own_id = client.user.id
        self._place = Place(channel.guild.id, channel.id)
        self._messenger = Messenger(directory, Names(directory, clock))
        self._outlets = Outlets(directory, clock)
        self._here = self._outlet_to(channel)
        self._subject = f"test{token_hex(2)}"
        self._board_id: int | None = None
        self._thread: tuple[discord.Thread, _WatchedOutlet] | None = None

    async def run(self, report: Report) -> None:
        steps = {
            "Board": self._post_board,
            "New picture": self._edit_board,
            "Link button": self._post_link,
            "Animation": self._post_animation,
            "Thread": self._open_thread,
            "Reading back": self._read_back,
        }
        try:
            for name, step in steps.items():
                with report.checking(name) as passed:
                    passed(await step())
                if not self._here.posted:
                    return
        finally:
            with report.checking("Cleaning up") as passed:
                passed(await self._clean_up())

    async def _post_board(self) -> str:
        self._board_id = await self._show_board(moves=0)
        return "A plain line was posted and became a board, as when someone is pinged."

    async def _edit_board(self) -> str:
        if self._board_id is None:
            raise Caution("Not tried, since there is no board.")
        before = _picture_on((await self._history()).get(self._board_id))
        await self._show_board(moves=1)
        if before and _picture_on((await self._history()).get(self._board_id)) in (before, None):
            raise Failure("Discord took the edit, but does not show the new picture. Please report this.")
        return "It was edited into the board."

    async def _post_link(self) -> str:
        address = f"{self._public_url or 'https://example.org'}/#{token_urlsafe()}"
        await self._post(self._here, Page(_NOTE, [LinkButton(_TITLE, address)]))
        return f"Discord takes a link to {self._public_url or 'a web page'}."

    async def _post_animation(self) -> str:
        game = sample_game(self._place, self._own_id, moves=2)
        await self._post(self._here, replace(animation_page(game, _ANIMATION_BYTES), text=_NOTE))
        return "One was posted."

    async def _open_thread(self) -> str:
        if not isinstance(self._channel, discord.TextChannel):
            return "None can be opened from this kind of channel."
        starter = discord.Object(await self._post(self._here, Page(_NOTE)))
        with _explained("Create Public Threads and Read Message History"):
            thread = await create_thread(self._channel, _TITLE, starter)
        self._thread = thread, (outlet := self._outlet_to(thread))
        await self._post(outlet, Page(_NOTE))
        return "One was opened, and written in."

    async def _read_back(self) -> str:
        if not (found := await self._history()):
            raise Failure("Discord lists no messages. Give the bot Read Message History in that channel.")
        if not found.keys() >= set(self._here.posted):
            raise Failure("A message has gone. Check whether another bot deletes messages there.")
        if board := found.get(self._board_id or 0):
            stamp = Stamp.on(board)
            if not (_picture_on(board) and stamp and stamp.subject == self._subject):
                raise Failure("The board came back without its picture or its buttons. Please report this.")
        return "Everything that was posted is there."

    async def _clean_up(self) -> str:
        leftover = ""
        try:
            if self._thread:
                leftover = await _remove_thread(*self._thread)
        finally:
            for message_id in self._here.posted:
                await self._here.delete(message_id)
        return leftover or "Nothing is left."

    async def _show_board(self, *, moves: int) -> int | None:
        game = sample_game(self._place, self._own_id, moves=moves)
        page = board_page(game, Conditions(can_open=bool(self._public_url)))
        # Only a board that pings begins as a plain line, so the bot pings itself.
        page = replace(page, lead=_NOTE, pings=[self._own_id], notification=Page(_NOTE, page.rows[-1:]))
        update = Update(self._place, page, Stamp(self._subject, moves), self._board_id)
        return await self._messenger.send(update, [self._here])

    async def _post(self, outlet: Outlet, page: Page) -> int:
        return await outlet.post(replace(await Payload.of(page), identity=token_hex()))

    async def _history(self) -> dict[int, discord.Message]:
        with _explained("Read Message History"):
            return {message.id: message async for message in self._channel.history()}

    def _outlet_to(self, channel: discord.abc.Snowflake) -> _WatchedOutlet:
        # With no obstacle known, every request is made, and the answer is Discord's own.
        [outlet] = self._outlets.to(Place(self._place.guild_id, channel.id), Access())
        return _WatchedOutlet(outlet, is_thread=isinstance(channel, discord.Thread))


async def _remove_thread(thread: discord.Thread, outlet: _WatchedOutlet) -> str:
    """Delete the thread or else empty and archive it, and say what is left."""
    with _explained("View Channel"):
        with suppress(discord.Forbidden):
            await thread.delete()
            return ""
        for message_id in outlet.posted:
            await outlet.delete(message_id)
        await thread.edit(archived=True)
    return "The messages are gone. The empty thread is archived, since deleting it takes Manage Threads."


def _picture_on(message: discord.Message | None) -> tuple[int | None, str] | None:
    """Identify a board's picture. The query of its address changes by itself."""
    for part in message.components if message else ():
        if isinstance(part, discord.MediaGalleryComponent) and part.items:
            media = part.items[0].media
            return media.attachment_id, media.url.partition("?")[0]
    return None
