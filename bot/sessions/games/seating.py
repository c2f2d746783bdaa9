"""Seats and colours in a lobby."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.rules.contract import Options
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Player, Session, colours_of
from bot.sessions.places import Place


def with_seated(lobby: Session, player: Player, colour: str | None = None) -> Session:
    """The lobby with the player in the next seat, or in a rematch in the seat kept for them."""
    if lobby.rematch_of:
        return _replacing(lobby, {player: replace(player, joined=True)})
    free_colour = next(other for other in colours_of(lobby.game) if other not in lobby.colours)
    seated = replace(player, joined=True, colour=free_colour)
    invited = (other for other in lobby.players if not other.joined and other != player)
    lobby = replace(lobby, players=(*lobby.seated, seated, *invited))
    return with_colour(lobby, seated, colour) if colour else lobby


def full_lobby(
    game: str, place: Place, user_ids: Sequence[int], clock: int, options: Options | None = None
) -> Session:
    """A full lobby of these users, in this order, for `Lobbies.arrange`. Nothing is stored."""
    lobby = Session(game=game, place=place, options=options or {}, assist=False, clock=clock, shuffle=False)
    for user_id in user_ids:
        lobby = with_seated(lobby, Player(user_id=user_id))
    return lobby


def turn_order(lobby: Session, rng: Random) -> tuple[Player, ...]:
    """The seated players in turn order. With teams only the starter is drawn, so partners stay together."""
    seated = lobby.seated
    if lobby.shuffle and lobby.teams:
        first = rng.randrange(len(seated))
        return (*seated[first:], *seated[:first])
    return tuple(rng.sample(seated, len(seated))) if lobby.shuffle else seated


def in_order(lobby: Session, colours: Sequence[str]) -> Session:
    """The lobby with these colours in the first seats, and with the same host."""
    seated = sorted(lobby.seated, key=lambda each: [*colours, each.colour].index(each.colour))
    host = next(player.person_id for player in seated if player.user_id == lobby.host)
    return replace(lobby, players=(*seated, *lobby.invited), host_person=host)


def with_colour(lobby: Session, player: Player, colour: str) -> Session:
    if colour not in colours_of(lobby.game):
        raise Refusal(SessionFault.NO_SUCH_COLOUR)
    changes = {player: replace(player, colour=colour)}
    for holder in lobby.seated:
        if holder.colour == colour and holder != player:
            if not holder.computer:
                raise Refusal(SessionFault.COLOUR_TAKEN)
            changes[holder] = replace(holder, colour=player.colour)
    return _replacing(lobby, changes)


def _replacing(lobby: Session, changes: dict[Player, Player]) -> Session:
    return replace(lobby, players=tuple(changes.get(player, player) for player in lobby.players))
