"""A page as the arguments that discord.py takes. A board is laid out with Components V2."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from io import BytesIO
from itertools import count, zip_longest
from typing import Any, Self

import discord
from discord import ui

from bot.cogs.delivery.stamps import Stamp
from bot.views.controls import LinkButton, Menu, PersonMenu, Row, Scrubber, Style, Taps
from bot.views.page import Image, Page, Upload
from rendering import render_shared

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class Payload:
    """A page with its pictures drawn. It makes new files for each sending, so it can be sent again."""

    page: Page
    uploads: Sequence[Upload]
    stamp: Stamp | None = None
    identity: object = None
    """What the nonce is made from. It is the same for every try at one post, so Discord posts only one."""
    edition: int = 0
    """A number added to menu values, since a client ignores choosing the value that a menu already holds."""

    @classmethod
    async def of(cls, page: Page) -> Self:
        drawn = await asyncio.to_thread(_draw, page.images) if page.images else []
        return cls(page.trimmed(), [*drawn, *page.uploads])

    @property
    def nonce(self) -> str:
        """The post's nonce. For a few minutes, Discord answers a repeat of it with the first message."""
        return sha256(repr((self.identity, self.page.is_board)).encode()).hexdigest()[:24]

    @property
    def notification(self) -> Self | None:
        """What to post in place of a board that pings. The board is then edited into that message."""
        if not (self.page.pings and self.page.notification):
            return None
        return replace(self, page=replace(self.page.notification, pings=self.page.pings), uploads=())

    def to_send(self) -> dict[str, Any]:
        return {key: value for key, value in self._fields(files_key="files").items() if value}

    def to_edit(self) -> dict[str, Any]:
        return self._fields(files_key="attachments")

    def _fields(self, files_key: str) -> dict[str, Any]:
        page, positions = self.page, count()
        rows = [self._items(row, positions) for row in page.rows if row]
        if self.stamp and rows and isinstance(last := rows[-1][-1], ui.Button):
            last.custom_id = f"{last.custom_id}{self.stamp}"
        view = self._board(rows) if page.is_board else _classic(rows)
        if view:
            # discord.py keeps no stopped view in memory. Clicks are routed by their ids alone.
            view.stop()
        pinged = [discord.Object(user_id) for user_id in page.pings]
        return {
            "content": None if page.is_board else page.text,
            "view": view,
            files_key: [
                discord.File(BytesIO(upload.data), upload.name, description=upload.alt_text)
                for upload in self.uploads
            ],
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=pinged or False
            ),
        }

    def _board(self, rows: Sequence[Sequence[ui.Item[Any]]]) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)

        def write(text: str) -> None:
            if text:
                view.add_item(ui.TextDisplay(text))

        write(self.page.lead)
        # A gallery for each, since one with several pictures crops them.
        for upload, image in zip_longest(self.uploads, self.page.images):
            write(image.caption if image else "")
            item = discord.MediaGalleryItem(f"attachment://{upload.name}", description=upload.alt_text)
            view.add_item(ui.MediaGallery(item))
        write(self.page.text)
        for row in rows:
            view.add_item(ui.ActionRow(*row))
        return view

    def _items(self, row: Row, positions: Iterator[int]) -> list[ui.Item[Any]]:
        assert not isinstance(row, Taps | Scrubber)
        if isinstance(row, LinkButton):
            return [ui.Button(label=row.label, url=row.url)]
        if isinstance(row, PersonMenu):
            return [
                ui.UserSelect(custom_id=row.control.custom_id(next(positions)), placeholder=row.placeholder)
            ]
        if isinstance(row, Menu):
            is_setting = any(each.chosen for each in row.choices)
            ending = f"#{self.edition}" if self.edition and not is_setting else ""
            options = [
                discord.SelectOption(
                    label=each.label,
                    value=each.value + ending,
                    description=each.description,
                    default=each.chosen,
                )
                for each in row.choices
            ]
            custom_id = row.control.custom_id(next(positions))
            return [ui.Select(custom_id=custom_id, placeholder=row.placeholder, options=options)]
        return [
            ui.Button(
                label=button.label,
                custom_id=button.control.custom_id(next(positions)),
                style=_STYLES[button.style],
                disabled=button.disabled,
            )
            for button in row
        ]


def _draw(images: Sequence[Image]) -> list[Upload]:
    pictures = [(render_shared(image.scene), image.alt_text) for image in images]
    return [
        Upload(f"picture-{number}.{picture.extension}", picture.data, alt_text)
        for number, (picture, alt_text) in enumerate(pictures, 1)
    ]


def _classic(rows: Sequence[Sequence[ui.Item[Any]]]) -> ui.View | None:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
            view.add_item(item)
    return view if rows else None
