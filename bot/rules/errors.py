"""Typed refusals. Callers branch on `reason`; `str()` gives it in the current language."""

from enum import Enum

from bot.locale import N_, Phrase, _


class Refusal(ValueError):
    """Something a person asked for cannot be done. The value of `reason` is the message's template."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        details = {key: _(item) if isinstance(item, Phrase) else item for key, item in self.details.items()}
        return _(self.reason.value).format(**details)


class UnreadableMove(Refusal):
    """The text names no move, piece or place."""


class IllegalMove(Refusal):
    """The move breaks a rule in this position."""


class BadOptions(Refusal):
    """No game can be played with these options or this number of seats."""


class Fault(Enum):
    """Reasons that every game shares."""

    NOT_A_MOVE = N_("`{text}` is not a move in this game.")
    NOT_A_NUMBER = N_("`{text}` is not a small whole number.")
    GAME_OVER = N_("The game is over.")
    NO_SUCH_SEAT = N_("There is no seat {seat}.")
    ALREADY_LEFT = N_("Seat {seat} has already left.")
    CHANCE_MISSING = N_("`{text}` lacks the number that chance gave.")
    TAKEN = N_("{place} is taken.")
    UNKNOWN_OPTION = N_("`{option}` is not an option in this game.")
    NOT_A_SWITCH = N_("`{option}` must be true or false.")
    OUT_OF_RANGE = N_("`{option}` must be a whole number from {low} to {high}.")
    NOT_A_CHOICE = N_("`{option}` must be one of: {choices}.")
    WRONG_SEATS = N_("This game cannot have {seats} players with these options. It takes: {allowed}.")


def excerpt(text: object, length: int = 24) -> str:
    """Someone's text, made safe to quote on one line between backticks."""
    text = str(text)
    safe = "".join(letter if letter.isprintable() and letter not in "`@" else "?" for letter in text[:length])
    return (safe.strip() or "?") + ("…" if len(text) > length else "")
