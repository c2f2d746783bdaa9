"""A server's settings, and the managers' form for them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locale import LANGUAGES, Phrase, _, listed
from bot.sessions.people.servers import GuildSettings
from bot.sessions.times import DEFAULT_CLOCK, TURN_CLOCKS
from bot.views import ids, ways_in
from bot.views.forms import Answers, ChannelField, ChoiceField, Field, Form
from bot.views.id_format import NUMBER, UnknownControl
from bot.views.page import Page, lines, paragraphs
from bot.views.words import CLOCKS

SERVER_LOCALE = "auto"
_CHANNEL = "channel"


def set_up_page(server: GuildSettings, channel_id: int | None, extra_fields: Sequence[Field]) -> Page:
    """The form. `channel_id` is suggested if no games' channel has been chosen."""
    note = _("It gets a panel to play from, and games that are started by a button open there.")
    channel = ChannelField(_CHANNEL, _("The games' channel"), note, server.channel_id or channel_id)
    return Page.asking(Form(_("Set up"), ids.SAVE_SET_UP.stem(), [channel, *_fields(server), *extra_fields]))


def read_settings(answers: Answers) -> GuildSettings:
    if not answers.one(_CHANNEL).isdecimal():
        raise UnknownControl
    settings = GuildSettings(channel_id=NUMBER.read(answers.one(_CHANNEL)))
    for field in _fields(settings):
        settings = changed(settings, field.name, answers.one(field.name))
    return settings


def changed(settings: GuildSettings, name: str, value: str) -> GuildSettings:
    """The settings with one of them given a value from a form, a control or a command."""
    if name == "language":
        return replace(settings, language=read_language(value))
    if name == "clock" and value in map(str, TURN_CLOCKS.values()):
        return replace(settings, clock=int(value))
    if name == "threads":
        return replace(settings, threads=value == "1")
    raise UnknownControl


def read_language(value: str) -> str | None:
    if value not in (SERVER_LOCALE, *LANGUAGES):
        raise UnknownControl
    return None if value == SERVER_LOCALE else value


def saved_page(server: GuildSettings, extra_lines: Sequence[str], missing: Sequence[Phrase]) -> Page:
    """What the form has set. `missing` names the permissions that the bot lacks in the games' channel."""
    if missing:
        outcome = "⚠️ " + _(
            "In {channel} I lack these permissions: {permissions}. Give me them in the channel's settings. "
            "The panel is posted as soon as I can write there."
        )
    else:
        outcome = _(
            "I have every permission that I need in {channel}. Pin the panel there: it keeps working."
        )
    text = paragraphs(
        lines(
            "## " + _("This server is set up"),
            *format_settings(server),
            *(f"- {line}" for line in extra_lines),
        ),
        outcome.format(channel=f"<#{server.channel_id}>", permissions=listed([_(name) for name in missing])),
    )
    return Page(text, [[ways_in.SET_UP.button(), ways_in.HOME.button()]])


def format_settings(server: GuildSettings) -> list[str]:
    told = {_("The games' channel"): f"<#{server.channel_id}>"} if server.channel_id else {}
    told |= {field.label: each.label for field in _fields(server) for each in field.choices if each.chosen}
    return [f"- {label}: {value}" for label, value in told.items()]


def _fields(server: GuildSettings) -> list[ChoiceField]:
    places = {"0": _("in the channel"), "1": _("in their own thread")}
    languages = {SERVER_LOCALE: _("the server's own"), **LANGUAGES}
    clocks = {str(seconds): _(name) for seconds, name in CLOCKS.items()}
    return [
        ChoiceField.one_of("threads", _("Games open"), places, f"{server.threads:d}"),
        ChoiceField.one_of(
            "language", _("The boards' language"), languages, server.language or SERVER_LOCALE
        ),
        ChoiceField.one_of(
            "clock", _("The usual time for a turn"), clocks, str(server.clock or DEFAULT_CLOCK)
        ),
    ]
