"""The host's form for a lobby's clock, variant, teams and order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from bot.locale import _, listed
from bot.rules.options import Number, OneOf, Option, Switch
from bot.sessions.games.lobby import Terms
from bot.sessions.games.session import Session
from bot.sessions.times import DAY, NO_CLOCK
from bot.views import ids
from bot.views.controls import Choice
from bot.views.forms import Answers, ChoiceField, Field, Form, TextField
from bot.views.games import view_of
from bot.views.id_format import UnknownControl
from bot.views.page import Page
from bot.views.words import CLOCKS, colour_name, in_colour

_BY_LOT = "lot"


def terms_page(lobby: Session) -> Page:
    view = view_of(lobby.game)
    aids = ("assist", view.assist, lobby.assist), ("feel", view.feel, lobby.feel)
    variants = [
        Choice(_(option.label), option.name, chosen=option.read(lobby.options) == value)
        for option, value in _variants(lobby)
    ]
    variants += [Choice(_(label), name, chosen=bool(is_on)) for name, label, is_on in aids if label]
    menus = [
        ChoiceField("clock", _("The time for each turn"), _clocks(lobby)),
        ChoiceField("order", _("The order of play"), list(_orders(lobby))),
        ChoiceField("variant", _("Variants"), variants, takes_any=True),
    ]
    fields: list[Field] = [menu for menu in menus if menu.choices]
    for option in lobby.rules.options:
        if isinstance(option, Number):
            low, high = option.allowed[0], option.allowed[-1]
            note = _("From {low} to {high}. Leave it empty for the usual.").format(low=low, high=high)
            value = str(lobby.options.get(option.name, ""))
            fields.append(TextField(option.name, _(option.label), note, len(str(high)), value))
    title = _("{game}: options").format(game=view.title)
    return Page.asking(Form(title, ids.SAVE_TERMS.stem(lobby.id), fields))


def read_terms(lobby: Session, answers: Answers) -> Terms:
    """The terms that the form's answers ask for. The rules check the options."""
    ticked, view = answers.all("variant"), view_of(lobby.game)
    options = {option.name: value for option, value in _variants(lobby) if option.name in ticked}
    for option in lobby.rules.options:
        if isinstance(option, Number) and (text := answers.one(option.name)):
            options[option.name] = int(text) if text.isdecimal() else text
    clock, order = answers.one("clock"), answers.one("order").split()
    if clock not in ("", *map(str, (NO_CLOCK, *CLOCKS))):
        raise UnknownControl
    return Terms(
        options,
        assist=bool(view.assist) and "assist" in ticked,
        feel=bool(view.feel) and "feel" in ticked,
        clock=None if clock in ("", str(_shown_clock(lobby))) else int(clock),
        shuffle=_BY_LOT in order,
        order=order,
    )


def _variants(lobby: Session) -> Iterator[tuple[Option, object]]:
    """Each option that can be ticked, with the value that a tick gives it."""
    for option in lobby.rules.options:
        if isinstance(option, Switch):
            yield option, not option.default
        elif isinstance(option, OneOf):
            _default, other = option.choices
            yield option, str(other)


def _shown_clock(lobby: Session) -> int:
    return lobby.clock if lobby.has_clock else NO_CLOCK


def _clocks(lobby: Session) -> list[Choice]:
    names = {NO_CLOCK: _("no clock")} if lobby.is_solo else {}
    names |= {seconds: _(name) for seconds, name in CLOCKS.items() if seconds >= DAY or not lobby.challenge}
    choices = [
        Choice(name, str(seconds), chosen=seconds == _shown_clock(lobby)) for seconds, name in names.items()
    ]
    return [] if lobby.place.is_guest else choices


def _orders(lobby: Session) -> Iterator[Choice]:
    """The lot, once for each way to form teams, and then every order of those who are seated."""
    orders = list(permutations(lobby.colours))
    lots: dict[str, tuple[str, ...]] = {}
    for order in orders:
        lots.setdefault(_partners(lobby, order), order)
    for partners, order in lots.items():
        label = " · ".join(filter(None, (_("Drawn by lot"), partners)))
        yield Choice(
            label, " ".join((_BY_LOT, *order)), chosen=order == lobby.colours and bool(lobby.shuffle)
        )
    for order in orders:
        seats = ", ".join(in_colour(colour, colour_name(colour)) for colour in order)
        label = seats if order[1:] else _("You first, and the others as they join")
        label = " · ".join(filter(None, (label, _partners(lobby, order))))
        yield Choice(label, " ".join(order), chosen=not lobby.shuffle and order == lobby.colours)


def _partners(lobby: Session, order: Sequence[str]) -> str:
    """Who of the seated would be partners in this order, if the game can be played in teams."""
    for option, value in _variants(lobby):
        for team in replace(lobby, options={option.name: value}).teams:
            if max(team) <= len(order):
                colours = sorted((order[seat - 1] for seat in team), key=lobby.colours.index)
                return _("in teams, {colours} together").format(
                    colours=listed(list(map(colour_name, colours)))
                )
    return ""
