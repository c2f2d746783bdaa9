"""The one message that everyone sees of a tournament."""

from dataclasses import replace

from bot.features.tournaments.model.pairing import round_count
from bot.features.tournaments.model.standings import champion, standings
from bot.features.tournaments.model.tournament import FEWEST_PLAYERS, CalledOff, System, Tournament
from bot.features.tournaments.pages.controls import buttons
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
from bot.locale import N_, _, ngettext
from bot.rules.games import GAMES
from bot.views.games import view_of
from bot.views.page import Page, lines, paragraphs, small
from bot.views.words import CLOCKS, mention, moment

_LEADERS = 8
_SYSTEMS = {
    System.SWISS: N_("Everyone plays every round, against someone with a similar score."),
    System.ROUND_ROBIN: N_("Everyone plays everyone once."),
    System.KNOCKOUT: N_("Lose, and you are out."),
}
_CALLED_OFF = {
    CalledOff.CANCELLED: N_("The tournament was cancelled."),
    CalledOff.TOO_FEW: N_("The tournament was called off, because too few had entered when it was to begin."),
    CalledOff.EXPIRED: N_("The tournament expired, because nobody began it."),
    CalledOff.CHANNEL_GONE: N_("The tournament ended because its channel was gone."),
}


def tournament_page(tournament: Tournament, *, pictures: bool = True) -> Page:
    """The tournament's live message. Its long lists go in the lead, which is cut if it is too long."""
    if not tournament.round:
        return Page.board(
            [heading(tournament), _entrants(tournament)], [], _terms(tournament), buttons(tournament)
        )
    leaders = [format_standing(tournament, *each) for each in enumerate(standings(tournament)[:_LEADERS], 1)]
    is_in_picture = pictures and tournament.system is System.KNOCKOUT and not tournament.is_finished
    text = paragraphs(
        None if is_in_picture else lines("**" + _("Standings") + "**", *leaders),
        lines(_next_step(tournament), small(format_tie_breaks(tournament)), _organiser(tournament)),
    )
    verdict = f"### {format_champion(tournament)}" if tournament.is_finished else ""
    story = [heading(tournament), verdict, "" if tournament.called_off else _round(tournament)]
    page = Page.board(story, [picture_of(tournament)] if pictures else [], text, buttons(tournament))
    if not ((winner := champion(tournament)) and winner.user_id):
        return page
    # Its buttons mark it as the tournament's message, should the bot stop before the edit.
    notification = Page(f"{title(tournament)}: {format_champion(tournament)}", page.rows)
    return replace(page, pings=[winner.user_id], notification=notification)


def heading(tournament: Tournament) -> str:
    return lines(f"## {title(tournament)}", subtitle(tournament))


def format_start(tournament: Tournament) -> str:
    due_at = tournament.due_at or 0
    if tournament.is_scheduled:
        return _("It begins {date} ({when}).").format(date=moment(due_at, "F"), when=moment(due_at))
    return _("It begins when the organiser presses **Begin**.")


def format_break(tournament: Tournament) -> str:
    return _("The next round begins {when}.").format(when=moment(tournament.due_at or 0))


def _entrants(tournament: Tournament) -> str:
    count = len(tournament.entrants)
    if not count:
        return "" if tournament.is_over else "\n" + _("Nobody has entered yet.")
    entered = ngettext(
        "**{count} player** of at most {limit}", "**{count} players** of at most {limit}", count
    )
    names = ", ".join(player_name(tournament, player) for player in tournament.seeds)
    return f"\n{entered.format(count=count, limit=tournament.most_players)}\n{names}"


def _terms(tournament: Tournament) -> str:
    if tournament.is_over or tournament.has_begun:
        return _next_step(tournament)
    unrated = GAMES[tournament.game].why_unrated(tournament.options)
    terms = (
        f"{_(_SYSTEMS[tournament.system])} {_format_rounds(tournament)}".strip(),
        *view_of(tournament.game).format_options(tournament.options),
        _("Each turn may take {time}.").format(time=_(CLOCKS[tournament.clock])),
        _(unrated) if unrated else _("The games are rated."),
    )
    missing = FEWEST_PLAYERS - len(tournament.entrants)
    wanted = ngettext("It needs {count} more player.", "It needs {count} more players.", missing)
    return paragraphs(
        lines(*(f"- {line}" for line in terms)),
        lines(
            _("Press **Join** to enter.") + (f" {wanted.format(count=missing)}" if missing > 0 else ""),
            format_start(tournament),
            small(format_tie_breaks(tournament)),
            _organiser(tournament),
        ),
    )


def _format_rounds(tournament: Tournament) -> str:
    players, wanted = len(tournament.entrants), tournament.rounds
    if players < FEWEST_PLAYERS:
        return (
            ngettext("Up to {count} round.", "Up to {count} rounds.", wanted).format(count=wanted)
            if wanted
            else ""
        )
    count = round_count(tournament.system, players, wanted)
    if wanted and count < wanted:
        words = _(
            "With these players, that is {count} rounds, since {wanted} might run out of new opponents."
        )
        return words.format(count=count, wanted=wanted)
    words = ngettext(
        "With these players, that is {count} round.", "With these players, that is {count} rounds.", count
    )
    return words.format(count=count)


def _round(tournament: Tournament) -> str:
    name = round_name(tournament, tournament.round) if tournament.is_over else _("Pairings")
    games = (games[-1] for games in tournament.boards(tournament.round).values())
    return lines(f"\n**{name}**", *(format_pairing(tournament, game) for game in games))


def format_champion(tournament: Tournament) -> str:
    if winner := champion(tournament):
        return "🏆 " + _("{player} is the champion!").format(player=player_name(tournament, winner.person_id))
    if tournament.was_contested:
        return _("Nobody is left to be champion.")
    return _("Nobody played, so there is no champion.")


def _next_step(tournament: Tournament) -> str:
    again = _("Organise another with `/tournament create`.")
    if tournament.called_off:
        return f"{_(_CALLED_OFF[tournament.called_off])} {again}"
    if tournament.is_over:
        if tournament.round < (tournament.rounds or 0):
            return _("It ended early, as too few were left to pair.") + f" {again}"
        return again
    if tournament.unopened or not tournament.round:
        return _("The games are being opened. You are pinged when yours is ready.")
    if tournament.is_between_rounds:
        return format_break(tournament)
    return _("Press **My game** to go to yours.")


def _organiser(tournament: Tournament) -> str:
    if tournament.organiser is None:
        return small(_("The server's managers run this tournament."))
    return small(_("Organised by {organiser}.").format(organiser=mention(tournament.organiser)))
