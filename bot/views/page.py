"""A message as plain data, and the limits that Discord sets on its words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.views.controls import Row
from bot.views.forms import Form
from bot.views.table import History
from rendering import Scene

MAX_TEXT = 2000
MAX_BOARD_TEXT = 4000
MAX_ALT_TEXT = 1024


class Image(NamedTuple):
    scene: Scene
    alt_text: str
    history: History | None = None
    """With this the tappable board can play the moves that led to the scene."""
    caption: str = ""
    """On a board, it stands right above the picture."""


class Upload(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True)
class Page:
    text: str
    rows: Sequence[Row] = ()
    images: Sequence[Image] = ()
    uploads: Sequence[Upload] = ()
    pings: Sequence[int] = ()
    """The only users whom its mentions notify."""
    is_board: bool = False
    """Its pictures stand between `lead` and `text`, and it has room for more than five rows."""
    lead: str = ""
    notification: "Page | None" = None
    """A plain line that says what a board's pings are about. A phone shows no words from a board itself."""
    form: Form | None = None
    """It is shown in place of all else. In Discord it must be an action's first answer."""

    @classmethod
    def asking(cls, form: Form) -> Self:
        return cls(f"## {form.title}", form=form)

    @classmethod
    def board(cls, story: Sequence[str], images: Sequence[Image], text: str, rows: Sequence[Row]) -> Self:
        return cls(text, rows, images, is_board=True, lead=lines(*story))

    def trimmed(self) -> Self:
        """Without the oldest lines of its lead, if there is no room for them."""
        lead = self.lead
        while lead and len(lead) + len(self.text) > MAX_BOARD_TEXT:
            lead = lead.partition("\n")[2]
        return replace(self, lead=lead)

    def in_words(self) -> Self:
        """The page with each image's description in place of the image."""
        return replace(self, text=lines(self.text, *(image.alt_text for image in self.images)), images=())

    def parts(self) -> list[Self]:
        """As many messages as the text needs. All else goes with the last."""
        if self.is_board:
            return [self]
        *leading, last = _packed(self.text.split("\n"), "\n", MAX_TEXT)
        # A plain message would crop its pictures to fit them side by side.
        final = (
            replace(self, lead=last, text="", is_board=True) if self.images[1:] else replace(self, text=last)
        )
        return [*(type(self)(text) for text in leading), final]


def lines(*texts: str | None) -> str:
    """One text to a line, leaving out those that are missing or empty."""
    return "\n".join(filter(None, texts))


def paragraphs(*texts: str | None) -> str:
    return "\n\n".join(filter(None, texts))


def small(text: str) -> str:
    return f"-# {text}"


def alt_text(sentences: Iterable[str]) -> str:
    """The leading sentences that fit."""
    return _packed(sentences, " ", MAX_ALT_TEXT)[0]


def _packed(pieces: Iterable[str], separator: str, limit: int) -> list[str]:
    texts = [""]
    for piece in pieces:
        if not texts[-1]:
            texts[-1] = piece[:limit]
        elif len(texts[-1]) + len(separator) + len(piece) <= limit:
            texts[-1] += separator + piece
        else:
            texts.append(piece[:limit])
    return texts
