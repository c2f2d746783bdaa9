"""The ways into the bot's pages: what home offers, and what leads on from a dead end."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.locale import N_, Phrase, _
from bot.sessions.places import Caller, PlaceKind
from bot.views import ids
from bot.views.controls import Button, Style
from bot.views.id_format import Control

_WITH_COMPANY = PlaceKind.SERVER, PlaceKind.GUEST


class WayIn(NamedTuple):
    """A button that is the same for every reader, with where it works."""

    label: Phrase
    control: Control
    style: Style = Style.PLAIN
    places: tuple[PlaceKind, ...] = tuple(PlaceKind)
    is_for_managers: bool = False

    def button(self) -> Button:
        return Button(_(self.label), self.control, self.style)


HOME = WayIn(N_("Home"), ids.HOME())
PLAY = WayIn(N_("Play"), ids.HOME(), Style.GO)
PLAY_SOMEONE = WayIn(N_("Play someone"), ids.LIVE(), Style.GO, _WITH_COMPANY)
PLAY_THE_COMPUTER = WayIn(N_("Play the computer"), ids.COMPUTERS(), Style.GO)
MY_GAMES = WayIn(N_("My games"), ids.MY_GAMES())
GAME_HERE = WayIn(N_("The game here"), ids.GAME_HERE())
LEARN = WayIn(N_("Learn"), ids.LEARN(), Style.PRIMARY)
STANDINGS = WayIn(N_("Standings"), ids.STANDINGS())
IN_THE_BROWSER = WayIn(N_("Play in the browser"), ids.HOME_ON_PAGE())
MORE = WayIn(N_("More"), ids.HOME_MORE())
SETTINGS = WayIn(N_("Settings"), ids.SETTINGS())
PRIVACY = WayIn(N_("Privacy and my data"), ids.PRIVACY())
SIGN_OUT = WayIn(N_("Sign out"), ids.SIGN_OUT())
SIGN_OUT_EVERYWHERE = WayIn(N_("Sign out everywhere"), ids.REVOKE())
SET_UP = WayIn(N_("Set up"), ids.SET_UP(), places=(PlaceKind.SERVER,), is_for_managers=True)


def buttons_for(caller: Caller, entries: Iterable[WayIn]) -> list[Button]:
    """The buttons of those entries that work for this person in their place."""
    return [
        entry.button()
        for entry in entries
        if caller.place.kind in entry.places and (caller.manages_server or not entry.is_for_managers)
    ]
