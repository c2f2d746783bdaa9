"""The little of Discord's markdown that pages use, as plain data. The browser never gets markup to parse."""

import re
from typing import NotRequired, TypedDict

from bot.locale import _

_LINE = re.compile(r"(?P<kind>#{1,3} |-# |- )*(?P<rest>.*)")
_KINDS = {"# ": "heading", "## ": "heading", "### ": "heading", "-# ": "small", "- ": "item", None: "line"}
_TOKEN = re.compile(
    r"\\(?P<escaped>[^\w\s]|_)|(?P<bold>\*\*)|\*(?P<italic>\w[^*]*)\*(?!\*)"
    r"|`(?P<code>[^`]+)`|<t:(?P<time>-?\d+)(?::(?P<style>\w))?>"
    r"|(?P<person><@\d+>)|(?P<channel><#\d+>)|(?P<plain>[^\\*`<]+|.)"
)


class Span(TypedDict):
    text: str
    bold: NotRequired[bool]
    code: NotRequired[bool]
    time: NotRequired[int]
    """A moment for the browser to write in its own zone. Then `text` is Discord's letter for how."""


class Block(TypedDict):
    kind: str
    spans: list[Span]


def blocks(text: str) -> list[Block]:
    found: list[Block] = []
    for line in text.split("\n"):
        if line.strip() and (parts := _LINE.fullmatch(line)):
            found.append(Block(kind=_KINDS[parts["kind"]], spans=spans(parts["rest"])))
    return found


def spans(line: str) -> list[Span]:
    found: list[Span] = []
    bold = False
    for token in _TOKEN.finditer(line):
        if token["bold"]:
            bold = not bold
        elif token["code"]:
            found.append(Span(text=token["code"], code=True))
        elif token["time"]:
            found.append(Span(text=token["style"] or "f", time=int(token["time"])))
        elif found and found[-1].get("bold") is bold:
            found[-1]["text"] += _plain(token)
        else:
            found.append(Span(text=_plain(token), bold=bold))
    return found


def _plain(token: re.Match[str]) -> str:
    if token["person"]:
        # Discord would not tell us their name.
        return _("a player")
    return _("another channel") if token["channel"] else token["escaped"] or token["italic"] or token["plain"]
