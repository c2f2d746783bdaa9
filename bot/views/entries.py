"""The ways into the bot's pages: what home offers, and what leads on from a dead end."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.locale import N_, Phrase, _
from bot.sessions.places import Caller, PlaceKind
from bot.views import ids
from bot.views.controls import Button, Style
from bot.views.id_format import Control

_WITH_COMPANY = PlaceKind.SERVER, PlaceKind.GUEST


class Entry(NamedTuple):
    """A button that is the same for every reader, with where it works."""

    label: Phrase
    control: Control
    style: Style = Style.PLAIN
    places: tuple[PlaceKind, ...] = tuple(PlaceKind)
    is_for_managers: bool = False

    def button(self) -> Button:
        return Button(_(self.label), self.control, self.style)


HOME = Entry(N_("Home"), ids.HOME())
PLAY = Entry(N_("Play"), ids.HOME(), Style.GO)
PLAY_SOMEONE = Entry(N_("Play someone"), ids.LIVE(), Style.GO, _WITH_COMPANY)
PLAY_THE_COMPUTER = Entry(N_("Play the computer"), ids.COMPUTERS(), Style.GO)
MY_GAMES = Entry(N_("My games"), ids.MY_GAMES())
GAME_HERE = Entry(N_("The game here"), ids.GAME_HERE())
LEARN = Entry(N_("Learn"), ids.LEARN(), Style.PRIMARY)
STANDINGS = Entry(N_("Standings"), ids.STANDINGS())
IN_THE_BROWSER = Entry(N_("Play in the browser"), ids.HOME_ON_PAGE())
MORE = Entry(N_("More"), ids.HOME_MORE())
SETTINGS = Entry(N_("Settings"), ids.SETTINGS())
PRIVACY = Entry(N_("Privacy and my data"), ids.PRIVACY())
SIGN_OUT = Entry(N_("Sign out"), ids.SIGN_OUT())
SIGN_OUT_EVERYWHERE = Entry(N_("Sign out everywhere"), ids.REVOKE())
SET_UP = Entry(N_("Set up"), ids.SET_UP(), places=(PlaceKind.SERVER,), is_for_managers=True)


def buttons_for(caller: Caller, entries: Iterable[Entry]) -> list[Button]:
    """The buttons of those entries that work for this person in their place."""
    return [
        entry.button()
        for entry in entries
        if caller.place.kind in entry.places and (caller.manages_server or not entry.is_for_managers)
    ]
