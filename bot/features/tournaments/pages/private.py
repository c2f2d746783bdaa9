"""What one person is told about a tournament."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.tournaments.model.export import export
from bot.features.tournaments.model.standings import standings
from bot.features.tournaments.model.tournament import Departure, Pairing, Tournament
from bot.features.tournaments.pages import controls
from bot.features.tournaments.pages.live import format_break, format_start, heading, tournament_page
from bot.features.tournaments.pages.scenes import picture_of
from bot.features.tournaments.pages.words import (
    format_pairing,
    format_standing,
    format_tie_breaks,
    player_name,
    round_name,
    subtitle,
    title,
)
from bot.locale import _
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.controls import Button, Style
from bot.views.page import Page, Upload, lines, paragraphs, small
from bot.views.words import place_link


def created_page(tournament: Tournament) -> Page:
    words = _("**{name}** is open for entries.").format(name=title(tournament))
    return Page(
        lines(f"{words} {format_start(tournament)}", _("You are not entered. To play too, press **Join**.")),
        [[Button(_("Join"), controls.JOIN(tournament.id), Style.GO)]],
    )


def standings_page(tournament: Tournament) -> Page:
    """The full standings, with the round's games. It may take several messages."""
    if not tournament.round:
        return replace(tournament_page(tournament), pings=())
    games = (each for each in tournament.counted if each.round == tournament.round)
    table = enumerate(standings(tournament), 1)
    text = paragraphs(
        heading(tournament),
        lines(*(format_standing(tournament, place, line, tie_breaks=True) for place, line in table)),
        lines(
            f"**{round_name(tournament, tournament.round)}**",
            *(format_pairing(tournament, game) for game in games),
        ),
        small(format_tie_breaks(tournament)),
    )
    return Page(text, controls.buttons(tournament), [picture_of(tournament)])


def export_page(tournament: Tournament) -> Page:
    words = _("The pairings, results and standings of **{name}**.").format(name=title(tournament))
    return Page(words, uploads=[Upload(f"tournament-{tournament.id}.json", export(tournament))])


def format_game(tournament: Tournament, pairing: Pairing, player: int, game: Session) -> str:
    [opponent] = set(pairing.players) - {player}
    words = _("{round}: you play {opponent}. [Go to the game]({link})")
    return words.format(
        round=round_name(tournament, pairing.round),
        opponent=player_name(tournament, opponent),
        link=place_link(game),
    )


def format_no_game(tournament: Tournament, user_id: int) -> str:
    """Where someone stands who has no game to go to, in a tournament that is not over."""
    entry = tournament.entry_of(user_id)
    if entry is None:
        can_join = tournament.takes_entries and len(tournament.entrants) < tournament.most_players
        return (
            _("You are not in this tournament.")
            + " "
            + (_("Press **Join** to enter.") if can_join else _watch())
        )
    if entry.departure:
        return _format_departure(tournament, entry.departure)
    if entry.person_id not in tournament.contenders:
        return _("You have been knocked out.") + " " + _watch()
    if not tournament.has_begun:
        return _("You are entered, and will be pinged when you have a game.") + " " + format_start(tournament)
    if tournament.current_game(entry.person_id) or not tournament.round:
        return _("The games are being opened. You are pinged when yours is ready.")
    if tournament.is_last_round:
        return _("You have played all your games. The tournament ends when the others have too.")
    if tournament.is_between_rounds:
        return format_break(tournament)
    return _("You play in the next round, and will be pinged when it begins.")


def format_entered(tournament: Tournament, user_id: int, *, has_pings: bool) -> str:
    pings = None if has_pings else _("Your pings are off, but this tournament will ping you all the same.")
    is_organiser = user_id == tournament.organiser
    rulings = _("Once it has begun, a player can rule, remove or cancel only if they are a server manager.")
    return lines(format_no_game(tournament, user_id), pings, rulings if is_organiser else None)


def leaving_question(tournament: Tournament, player: int) -> Page:
    stakes = _("That resigns the game that you are in.") if tournament.current_game(player) else None
    after = (
        _("Your points stand, and you can come back.")
        if tournament.takes_returns
        else _("You cannot come back.")
    )
    question = lines(_("Leave the tournament?"), stakes, after)
    return _question(question, Button(_("Leave the tournament"), controls.LEAVE(tournament.id), Style.DANGER))


def cancelling_question(tournament: Tournament) -> Page:
    question = _("Cancel the tournament, for everyone? That cannot be undone.")
    return _question(
        question, Button(_("Cancel the tournament"), controls.CANCEL(tournament.id), Style.DANGER)
    )


def format_organisers(*, is_restricted: bool) -> str:
    if is_restricted:
        return _("In this server, only members with the Manage Server permission organise tournaments.")
    return _("Anyone in this server may organise a tournament.")


def _question(text: str, yes: Button) -> Page:
    return Page(text, [[yes, Button(_("Never mind"), ids.DISMISS())]])


def _format_departure(tournament: Tournament, departure: Departure) -> str:
    if departure not in (Departure.WITHDREW, Departure.ABSENT):
        return _("You were taken out of this tournament.") + " " + _watch()
    if departure is Departure.ABSENT:
        why = _("You missed a game, so you are no longer paired.")
    else:
        why = _("You have left the tournament.")
    return f"{why} " + (
        _("To come back for the next round, use `/tournament join`.")
        if tournament.takes_returns
        else _watch()
    )


def _watch() -> str:
    return _("Follow it with `/tournament standings`.")


def live_section(tournaments: Sequence[Tournament]) -> str | None:
    """The tournaments' part of `/games live`."""

    def line(tournament: Tournament) -> str:
        entries = _("open for entries") if tournament.takes_entries else None
        parts = f"- <#{tournament.channel_id}>", title(tournament), subtitle(tournament), entries
        return " · ".join(filter(None, parts))

    return lines("## " + _("Tournaments"), *map(line, tournaments)) if tournaments else None
