"""What a tournament's channel is told apart from its live message, with a ping for those concerned."""

from collections.abc import Iterable

from bot.features.tournaments.model.standings import standings
from bot.features.tournaments.model.tournament import Departure, Tournament
from bot.features.tournaments.pages import controls
from bot.features.tournaments.pages.live import format_champion
from bot.features.tournaments.pages.words import title
from bot.locale import _
from bot.sessions.acts import Act, ActKind
from bot.views.acts import addressed, format_act
from bot.views.controls import Button, Style
from bot.views.page import Page, lines
from bot.views.words import mention


def act_announcement(tournament: Tournament, act: Act) -> Page:
    """Announce a ruling, a removal, a cancellation or a void. After the end, it names the champion."""
    pings = [each for each in _concerned(tournament, act) if each and each != act.manager]
    text = lines(
        f"**{title(tournament)}**: {format_act(act)}",
        format_champion(tournament) if tournament.is_finished else None,
    )
    return Page(
        addressed(text, pings), [[Button(_("Standings"), controls.STANDINGS(tournament.id))]], pings=pings
    )


def no_show_announcement(tournament: Tournament, game_id: int) -> Page | None:
    """Tell a no-show that they are no longer paired. None if they are back, or the tournament is over."""
    game = tournament.pairings[tournament.index_of(game_id)]
    entrants = map(tournament.entrant, game.players)
    absent = next((each.user_id for each in entrants if each.departure is Departure.ABSENT), None)
    if absent is None or tournament.is_over:
        return None
    words = _("{player}, you missed your game in **{name}**, so you are no longer paired.")
    if tournament.takes_returns:
        way_on = Button(_("Come back"), controls.JOIN(tournament.id), Style.GO)
    else:
        way_on = Button(_("Standings"), controls.STANDINGS(tournament.id))
    return Page(words.format(player=mention(absent), name=title(tournament)), [[way_on]], pings=[absent])


def _concerned(tournament: Tournament, act: Act) -> list[int | None]:
    """The user ids to ping about an act. After the end, that includes the first two in the table."""
    players: Iterable[int] = ()
    if act.kind is ActKind.REMOVAL:
        return [act.user_id]
    if act.kind is ActKind.CANCELLATION:
        players = tournament.contenders
    elif act.kind is ActKind.VOID:
        players = tournament.pairings[tournament.index_of(act.number or 0)].players
    elif act.person_id and (index := tournament.last_game(act.person_id, act.round)) is not None:
        players = tournament.pairings[index].players
    if tournament.is_finished:
        players = {*players, *(line.entrant.person_id for line in standings(tournament)[:2])}
    return [tournament.entrant(player).user_id for player in players]
