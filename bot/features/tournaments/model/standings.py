"""Points, tie-breaks and places. docs/tournaments.md states the methods."""

from typing import NamedTuple

from bot.features.tournaments.model.tournament import Entrant, Pairing, PairingResult, System, Tournament


class StandingLine(NamedTuple):
    entrant: Entrant
    points: float
    buchholz: float
    """The opponents' points, added up."""
    sonneborn_berger: float
    """The same, with each weighted by what the player scored against them."""


def score(pairing: Pairing, player: int) -> float:
    return 0.5 if pairing.result is PairingResult.DRAW else float(pairing.winner == player)


def points(tournament: Tournament) -> dict[int, float]:
    totals = dict.fromkeys(tournament.seeds, 0.0)
    for pairing in tournament.counted:
        for player in pairing.players:
            totals[player] += score(pairing, player)
    return totals


def standings(tournament: Tournament) -> list[StandingLine]:
    """The table, from first place down. No place is shared."""
    totals = points(tournament)
    # A bye counts as a win against someone with the player's own points, once they have had a game.
    meetings: dict[int, list[tuple[int, float]]] = {player: [] for player in totals}
    have_played = _with_a_game(tournament)
    for pairing in tournament.counted:
        if pairing.result and pairing.first in have_played:
            for player, opponent in zip(pairing.players, reversed(pairing.players), strict=True):
                meetings[player].append((opponent, score(pairing, player)))
    lines = {
        player: StandingLine(
            tournament.entrant(player),
            totals[player],
            sum(totals[opponent] for opponent, _scored in met),
            sum(totals[opponent] * scored for opponent, scored in met),
        )
        for player, met in meetings.items()
    }
    merits = {player: _merit(tournament, line) for player, line in lines.items()}

    def order(player: int) -> tuple[object, ...]:
        against_equals = sum(
            scored
            for opponent, scored in meetings[player]
            if opponent != player and merits[opponent] == merits[player]
        )
        return merits[player], against_equals, -tournament.seeds[player]

    return [lines[player] for player in sorted(lines, key=order, reverse=True)]


def champion(tournament: Tournament) -> Entrant | None:
    """The best placed of those who were still in it, if anybody played. Byes alone come last."""
    if not (tournament.is_finished and tournament.was_contested):
        return None
    still_in = (
        line.entrant for line in standings(tournament) if line.entrant.person_id in tournament.contenders
    )
    have_played = _with_a_game(tournament)
    return max(still_in, key=lambda entrant: entrant.person_id in have_played, default=None)


def _with_a_game(tournament: Tournament) -> set[int]:
    return {player for pairing in tournament.counted if pairing.second for player in pairing.players}


def _merit(tournament: Tournament, line: StandingLine) -> tuple[float, ...]:
    player = line.entrant.person_id
    if tournament.system is System.KNOCKOUT:
        reached = max((each.round for each in tournament.counted if player in each.players), default=0)
        return player in tournament.contenders, reached, line.points
    # In a round robin, equal points mean an equal Buchholz.
    buchholz = line.buchholz if tournament.system is System.SWISS else 0
    return line.points, buchholz, line.sonneborn_berger
