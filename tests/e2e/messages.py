"""Reading a message. Only this file knows where a message keeps its text, its files and its controls.

A message is a `discord.Message` or simcord's response. A body is one as JSON: a request, or a snapshot.
"""

from typing import NamedTuple

import discord


class Click(NamedTuple):
    """A press of a button, or with a value a choice from a menu."""

    custom_id: str
    values: tuple[str, ...] = ()

    async def make(self, player, message):
        if self.values:
            return await player.select(message, self.values, custom_id=self.custom_id)
        return await player.click(message, custom_id=self.custom_id)


def text_of(message):
    return message.content


def files_of(message):
    """Pictures and other uploads, in order. Each has `read()`, and its alt text as `description`."""
    return message.attachments


def controls(message):
    """The buttons and menus that can be used."""
    message = getattr(message, "message", message)
    return [control for row in message.components for control in row.children if not control.disabled]


def messages_in(requests):
    """The body of every message that was posted or edited."""
    bodies = (
        request.json.get("data") if request.path.endswith("/callback") else request.json
        for request in requests
    )
    return [body for body in bodies if isinstance(body, dict) and "content" in body]


def text_in(body):
    return body.get("content") or ""


def files_in(body):
    return body.get("attachments", [])


def rows_in(body):
    """A list of controls for each row, disabled ones too."""
    return [row["components"] for row in body.get("components") or []]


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


def told(answer):
    """The text of an answer that must be private."""
    message = answer.followups[-1] if answer.followups else answer.response
    assert message.ephemeral, text_of(message)
    return text_of(message)


def whole_text(answer):
    """The text of an answer that may take several messages."""
    return "\n".join(text_of(message) for message in (answer.response, *answer.followups) if message)
