"""Names for players, colours, levels and times."""

from collections.abc import Iterable
from typing import NamedTuple, SupportsFloat

from bot.computer.levels import Level
from bot.locale import N_, _, listed
from bot.sessions.games.session import Player, Session, Unrated
from bot.sessions.limits import MAX_RATED_A_DAY
from bot.sessions.times import DAY, MINUTE


class Colour(NamedTuple):
    name: str
    emoji: str
    shape: str
    """The shape on the pieces, for those who cannot tell the colours apart."""


COLOURS = {
    "red": Colour(N_("Red"), "🔴", "●"),
    "blue": Colour(N_("Blue"), "🔵", "■"),
    "yellow": Colour(N_("Yellow"), "🟡", "◆"),
    "green": Colour(N_("Green"), "🟢", "▲"),
}
LEVELS = {
    Level.EASY: N_("easy"),
    Level.CASUAL: N_("casual"),
    Level.MEDIUM: N_("medium"),
    Level.HARD: N_("hard"),
    Level.EXPERT: N_("expert"),
}
CLOCKS = {
    2 * MINUTE: N_("2 minutes"),
    15 * MINUTE: N_("15 minutes"),
    DAY: N_("1 day"),
    3 * DAY: N_("3 days"),
}
_UNRATED: dict[str, str] = {
    Unrated.ASSIST: N_("Unrated, because assist is on."),
    Unrated.FEEL: N_("Unrated, because it is played by feel."),
    Unrated.COMPUTER: N_("Unrated, because the computer is playing."),
    Unrated.DAILY_LIMIT: N_("Unrated, because these players have had their {limit} rated games today."),
    Unrated.GUEST: N_("Unrated, because I am only a guest here."),
    Unrated.BARRED: N_("Unrated, because one of the players may not play rated games here."),
    Unrated.VOIDED: N_("A server manager has voided this game."),
    Unrated.OPENING: N_("Unrated, because it ended before everyone had had two turns."),
    Unrated.STOPPED: N_("Unrated, because it was not played to the end."),
}


def mention(user_id: int) -> str:
    """A mention of the user. Unless it pings, the front end later replaces it with their name."""
    return f"<@{user_id}>"


def moment(seconds: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone: `R` for "in 2 hours", `d` for a date."""
    return f"<t:{seconds:.0f}:{style}>"


def colour_name(colour: str) -> str:
    return _(COLOURS[colour].name)


def computer_name(level: str) -> str:
    return _("Computer ({level})").format(level=_(LEVELS[Level(level)]))


def player_name(player: Player, session: Session) -> str:
    if player.user_id:
        return mention(player.user_id)
    if player.computer and sum(bool(other.computer) for other in session.players) > 1:
        level = _(LEVELS[Level(player.computer)])
        return _("{colour} computer ({level})").format(colour=colour_name(player.colour), level=level)
    return computer_name(player.computer) if player.computer else _("A former player")


def names(players: Iterable[Player], session: Session) -> str:
    return listed([player_name(player, session) for player in players])


def in_colour(colour: str, name: str) -> str:
    return f"{COLOURS[colour].emoji} {name}"


def with_shape(colour: str, name: str) -> str:
    return f"{COLOURS[colour].shape} {colour_name(colour)}: {name}"


def rated_note(session: Session) -> str:
    if session.unrated == Unrated.OPTIONS and (why := session.rules.why_unrated(session.options)):
        return _(why)
    if session.unrated is not None:
        return _(_UNRATED.get(session.unrated, _UNRATED[Unrated.STOPPED])).format(limit=MAX_RATED_A_DAY)
    if session.is_lobby or not session.early_leavers:
        return _("Rated game.")
    leavers = [colour_name(session.colours[seat - 1]) for seat in sorted(session.early_leavers)]
    return _("Rated game, but not for {colours}, who left before a second turn.").format(
        colours=listed(leavers)
    )


def place_link(session: Session) -> str:
    path = session.place.guild_id or "@me", session.place.channel_id, session.delivery.message_id or ""
    return "https://discord.com/channels/" + "/".join(map(str, path))


def roster(session: Session) -> list[str]:
    """Who is which colour and shape."""
    return [with_shape(player.colour, player_name(player, session)) for player in session.players]


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def percent(chance: SupportsFloat) -> str:
    return f"{float(chance):.0%}"
