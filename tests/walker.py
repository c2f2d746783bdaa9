"""Walks every page that can be reached from a first one, in any front end, and lists what is wrong."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.games import GAMES
from bot.views.id_format import Control

_NOT_PRESSED = {
    "animation",
    "turn",
    "forget",
    "sign_out",
    "revoke",
    "resign",
    "abandon",
    "step",
    "puzzle_step",
    "setting",
    "tournament",
}
"""They would make a film, end the walker's own games or keys, play whole games, or change the language."""
_PRESSED_LAST = {"start": 1, "join": 1, "rematch": 2, "computer": 2, "begin": 3, "leave": 4, "cancel": 4}
"""They change what other pages show."""
_NO_WAY_ON = {"dismiss"}
_NAMING = re.compile(
    r"\b(?:press(?:es)?|pressing|tap|choose|under|tryk(?:ke|ker)? på|vælg)\s+"
    r"«([^»]+)»(?:\s+under\s+«([^»]+)»)?",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\*\*|`|(?:^|\s)(?:-#|#{1,3}) |<[@#]\d|<t:|\]\(|\{\w*\}|\\[^\w\s]")
_COMMAND = re.compile(rf"(?<![\w/])/(?:play|games|tournament|manage|{'|'.join(GAMES)})\b")


class Offer(NamedTuple):
    """A button, a menu's choice, a place on a picture, or a form's way of being sent."""

    label: str
    control: Control | None
    """None for a link, or whatever else the walker need not follow."""
    handle: object = None
    """What the front end needs in order to press it."""


class Screen(NamedTuple):
    text: str
    """As the reader sees it, with what is in bold «like this»."""
    offers: Sequence[Offer]
    path: tuple[Offer, ...] = ()
    """What was pressed to get here. The walker fills it in."""


async def walk(first, press, *, has_commands):
    """Give every screen that was seen, and the faults. Each kind of control is pressed once for each game.

    `await press(screen, offer)` gives the screens that the press leads to, and not notices, forms or files.
    """
    seen, known, waiting = [], set(), []

    def note(screen):
        seen.append(screen)
        for offer in screen.offers:
            if offer.control and offer.control.action.name not in _NOT_PRESSED and _kind(offer) not in known:
                known.add(_kind(offer))
                waiting.append((screen, offer))
        waiting.sort(key=lambda each: _PRESSED_LAST.get(each[1].control.action.name, 0))

    note(first)
    while waiting:
        screen, offer = waiting.pop(0)
        for each in await press(screen, offer):
            note(each._replace(path=(*screen.path, offer)))
    return seen, [
        f"{' > '.join(offer.label for offer in screen.path)}: {fault}"
        for screen in seen
        for fault in faults_of(screen, has_commands=has_commands)
    ]


def faults_of(screen, *, has_commands):
    labels = [offer.label for offer in screen.offers]
    if all(offer.control and offer.control.action.name in _NO_WAY_ON for offer in screen.offers):
        yield f"no way on from {screen.text!r}"
    for name, parent in _NAMING.findall(screen.text):
        if not any(label.startswith(parent or name) for label in labels):
            yield f"names {parent or name!r}, which is not there"
    if not has_commands and (command := _COMMAND.search(screen.text)):
        yield f"names {command[0]}, which cannot be typed here"
    for text in (screen.text, *labels):
        if markup := _MARKUP.search(text):
            yield f"shows {markup[0]!r} in {text!r}"


def _kind(offer):
    name, arguments = offer.control.action.name, offer.control.arguments
    if name in ("lesson", "rules"):
        return name, *arguments[:2]
    game = next((game for game in GAMES if game in "".join(arguments)), None)
    is_lobby = name == "start" and not offer.control.arguments[0].split(",")[1]
    return name, game, is_lobby, arguments[0] if name == "game" else None
