"""What a tournament, its rounds, its players and its results are called."""

from bot.features.tournaments.model.standings import StandingLine, score
from bot.features.tournaments.model.tournament import Cause, Departure, Pairing, System, Tournament
from bot.locale import N_, _
from bot.views.escaping import as_text
from bot.views.games import view_of
from bot.views.words import mention

SYSTEMS = {System.SWISS: N_("Swiss"), System.ROUND_ROBIN: N_("Round robin"), System.KNOCKOUT: N_("Knockout")}
_LAST_ROUNDS = (N_("Final"), N_("Semi-finals"), N_("Quarter-finals"))
_CAUSES = {
    Cause.FORFEIT: N_("by forfeit"),
    Cause.REMOVAL: N_("by removal"),
    Cause.RULING: N_("by ruling"),
    Cause.STOPPED: N_("stopped twice"),
    Cause.VOIDED: N_("voided"),
}
_OUT = {None: N_("knocked out"), Departure.REMOVED: N_("removed")}
_QUARTERS = ("", "¼", "½", "¾")


def default_name(tournament: Tournament) -> str:
    return _("{game} tournament").format(game=view_of(tournament.game).title)


def title(tournament: Tournament) -> str:
    return as_text(tournament.name) if tournament.name else default_name(tournament)


def round_name(tournament: Tournament, number: int) -> str:
    rounds_after = (tournament.rounds or 0) - number
    if tournament.system is System.KNOCKOUT and rounds_after < len(_LAST_ROUNDS):
        return _(_LAST_ROUNDS[rounds_after])
    return _("Round {number} of {count}").format(number=number, count=tournament.rounds)


def caption(tournament: Tournament, number: int) -> str:
    """Name the tournament and one of its rounds, in plain text."""
    return f"{tournament.name or default_name(tournament)} · {round_name(tournament, number)}"


def thread_label(tournament: Tournament) -> str:
    """The tournament's name and its current round, as plain text for a thread's name."""
    return " · ".join(filter(None, (tournament.name, round_name(tournament, tournament.round))))


def subtitle(tournament: Tournament) -> str:
    stage = round_name(tournament, tournament.round) if tournament.round else None
    if tournament.is_over:
        stage = _("Called off") if tournament.called_off else _("Final standings")
    game = view_of(tournament.game).title if tournament.name else None
    return " · ".join(filter(None, (game, _(SYSTEMS[tournament.system]), stage)))


def player_name(tournament: Tournament, player: int) -> str:
    user_id = tournament.entrant(player).user_id
    return mention(user_id) if user_id else _("A former player")


def fraction(points: float) -> str:
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole or ''}{_QUARTERS[quarters]}" or "0"


def format_pairing(tournament: Tournament, pairing: Pairing) -> str:
    first, *others = (player_name(tournament, player) for player in pairing.players)
    if not others:
        words = _("{player} has a bye") if pairing.winner else _("{player} has left")
        return words.format(player=first)
    if pairing.result is None:
        has_thread = pairing.game_id and pairing.channel_id != tournament.channel_id
        return f"{first} – {others[0]}" + (f" · <#{pairing.channel_id}>" if has_thread else "")
    result = "–".join(fraction(score(pairing, player)) for player in pairing.players)
    cause = f" ({_(_CAUSES[pairing.cause])})" if pairing.cause in _CAUSES else ""
    return f"{first} **{result}** {others[0]}{cause}{_after_the_last_draw(tournament, pairing)}"


def _after_the_last_draw(tournament: Tournament, pairing: Pairing) -> str:
    games = tournament.boards(pairing.round).get(pairing.board, [])
    if (
        pairing.winner
        or games[-1:] != [pairing]
        or not (seed := tournament.match_winner(pairing.round, pairing.board))
    ):
        return ""
    return " · " + _("The higher seed, {player}, goes through.").format(player=player_name(tournament, seed))


def format_standing(
    tournament: Tournament, place: int, line: StandingLine, *, tie_breaks: bool = False
) -> str:
    player = line.entrant.person_id
    parts = [f"**{place}.** {player_name(tournament, player)}", f"**{fraction(line.points)}**"]
    if tie_breaks and tournament.system is System.SWISS:
        parts.append(f"Buchholz {fraction(line.buchholz)}")
    if tie_breaks and tournament.system is not System.KNOCKOUT:
        parts.append(f"S–B {fraction(line.sonneborn_berger)}")
    if player not in tournament.contenders:
        parts.append(_(_OUT.get(line.entrant.departure, N_("has left"))))
    return " · ".join(parts)


def format_tie_breaks(tournament: Tournament) -> str:
    return {
        System.SWISS: _(
            "A win or a bye is 1 point, and a draw ½. Ties go by Buchholz (your opponents' points), "
            "Sonneborn–Berger, the game between you, and then seed."
        ),
        System.ROUND_ROBIN: _(
            "A win or a bye is 1 point, and a draw ½. Ties go by Sonneborn–Berger (the points of those "
            "you beat, and half for a draw), the game between you, and then seed."
        ),
        System.KNOCKOUT: _(
            "Seeded by rating, with byes for the top seeds. A draw is replayed with the seats swapped."
        ),
    }[tournament.system]
