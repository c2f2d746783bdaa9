"""Why a request about a puzzle can be refused."""

from enum import Enum

from bot.locale import N_


class PuzzleFault(Enum):
    NO_SUCH_PUZZLE = N_("There is no such puzzle.")
    LUCK = N_("That would bring luck into it, so it is not part of the puzzle. It has not cost you a try.")
    NOTHING_TO_SHARE = N_("You have no result to share yet. Finish the puzzle first.")
    ONLY_IN_A_SERVER = N_("That is for servers that have added me.")
    CANNOT_POST = N_(
        "I cannot post here by myself. Let me view this channel and send messages in it, or choose another."
    )
