"""Users' words in a message."""

import re

_MARKUP = re.compile(r"[\\*_~`|<>\[\]:#@]")


def as_text(words: str) -> str:
    """Escape a user's words, so that they stay on one line and make no markup, link or mention."""
    return _MARKUP.sub(r"\\\g<0>", "".join(filter(str.isprintable, words)))
