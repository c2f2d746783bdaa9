"""Users' words in a message."""

import re

_MARKUP = re.compile(r"[\\*_~`|<>\[\]:#@]")


def as_text(words: str) -> str:
    """On one line, and with no markup, link or mention."""
    return _MARKUP.sub(r"\\\g<0>", "".join(filter(str.isprintable, words)))
