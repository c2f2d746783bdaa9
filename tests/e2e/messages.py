"""Reading a message. Only this file knows where a message keeps its text, its files and its controls.

A message is a `discord.Message` or simcord's response. A body is one as JSON: a request, or a snapshot.
"""

import re
from typing import NamedTuple

import discord

_ROW, _TEXT = 1, 10


class Click(NamedTuple):
    """A press of a button, or with a value a choice from a menu."""

    custom_id: str
    values: tuple[str, ...] = ()

    async def make(self, player, message):
        if self.values:
            return await player.select(message, self.values, custom_id=self.custom_id)
        return await player.click(message, custom_id=self.custom_id)


NAMES = {}
"""The mention of each user of the running test, by their name."""


def raw_text_of(message):
    texts = (part.content for part in _parts(message) if isinstance(part, discord.TextDisplay))
    return "\n".join(filter(None, (message.content, *texts)))


def text_of(message):
    """People appear as mentions, whether the bot pinged them or wrote their names."""
    return re.sub(r"@(\w+)", lambda name: NAMES.get(name[1], name[0]), raw_text_of(message))


def files_of(message):
    """Pictures and other uploads, in order. Each has `read()`, and its alt text as `description`."""
    return message.attachments


def controls(message):
    """The buttons and menus that can be used."""
    rows = (part for part in _parts(message) if isinstance(part, discord.ActionRow))
    return [control for row in rows for control in row.children if not control.disabled]


def _parts(message):
    return getattr(message, "message", message).components


def messages_in(requests):
    """The body of every message that was posted or edited."""
    bodies = (
        request.json.get("data") if request.path.endswith("/callback") else request.json
        for request in requests
    )
    return [body for body in bodies if isinstance(body, dict) and "allowed_mentions" in body]


def text_in(body):
    texts = (part["content"] for part in body.get("components") or [] if part["type"] == _TEXT)
    return "\n".join(filter(None, (body.get("content"), *texts)))


def is_board(body):
    """Whether it is laid out with Components V2."""
    return any(part["type"] != _ROW for part in body.get("components") or [])


def files_in(body):
    return body.get("attachments", [])


def rows_in(body):
    """A list of controls for each row, disabled ones too."""
    return [row["components"] for row in body.get("components") or [] if row["type"] == _ROW]


def labels(message):
    return [control.label for control in controls(message) if isinstance(control, discord.Button)]


def menus(message):
    return [control for control in controls(message) if not isinstance(control, discord.Button)]


def menu(message, placeholder):
    return next(each for each in menus(message) if placeholder in each.placeholder)


def click_on(message, label):
    """The first button or menu option whose label starts like this."""
    for control in controls(message):
        if isinstance(control, discord.Button):
            if control.label.startswith(label):
                return Click(control.custom_id)
        elif option := next((option for option in control.options if option.label.startswith(label)), None):
            return Click(control.custom_id, (option.value,))
    raise AssertionError(f"Nothing is labelled {label!r} on: {text_of(message)}")


async def pick(player, message, label):
    return await click_on(message, label).make(player, message)


async def pick_under_more(player, board, label):
    return await pick(player, (await pick(player, board, "More")).response, label)


def told(answer):
    """The text of an answer that must be private."""
    message = answer.followups[-1] if answer.followups else answer.response
    assert message.ephemeral, text_of(message)
    return text_of(message)


def whole_text(answer):
    """The text of an answer that may take several messages."""
    return "\n".join(text_of(message) for message in (answer.response, *answer.followups) if message)


def fields_of(answer):
    """The inputs of the form that an answer opened, by their labels."""
    return {each["label"]: each["component"] for each in answer.modal["components"]}


async def fill_in(player, answer, **changes):
    """Send the form as it was opened, but for some fields. A choice is given by the start of its label."""
    values = {}
    for field in fields_of(answer).values():
        name, options = field["custom_id"], field.get("options")
        if options is None:
            given = changes.get(name, field.get("value") or "")
            values[name] = given if isinstance(given, str) else [given]
        elif name in changes:
            wanted = [changes[name]] if isinstance(changes[name], str) else changes[name]
            values[name] = [next(o["value"] for o in options if o["label"].startswith(w)) for w in wanted]
        else:
            values[name] = [option["value"] for option in options if option.get("default")]
    return await player.submit_modal(answer, values)
