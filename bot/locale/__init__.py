"""Translation through gettext. The current language follows the task that is speaking."""

import gettext
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "da": "Dansk"}
"""Each language's own name for itself, by the first part of its Discord locale."""

_language = ContextVar("language", default=ENGLISH)


class Phrase(str):
    """English text that is translated when it is shown, not where it is written."""

    __slots__ = ()


def N_(message: str) -> Phrase:  # noqa: N802 (gettext's customary name)
    return Phrase(message)


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)


def current_language() -> str:
    return _language.get()


def listed(items: Sequence[str]) -> str:
    """Join items as in "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])


def decimal(number: float) -> str:
    """A number with one decimal, in the current language's notation."""
    whole, tenths = f"{number:.1f}".split(".")
    # Translators: a number with one decimal, as in 3.5.
    return _("{whole}.{tenths}").format(whole=whole, tenths=tenths)


def language_of(locale: str) -> str:
    """Our closest language to a Discord locale such as `en-GB`."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("messages", Path(__file__).parent, [language], fallback=True)
