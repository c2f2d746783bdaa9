"""A person's settings and data."""

from bot.locale import LANGUAGES, _
from bot.sessions.people.accounts import Preferences
from bot.sessions.people.servers import GuildSettings
from bot.sessions.places import Caller
from bot.views import ids, ways_in
from bot.views.controls import Button, Choice, Menu, Style
from bot.views.finding import format_listening, listen_button
from bot.views.page import Page, Upload, lines, paragraphs, small
from bot.views.set_up import SERVER_LOCALE, format_settings


def settings_page(
    caller: Caller, own: Preferences, server: GuildSettings | None, listens: bool | None
) -> Page:
    """The settings. `server` is given only for a manager, and `listens` only where there are calls."""
    told = [_("You are pinged when it is your turn.") if own.pings else _("You are not pinged.")]
    label = _("Turn pings off") if own.pings else _("Turn pings on")
    switches = [Button(label, ids.SETTING("pings", f"{not own.pings:d}"))]
    if listens is not None:
        told.append(format_listening(listens))
        switches.append(listen_button(ids.SETTING("calls", f"{not listens:d}"), listens))
    words = _("Your language: {value}")
    languages = [
        Choice(words.format(value=name), code, chosen=code == (own.language or SERVER_LOCALE))
        for code, name in {SERVER_LOCALE: _("automatic"), **LANGUAGES}.items()
    ]
    text = paragraphs(
        lines("## " + _("Settings"), *told),
        lines("**" + _("This server") + "**", *format_settings(server)) if server else None,
    )
    menu = Menu(words.format(value="…"), ids.SETTING.stem("my_language"), languages)
    return Page(text, [switches, menu, ways_in.buttons_for(caller, [ways_in.SET_UP, ways_in.HOME])])


def data_buttons(*, has_links: bool) -> list[Button]:
    """What a reader of the privacy policy can do about their own data."""
    return [
        Button(_("Get a copy of my data"), ids.DATA()),
        *([ways_in.SIGN_OUT_EVERYWHERE.button()] if has_links else []),
        Button(_("Delete my data…"), ids.ASK_TO_FORGET()),
        ways_in.HOME.button(),
    ]


def data_page(name: str, content: bytes) -> Page:
    return Page(_("Here is a copy of your data."), uploads=[Upload(name, content)])


def forget_page() -> Page:
    text = _(
        "Delete everything that is stored about you? A copy follows below.\n"
        "You will resign your running games and lose your ratings and history in every server. "
        "Your opponents keep theirs. **This cannot be undone.**"
    )
    bars = small(_("If a server's manager has barred you, the bar stays."))
    buttons = [
        Button(_("Delete my data"), ids.FORGET(), Style.DANGER),
        Button(_("Keep it"), ids.DISMISS(), Style.PRIMARY),
    ]
    return Page(lines(text, bars), [buttons])
