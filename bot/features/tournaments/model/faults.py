"""Why a request about a tournament can be refused."""

from enum import Enum

from bot.locale import N_


class TournamentFault(Enum):
    NONE_HERE = N_("There is no tournament in this channel.")
    ONE_AT_A_TIME = N_("A tournament is already under way here. Use another channel for yours.")
    MANAGERS_ONLY = N_("In this server, only members with the Manage Server permission organise tournaments.")
    CANNOT_POST = N_(
        "A tournament needs me to post by myself. Choose a channel where I have the "
        "View Channel and Send Messages permissions."
    )
    NOT_FOR_TWO = N_("A tournament's games have two players, which these options do not allow.")
    ROUNDS_ARE_FIXED = N_("`rounds` is for a Swiss tournament. In the others, the number of players decides.")
    OVER = N_("That tournament is over.")
    BEGUN = N_("The tournament has already begun.")
    TOO_FEW = N_("A tournament needs at least {needed} players, and this one has {count}.")
    FULL = N_("This tournament is full, with {limit} players.")
    ALREADY_IN = N_("You are already in this tournament. You are pinged when you have a game.")
    TOO_LATE = N_("Entries to this tournament have closed.")
    SHUT_OUT = N_("You were taken out of this tournament, and cannot enter it again.")
    HAS_JUDGED = N_(
        "You have ruled on a game or removed a player in this tournament, so you cannot enter it."
    )
    NOT_IN = N_("You are not playing in this tournament.")
    THEY_ARE_NOT_IN = N_("They are not playing in this tournament.")
    NOTHING_LEFT = N_("You have played all your games, so there is nothing to leave. Your results stand.")
    NO_GAME_TO_RULE = N_("They have no game in that round. `/tournament export` lists every game.")
    REPLACED = N_("That game has just given way to a replay. Rule again if you mean the new one.")
    ROUND_IS_PAST = N_("That round is over, so its games cannot be played again. Rule a result instead.")
    BRACKET_MOVED_ON = N_(
        "The bracket has moved on from that game. To take a player out, use `/tournament remove`."
    )
    NO_DRAW_NOW = N_("The knockout is over, so a draw could not be replayed. Rule a win or a loss instead.")

    UNREADABLE_TIME = N_(
        "I cannot read `{text}` as a time. Try `in 2 hours`, `20:00 UTC`, `friday 20:00 Europe/Copenhagen` "
        "or a Discord timestamp."
    )
    NO_ZONE = N_(
        "`{text}` is ambiguous, because I do not know your time zone. Add it, as in `20:00 UTC` or "
        "`20:00 Europe/Copenhagen`, or say `in 2 hours`."
    )
    UNCLEAR_ZONE = N_(
        "`{text}` names no single time zone on that day. Give an offset, as in `UTC+2`, or a place, as in "
        "`Europe/Copenhagen`."
    )
    UNCLEAR_HOUR = N_("`{text}` is ambiguous: morning or evening? Write it as in `08:00`, `20:00` or `8pm`.")
    UNCLEAR_DATE = N_("`{text}` is ambiguous: day or month first? Write the date as year-month-day.")
    CLOCKS_CHANGE = N_("`{text}` is ambiguous, because the clocks change at that hour. Give the time in UTC.")
    TIME_HAS_PASSED = N_("That time has passed. Give a later one, or leave `starts` out.")
    TOO_FAR_OFF = N_("A tournament can be set to start at most {days} days from now.")
