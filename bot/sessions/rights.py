"""What a person may do at this moment. Commands, buttons, links and calls all ask `why_not`."""

from enum import Enum, Flag, auto

from bot.locale import N_
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.places import Caller
from data import moderation
from data.connection import Connection


class Right(Enum):
    MANAGE = auto()
    """Change a server's settings or standings, or stop other people's games."""
    SEE = auto()
    """Watch a game, or look back on it."""
    PLAY = auto()
    """Have any part in a server's games, through a link too."""
    COMPETE = auto()
    """Join, or be called to, a rated lobby or a tournament."""
    ORGANISE = auto()
    """Create a tournament."""
    RUN = auto()
    """Begin a tournament, or change one in which nobody has a result yet."""
    JUDGE = auto()
    """Decide a tournament's results: rule on a game, remove a player, or cancel it in mid-play."""


class Relation(Flag):
    """What a person has to do with the game or tournament in question."""

    NONE = 0
    PLAYS = auto()
    ORGANISES = auto()
    SEES_PLACE = auto()


class RightsFault(Enum):
    NOT_A_MEMBER = N_("That is for members of the server.")
    BARRED = N_(
        "A manager has barred you from this server's rated games, tournaments and leaderboards. "
        "You can still play unrated games."
    )
    HIDDEN_PLACE = N_("That game is in a channel or thread that you cannot see.")
    NOT_IN_CHARGE = N_("Only the tournament's organiser or a server manager can do that.")
    OWN_RESULT = N_(
        "You are a player in this tournament, so you cannot decide its results. Ask a server manager."
    )


async def why_not(
    db: Connection, caller: Caller, right: Right, relation: Relation = Relation.NONE
) -> Enum | None:
    """Give the reason why the caller may not do this in their place just now, or None if they may."""
    if not caller.is_member:
        return RightsFault.NOT_A_MEMBER
    if right is Right.PLAY:
        return None
    if right is Right.SEE:
        return None if relation & (Relation.PLAYS | Relation.SEES_PLACE) else RightsFault.HIDDEN_PLACE
    if caller.manages_server and right is not Right.COMPETE:
        return None
    if right is Right.MANAGE:
        return SessionFault.NOT_MANAGER
    if right in (Right.RUN, Right.JUDGE) and Relation.ORGANISES not in relation:
        return RightsFault.NOT_IN_CHARGE
    if await moderation.is_barred(db, caller.place.guild_id, caller.user_id):
        return RightsFault.BARRED
    return RightsFault.OWN_RESULT if right is Right.JUDGE and Relation.PLAYS in relation else None


async def check(db: Connection, caller: Caller, right: Right, relation: Relation = Relation.NONE) -> None:
    """Refuse what the caller may not do. Given a transaction, the answer holds until its commit."""
    if fault := await why_not(db, caller, right, relation):
        raise Refusal(fault)
