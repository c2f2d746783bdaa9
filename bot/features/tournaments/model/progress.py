"""How a tournament moves on. Each function returns the next tournament, or refuses."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from bot.features.tournaments.model.faults import TournamentFault
from bot.features.tournaments.model.pairing import Matches, round_count
from bot.features.tournaments.model.tournament import (
    FEWEST_PLAYERS,
    CalledOff,
    Cause,
    Departure,
    Entrant,
    Pairing,
    PairingResult,
    System,
    Tournament,
)
from bot.rules.errors import Refusal
from bot.sessions.times import DAY, MINUTE

BREAK = MINUTE
ENTRIES_LIFE = 14 * DAY
"""How long a tournament without a starting time waits after its last entry."""
_MAY_RETURN = (Departure.WITHDREW, Departure.ABSENT, Departure.BARRED)
"""The departures that one can come back from. Entering checks separately that a bar has been lifted."""


class Ruling(StrEnum):
    """An organiser's decision on a game, from one player's side."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    BOTH_LOSE = "both-lose"
    REPLAY = "replay"


def entered(tournament: Tournament, newcomer: Entrant, now: float) -> Tournament:
    """Enter a player, or take one back. After the beginning, they are paired from the next round."""
    check_open(tournament)
    if newcomer.person_id in tournament.seeds:
        return _returned(tournament, tournament.entrant(newcomer.person_id))
    if not tournament.takes_entries:
        raise Refusal(TournamentFault.TOO_LATE)
    if len(tournament.entrants) >= tournament.most_players:
        raise Refusal(TournamentFault.FULL, limit=tournament.most_players)
    due_at = tournament.due_at if tournament.has_begun or tournament.is_scheduled else now + ENTRIES_LIFE
    return replace(tournament, entrants=(*tournament.entrants, newcomer), due_at=due_at)


def departed(tournament: Tournament, player: int, why: Departure) -> Tournament:
    """Take a player out. Their results stand, and `settled` forfeits the game that they are in."""
    if not tournament.has_begun:
        return replace(tournament, entrants=tuple(e for e in tournament.entrants if e.person_id != player))
    if tournament.entrant(player).departure is Departure.REMOVED:
        return tournament
    return _with_departure(tournament, player, why)


def begun(tournament: Tournament, ratings: Mapping[int, float], now: float) -> Tournament:
    """Begin the tournament, seeding by rating and then by order of entry."""
    check_open(tournament)
    if tournament.has_begun:
        raise Refusal(TournamentFault.BEGUN)
    if (count := len(tournament.entrants)) < FEWEST_PLAYERS:
        raise Refusal(TournamentFault.TOO_FEW, needed=FEWEST_PLAYERS, count=count)
    return replace(
        tournament,
        entrants=tuple(sorted(tournament.entrants, key=lambda each: -ratings[each.person_id])),
        rounds=round_count(tournament.system, count, tournament.rounds),
        began_at=now,
        due_at=now,
    )


def paired(tournament: Tournament, boards: Matches, now: float) -> Tournament:
    """Add the next round's pairings, or end the tournament if there are none."""
    if not boards:
        return replace(tournament, ended_at=now, due_at=None)
    number = tournament.round + 1
    pairings = (
        Pairing(number, board, first, others[0] if others else None)
        for board, (first, *others) in boards.items()
    )
    return replace(tournament, pairings=(*tournament.pairings, *pairings), due_at=None)


def with_pairing(tournament: Tournament, index: int, pairing: Pairing) -> Tournament:
    pairings = tournament.pairings
    return replace(tournament, pairings=(*pairings[:index], pairing, *pairings[index + 1 :]))


def decided(tournament: Tournament, index: int, result: PairingResult, cause: Cause) -> Tournament:
    """Record a game's result. An annulled game is paired again, as is a knockout's draw, seats swapped."""
    pairing = tournament.pairings[index]
    tournament = with_pairing(tournament, index, pairing._replace(result=result, cause=cause))
    if result is PairingResult.ANNULLED:
        seats = pairing.players
    elif (
        result is PairingResult.DRAW
        and tournament.system is System.KNOCKOUT
        and not tournament.match_winner(pairing.round, pairing.board)
    ):
        seats = pairing.players[::-1]
    else:
        return tournament
    again = Pairing(pairing.round, pairing.board, seats[0], seats[1])
    return replace(tournament, pairings=(*tournament.pairings, again))


def missed(tournament: Tournament, index: int, absentee: int) -> Tournament:
    """Record a no-show's loss. They are not paired again unless they come back."""
    tournament = decided(tournament, index, _loss_for(tournament.pairings[index], absentee), Cause.FORFEIT)
    return tournament if tournament.is_last_round else departed(tournament, absentee, Departure.ABSENT)


def stopped(tournament: Tournament, index: int) -> Tournament:
    """Annul a game that was ended from outside, so that it is replayed. The second time, it is a draw."""
    pairing = tournament.pairings[index]
    is_repeat = any(each[:2] == pairing[:2] and each.cause is Cause.STOPPED for each in tournament.pairings)
    return decided(
        tournament, index, PairingResult.DRAW if is_repeat else PairingResult.ANNULLED, Cause.STOPPED
    )


def voided(tournament: Tournament, index: int) -> Tournament:
    """Replay a voided game while its round lasts. After that, it scores for neither player."""
    pairing = tournament.pairings[index]
    if pairing.result is PairingResult.ANNULLED or pairing.cause is Cause.RULING:
        return tournament
    if _can_replay(tournament, pairing) and index == tournament.last_game(pairing.first, pairing.round):
        return decided(tournament, index, PairingResult.ANNULLED, Cause.VOIDED)
    return decided(tournament, index, PairingResult.BOTH_LOSE, Cause.VOIDED)


def ruled(tournament: Tournament, index: int, player: int, ruling: Ruling) -> Tournament:
    """Apply a ruling to a game, whether it is running or over."""
    if tournament.called_off:
        raise Refusal(TournamentFault.OVER)
    pairing = tournament.pairings[index]
    if index != tournament.last_game(player, pairing.round):
        raise Refusal(TournamentFault.REPLACED)
    if tournament.system is System.KNOCKOUT:
        if pairing.round != tournament.round:
            raise Refusal(TournamentFault.BRACKET_MOVED_ON)
        if ruling is Ruling.DRAW and tournament.is_over:
            raise Refusal(TournamentFault.NO_DRAW_NOW)
    if ruling is Ruling.REPLAY and not _can_replay(tournament, pairing):
        raise Refusal(TournamentFault.ROUND_IS_PAST)
    [opponent] = set(pairing.players) - {player}
    results = {
        Ruling.WIN: _loss_for(pairing, opponent),
        Ruling.LOSS: _loss_for(pairing, player),
        Ruling.DRAW: PairingResult.DRAW,
        Ruling.BOTH_LOSE: PairingResult.BOTH_LOSE,
        Ruling.REPLAY: PairingResult.ANNULLED,
    }
    return decided(tournament, index, results[ruling], Cause.RULING)


def called_off(tournament: Tournament, why: CalledOff, now: float) -> Tournament:
    check_open(tournament)
    return replace(tournament, called_off=why, ended_at=now, due_at=None)


def settled(tournament: Tournament, now: float) -> Tournament:
    """Apply all that follows from any change: byes, forfeits, and the break or the end."""
    if tournament.is_over or not tournament.has_begun:
        return tournament
    for index, pairing in tournament.undecided.items():
        departures = {player: tournament.entrant(player).departure for player in pairing.players}
        present = [player for player, departure in departures.items() if not departure]
        if len(present) < 2:
            cause = Cause.REMOVAL if Departure.REMOVED in departures.values() else Cause.FORFEIT
            tournament = decided(
                tournament, index, _walkover(pairing, present), cause if pairing.second else Cause.BYE
            )
    if tournament.undecided:
        return replace(tournament, due_at=None)
    if tournament.is_last_round or len(tournament.contenders) < 2:
        return replace(tournament, ended_at=now, due_at=None)
    # It may be further off than a break after the wall clock has stepped back.
    return replace(tournament, due_at=min(tournament.due_at or now + BREAK, now + BREAK))


def check_open(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Refusal(TournamentFault.OVER)


def _returned(tournament: Tournament, entrant: Entrant) -> Tournament:
    if entrant.person_id in tournament.contenders:
        raise Refusal(TournamentFault.ALREADY_IN)
    if entrant.departure not in (None, *_MAY_RETURN):
        raise Refusal(TournamentFault.SHUT_OUT)
    if not tournament.takes_returns:
        raise Refusal(TournamentFault.TOO_LATE)
    return _with_departure(tournament, entrant.person_id, None)


def _with_departure(tournament: Tournament, player: int, why: Departure | None) -> Tournament:
    entrants = (e._replace(departure=why) if e.person_id == player else e for e in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def _can_replay(tournament: Tournament, pairing: Pairing) -> bool:
    return pairing.round == tournament.round and not tournament.is_over


def _loss_for(pairing: Pairing, loser: int) -> PairingResult:
    return PairingResult.SECOND_WINS if loser == pairing.first else PairingResult.FIRST_WINS


def _walkover(pairing: Pairing, present: list[int]) -> PairingResult:
    if not present:
        return PairingResult.BOTH_LOSE
    return PairingResult.FIRST_WINS if present == [pairing.first] else PairingResult.SECOND_WINS
