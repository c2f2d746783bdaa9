"""The picture of a tournament that has a round: its bracket, or its table."""

from typing import Any

from bot.features.tournaments.model.standings import champion, score, standings
from bot.features.tournaments.model.tournament import System, Tournament
from bot.features.tournaments.pages.words import default_name, fraction, subtitle
from bot.locale import _
from bot.views.page import Image
from rendering.tournament import BracketScene, Match, ResultMark, Slot, TableLine, TableScene

_MARKS = {1: ResultMark.WON, 0.5: ResultMark.DRAWN, 0: ResultMark.LOST}


def picture_of(tournament: Tournament) -> Image:
    winner = champion(tournament)
    shared: dict[str, Any] = {
        "titles": (tournament.name or "", default_name(tournament)),
        "subtitle": subtitle(tournament),
        "champion": winner and _index(tournament, winner.person_id),
        "people": tuple(entrant.user_id for entrant in tournament.entrants),
        "names": tuple((_("Player {number}").format(number=seed),) for seed in tournament.seeds.values()),
    }
    if tournament.system is System.KNOCKOUT:
        bracket = BracketScene(rounds=_bracket(tournament), current=tournament.round - 1, **shared)
        return Image(
            bracket, _("The bracket: {stage}. Standings gives it in words.").format(stage=bracket.subtitle)
        )
    table = TableScene(
        lines=_table(tournament),
        points_label=_("Points"),
        tie_break_label="Buchholz" if tournament.system is System.SWISS else "S–B",
        **shared,
    )
    return Image(table, _("The table: {stage}. Standings gives it in words.").format(stage=table.subtitle))


def _index(tournament: Tournament, player: int) -> int:
    return tournament.seeds[player] - 1


def _table(tournament: Tournament) -> tuple[TableLine, ...]:
    unplayed = ResultMark.UNPLAYED if tournament.is_over else ResultMark.PLAYING
    marks = {
        (player, pairing.round): _MARKS[score(pairing, player)] if pairing.result else unplayed
        for pairing in tournament.counted
        for player in pairing.players
    }
    rounds = range(1, (tournament.rounds or 0) + 1)
    return tuple(
        TableLine(
            _index(tournament, line.entrant.person_id),
            fraction(line.points),
            fraction(line.buchholz if tournament.system is System.SWISS else line.sonneborn_berger),
            tuple(marks.get((line.entrant.person_id, number), ResultMark.UNPLAYED) for number in rounds),
            has_left=line.entrant.departure is not None,
        )
        for line in standings(tournament)
    )


def _bracket(tournament: Tournament) -> tuple[tuple[Match, ...], ...]:
    count = tournament.rounds or 0
    return tuple(
        tuple(_match(tournament, number, board) for board in range(1, 2 ** (count - number) + 1))
        for number in range(1, count + 1)
    )


def _match(tournament: Tournament, number: int, board: int) -> Match:
    games, winner = tournament.boards(number).get(board, []), tournament.match_winner(number, board)
    is_decided = bool(games and games[-1].result)
    seated = games[0].players if games else ()

    def coming_from(earlier_board: int) -> int | None:
        """Who came through an earlier match: whoever is seated here, even if it was since voided."""
        earlier = tournament.boards(number - 1).get(earlier_board, [])
        here = (player for game in earlier for player in game.players if player in seated)
        return next(here, tournament.match_winner(number - 1, earlier_board))

    by_seed = [*sorted(seated, key=tournament.seeds.__getitem__), None, None]
    players = by_seed if number == 1 else [coming_from(2 * board - 1), coming_from(2 * board)]

    def slot(player: int | None) -> Slot:
        if player is None:
            return Slot()
        is_out = player != winner if is_decided else player not in tournament.contenders
        return Slot(_index(tournament, player), is_through=player == winner, is_out=is_out)

    is_playing = bool(games) and not is_decided and not tournament.is_over
    return Match((slot(players[0]), slot(players[1])), is_playing)
