"""The way to a server's tournaments, and the form for organising one."""

from collections.abc import Sequence

from bot.features.tournaments.model.faults import TournamentFault
from bot.features.tournaments.model.tournament import System, Tournament
from bot.features.tournaments.pages import controls
from bot.features.tournaments.pages.private import live_section
from bot.features.tournaments.pages.words import SYSTEMS, subtitle
from bot.features.tournaments.service.organising import LONGEST_NAME, TournamentRequest
from bot.locale import _
from bot.rules.games import GAMES
from bot.views.controls import Button, Choice, Menu, Row, Style
from bot.views.forms import Answers, ChoiceField, Form, TextField
from bot.views.games import view_of
from bot.views.id_format import Stem, UnknownControl
from bot.views.page import Page, lines
from bot.views.ways_in import HOME
from bot.views.words import CLOCKS

DEAD_ENDS = (
    TournamentFault.NONE_HERE,
    TournamentFault.ONE_AT_A_TIME,
    TournamentFault.OVER,
    TournamentFault.BEGUN,
    TournamentFault.TOO_LATE,
    TournamentFault.NOT_IN,
)
"""The refusals that lead on to the overview."""
_LONGEST_START = 80


def overview_page(running: Sequence[Tournament], last_here: Tournament | None) -> Page:
    """`last_here` is the channel's own, which is offered even if it is over."""
    ended = [last_here] if last_here and last_here.is_over else []
    choices = [
        Choice(each.name or view_of(each.game).title, controls.STANDINGS(each.id).as_choice, subtitle(each))
        for each in (*running, *ended)
    ]
    rows: list[Row] = (
        [Menu(_("See or enter a tournament"), Stem(controls.STANDINGS), choices)] if choices else []
    )
    organise = Button(_("Organise one in this channel"), controls.ORGANISE(), Style.PRIMARY)
    text = live_section(running) or lines("## " + _("Tournaments"), _("No tournament is under way."))
    return Page(text, [*rows, [organise, HOME.button()]])


def organising_page(usual_clock: int) -> Page:
    games = {game: view_of(game).title for game in GAMES}
    systems = {system.value: _(name) for system, name in SYSTEMS.items()}
    clocks = {str(seconds): _(name) for seconds, name in CLOCKS.items()}
    when = _("As in: in 2 hours, or 20:00 UTC. Leave it empty to begin it yourself.")
    fields = [
        ChoiceField.one_of("game", _("Which game"), games, next(iter(games))),
        ChoiceField.one_of("system", _("How players are paired"), systems, System.SWISS.value),
        ChoiceField.one_of("clock", _("The time for each turn"), clocks, str(usual_clock)),
    ]
    name = TextField("name", _("What to call it"), _("It needs no name."), LONGEST_NAME)
    starts = TextField("starts", _("When it begins"), when, _LONGEST_START)
    return Page.asking(Form(_("Organise a tournament"), controls.CREATE.stem(), [*fields, name, starts]))


def read_request(answers: Answers) -> TournamentRequest:
    game, system, clock = map(answers.one, ("game", "system", "clock"))
    if game not in GAMES or system not in list(System) or clock not in map(str, CLOCKS):
        raise UnknownControl
    name, starts = answers.one("name") or None, answers.one("starts") or None
    return TournamentRequest(game, system=System(system), clock=int(clock), name=name, starts=starts)
