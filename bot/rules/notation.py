"""Numbers and place names, read as people type them."""

import re
import unicodedata

from bot.rules.errors import Fault, UnreadableMove, excerpt

_LONGEST_NAME = 100
_SEPARATORS = re.compile(r"[\s\-–,.:]+")


def read_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", text):
        raise UnreadableMove(Fault.NOT_A_NUMBER, text=excerpt(text))
    return int(text)


def tidy_place(text: str) -> str:
    """Normalise a place's name: `g1`, `g 1`, `G-1` and `1g` all become `G1`. It need not exist."""
    if len(text) > _LONGEST_NAME:
        return text
    name = _SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper()
    return name[::-1] if len(name) == 2 and name[0].isdigit() else name


def entry(*words: object) -> str:
    """A log entry. Chance that is not yet drawn is left out."""
    return " ".join(str(word) for word in words if word is not None)
