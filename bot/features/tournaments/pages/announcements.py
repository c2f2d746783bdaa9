"""What a tournament's channel is told apart from its live message, with a ping for those concerned."""

from collections.abc import Iterable

from bot.locale import _
from bot.features.moderation.service import Act, ActKind
from bot.features.tournaments.model.standings import standings
from bot.features.tournaments.model.tournament import Departure, Tournament
from bot.views.controls import Action, Button, Control, Style
from bot.features.moderation.pages import addressed, tell_act
from bot.views.page import Page, lines
from bot.features.tournaments.pages.controls import Verb
from bot.features.tournaments.pages.live import tell_champion
from bot.features.tournaments.pages.words import title
from bot.views.words import mention


def act_announcement(tournament: Tournament, act: Act) -> Page:
    """For a ruling, a removal, a cancellation or a void. After the end, it says who holds the title."""
    pings = [each for each in _concerned(tournament, act) if each and each != act.manager]
    text = lines(
        f"**{title(tournament)}**: {tell_act(act)}",
        tell_champion(tournament) if tournament.is_finished else None,
    )
    return Page(addressed(text, pings), [[_button(tournament, _("Standings"), Verb.STANDINGS)]], pings=pings)


def no_show_announcement(tournament: Tournament, game_id: int) -> Page | None:
    """None if they have come back already, or the tournament is over."""
    game = tournament.pairings[tournament.index_of(game_id)]
    entrants = map(tournament.entrant, game.players)
    absent = next((each.user_id for each in entrants if each.departure is Departure.ABSENT), None)
    if absent is None or tournament.is_over:
        return None
    words = _("{player}, you missed your game in **{name}**, so you are no longer paired.")
    if tournament.takes_returns:
        way_on = _button(tournament, _("Come back"), Verb.JOIN, Style.GO)
    else:
        way_on = _button(tournament, _("Standings"), Verb.STANDINGS)
    return Page(words.format(player=mention(absent), name=title(tournament)), [[way_on]], pings=[absent])


def _button(tournament: Tournament, label: str, verb: Verb, style: Style = Style.PLAIN) -> Button:
    """It has an action of its own, since the live message is known by its buttons."""
    return Button(label, Control.of(Action.TOURNAMENT_NEWS, tournament.id, verb), style)


def _concerned(tournament: Tournament, act: Act) -> list[int | None]:
    """Give the user ids. After the end, the first two in the table may have gained or lost the title."""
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
