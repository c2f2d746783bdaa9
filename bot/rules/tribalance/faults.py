"""Why a Tribalance move can be refused."""

from enum import Enum

from bot.locale import N_


class TribalanceFault(Enum):
    NO_SUCH_SPACE = N_("`{text}` is not a space. The rows run from A1 at the top to G1–G7 at the bottom.")
    PIVOT = N_("E3 is the pivot and takes no piece.")
    NOT_IN_HAND = N_("There is no {piece} in that hand.")
    IMPOSSIBLE_LIMIT = N_("The limit cannot be {limit} in this game.")
