"""A message as a person reads it. Only this file knows how messages are laid out."""

import re
from typing import NamedTuple

from discord.utils import snowflake_time

from tests.discord_model.messages import is_private

_WITH_A_GAME_NUMBER = {
    "step",
    "for_me",
    "secrets",
    "describe",
    "more",
    "quit",
    "resign",
    "rematch",
    "join",
    "leave",
}
_WITH_A_POSITION = {"step", "for_me"}


class Control(NamedTuple):
    action: str
    arguments: list
    values: list
    """A menu's."""
    raw: dict


class Reading(NamedTuple):
    message: dict
    is_private: bool
    text: str
    alt_text: str
    files: list
    controls: list
    game_id: int | None
    position_number: int | None
    """That of the position that its controls were made for. None unless a person is to move."""

    @property
    def channel_id(self):
        return int(self.message["channel_id"])

    @property
    def posted_at(self):
        return snowflake_time(int(self.message["id"])).timestamp()

    @property
    def subject(self):
        """What its stamp says it is about: a game's number, or a kind and a number such as `tournament3`."""
        stamp = self.controls and re.search(r"#\d+-(.+)-\d+$", self.controls[-1].raw["custom_id"])
        return stamp[1] if stamp else ""

    @property
    def tournament_id(self):
        """None unless it is a tournament's own message."""
        number = re.fullmatch(r"tournament(\d+)", self.subject)
        return number and int(number[1])

    @property
    def is_result(self):
        return not self.is_private and bool(self.offering("rematch"))

    @property
    def is_lobby(self):
        return not self.is_private and bool(self.offering("join"))

    @property
    def is_live(self):
        return not self.is_private and self.game_id is not None and not self.is_result

    @property
    def is_ping_line(self):
        """What is posted for a phone to show, and then edited into a board."""
        return not self.is_private and [control.action for control in self.controls] == ["refresh"]

    @property
    def mover(self):
        asked = re.search(r"Your turn,.*?<@(\d+)>", self.text)
        return int(asked[1]) if asked and self.position_number is not None else None

    @property
    def pinged(self):
        """Those whom it notified when it was posted."""
        return [int(user["id"]) for user in self.message["mentions"]]

    @property
    def notification(self):
        """The words that a phone shows for it, which leave out all that is in components."""
        return re.sub(r"<@\d+>", "", self.message["content"]).strip(" ,")

    @property
    def is_thinking(self):
        return "is thinking…" in self.text

    @property
    def is_reminder(self):
        return "Time is nearly up" in self.text

    @property
    def deadline(self):
        moment = re.search(r"<t:(\d+):R>", self.text)
        return moment and int(moment[1])

    def offering(self, action):
        return [control for control in self.controls if control.action == action]

    def __str__(self):
        where = f"{self.message['id']} in {self.channel_id}:"
        if self.is_private or self.game_id is None:
            return f"{where} {'private' if self.is_private else 'public'} {self.text[:110]!r}"
        if self.is_result or self.is_lobby:
            return f"{where} {'result' if self.is_result else 'lobby'} of game {self.game_id}"
        turn = (
            f"position {self.position_number}, turn of {self.mover} until {self.deadline}"
            if self.mover
            else "thinking"
        )
        return f"{where} board of game {self.game_id}, {turn}{', reminder' if self.is_reminder else ''}"


def read(message):
    parts = list(_flatten(message["components"]))
    controls = [_control(part) for part in parts if "custom_id" in part and not part.get("disabled")]
    # The id of a menu of games names none of them.
    numbered = [each for each in controls if each.action in _WITH_A_GAME_NUMBER and each.arguments]
    pictures = [*message["attachments"], *(item for part in parts for item in part.get("items", ()))]
    return Reading(
        dict(message),
        is_private(message),
        _as_mentions("\n".join(filter(None, (each.get("content") for each in (message, *parts))))),
        "\n".join(filter(None, (picture.get("description") for picture in pictures))),
        [attachment["filename"] for attachment in message["attachments"]],
        controls,
        next((int(each.arguments[0]) for each in numbered), None),
        next((int(each.arguments[1]) for each in controls if each.action in _WITH_A_POSITION), None),
    )


def _as_mentions(text):
    """People read the same whether the bot pinged them or wrote their names."""
    return re.sub(r"@user(\d+)", r"<@\1>", text)


def _flatten(components):
    for component in components:
        yield component
        yield from _flatten(component.get("components", ()))
        if accessory := component.get("accessory"):
            yield accessory


def _control(raw):
    _version, action, *arguments = raw["custom_id"].partition("#")[0].split(":")
    return Control(
        action, arguments, [option["value"].partition("#")[0] for option in raw.get("options", ())], raw
    )
