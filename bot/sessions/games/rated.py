"""Whether a lobby's game will be rated."""

from bot.sessions.games.session import Session, Unrated
from bot.sessions.limits import MAX_RATED_A_DAY
from bot.sessions.times import DAY
from data import games, moderation
from data.connection import Connection


async def why_unrated(db: Connection, lobby: Session, now: float) -> Unrated | None:
    if lobby.assist:
        return Unrated.ASSIST
    if lobby.feel:
        return Unrated.FEEL
    if lobby.rules.why_unrated(lobby.options):
        return Unrated.OPTIONS
    if lobby.is_solo or any(player.computer for player in lobby.players):
        return Unrated.COMPUTER
    if lobby.place.is_guest:
        return Unrated.GUEST
    if any([await moderation.is_barred(db, lobby.place.guild_id, each.user_id) for each in lobby.players]):
        return Unrated.BARRED
    lineup = await games.lineup_of(db, lobby.players if lobby.rematch_of else lobby.seated)
    if await games.count_rated(db, lobby.place.guild_id, lineup, now - DAY) >= MAX_RATED_A_DAY:
        return Unrated.DAILY_LIMIT
    return None
