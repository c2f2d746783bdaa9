"""A page as the arguments that discord.py takes."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from typing import Any, Self

import discord
from discord import ui

from bot.views.controls import Menu, PersonMenu, Row, Style
from bot.views.page import Image, Page, Upload
from rendering import render

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class Payload:
    """It can be sent more than once, since each sending uses up its files."""

    page: Page
    uploads: Sequence[Upload]

    @classmethod
    async def of(cls, page: Page) -> Self:
        drawn = await asyncio.to_thread(_draw, page.images) if page.images else []
        return cls(page, [*drawn, *page.uploads])

    def to_send(self) -> dict[str, Any]:
        return {key: value for key, value in self._fields(files_key="files").items() if value}

    def to_edit(self) -> dict[str, Any]:
        return self._fields(files_key="attachments")

    def _fields(self, files_key: str) -> dict[str, Any]:
        pinged = [discord.Object(user_id) for user_id in self.page.pings]
        return {
            "content": self.page.text,
            "view": _view([row for row in self.page.rows if row]),
            files_key: [
                discord.File(BytesIO(upload.data), upload.name, description=upload.alt_text)
                for upload in self.uploads
            ],
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=pinged or False
            ),
        }


def _draw(images: Sequence[Image]) -> list[Upload]:
    pictures = [(render(image.scene), image.alt_text) for image in images]
    return [
        Upload(f"picture-{number}.{picture.extension}", picture.data, alt_text)
        for number, (picture, alt_text) in enumerate(pictures, 1)
    ]


def _view(rows: Sequence[Row]) -> ui.View | None:
    if not rows:
        return None
    view, positions = ui.View(timeout=None), count()
    for number, row in enumerate(rows):
        for item in _items(row, number, positions):
            view.add_item(item)
    # discord.py keeps no stopped view in memory. Clicks are routed by their ids alone, in clicks.py.
    view.stop()
    return view


def _items(row: Row, number: int, positions: Iterator[int]) -> list[ui.Item[ui.View]]:
    if isinstance(row, PersonMenu):
        custom_id = row.control.custom_id(next(positions))
        return [ui.UserSelect(custom_id=custom_id, placeholder=row.placeholder, row=number)]
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(
                label=each.label, value=each.value, description=each.description, default=each.chosen
            )
            for each in row.choices
        ]
        custom_id = row.control.custom_id(next(positions))
        return [ui.Select(custom_id=custom_id, placeholder=row.placeholder, options=options, row=number)]
    return [
        ui.Button(
            label=button.label,
            custom_id=button.control.custom_id(next(positions)),
            style=_STYLES[button.style],
            disabled=button.disabled,
            row=number,
        )
        for button in row
    ]
