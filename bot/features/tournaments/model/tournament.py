"""A tournament at one moment."""

from dataclasses import dataclass
from functools import cached_property

from data.tournaments import CalledOff as CalledOff
from data.tournaments import Cause as Cause
from data.tournaments import Departure as Departure
from data.tournaments import Entrant as Entrant
from data.tournaments import Pairing as Pairing
from data.tournaments import PairingResult as PairingResult
from data.tournaments import Shown as Shown
from data.tournaments import StoredTournament
from data.tournaments import System as System

FEWEST_PLAYERS = 3
_MOST_PLAYERS = {System.SWISS: 64, System.ROUND_ROBIN: 12, System.KNOCKOUT: 64}
KNOCKOUT_DRAWS = 4
"""After so many draws in one match, the higher seed goes through."""


@dataclass(frozen=True, kw_only=True)
class Tournament(StoredTournament):
    """A stored tournament, with what follows from it. Its players are named by person id."""

    @property
    def has_begun(self) -> bool:
        return self.began_at is not None

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_finished(self) -> bool:
        return self.is_over and not self.called_off

    @property
    def was_contested(self) -> bool:
        """Whether anyone has moved or been ruled a winner, as against winning only by absences."""
        return self.has_moves or any(
            each.cause is Cause.PLAY or (each.cause is Cause.RULING and each.winner) for each in self.pairings
        )

    @property
    def is_shown(self) -> bool:
        """Whether the channel has seen its latest change."""
        return self.shown.revision == self.revision

    @property
    def stage(self) -> int:
        """A number that grows when all of a round's games have been opened, and at the end."""
        return self.round + self.is_over - bool(self.unopened)

    @property
    def most_players(self) -> int:
        return _MOST_PLAYERS[self.system]

    @property
    def round(self) -> int:
        """The number of the latest round that has been paired, or 0."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def is_last_round(self) -> bool:
        return self.has_begun and self.round == self.rounds

    @property
    def is_between_rounds(self) -> bool:
        """Whether the next round, which may be the first, is waiting to be paired."""
        return self.has_begun and not self.is_over and not self.undecided

    @property
    def takes_entries(self) -> bool:
        is_late_but_welcome = self.system is System.SWISS and not self.is_last_round
        return not self.is_over and (not self.has_begun or is_late_but_welcome)

    @property
    def takes_returns(self) -> bool:
        return not (self.is_over or self.is_last_round or self.system is System.KNOCKOUT)

    @property
    def undecided(self) -> dict[int, Pairing]:
        """The pairings that have no result yet, by their index."""
        return {index: each for index, each in enumerate(self.pairings) if each.result is None}

    @property
    def unopened(self) -> dict[int, Pairing]:
        waiting = {index: each for index, each in self.undecided.items() if each.game_id is None}
        return {} if self.is_over else waiting

    @cached_property
    def counted(self) -> list[Pairing]:
        """The pairings that are not annulled, in the order of rounds and boards."""
        pairings = (each for each in self.pairings if each.result is not PairingResult.ANNULLED)
        return sorted(pairings, key=lambda each: (each.round, each.board))

    @cached_property
    def seeds(self) -> dict[int, int]:
        return {entrant.person_id: seed for seed, entrant in enumerate(self.entrants, 1)}

    @cached_property
    def contenders(self) -> list[int]:
        """Those who have neither left nor been knocked out, by seed."""
        remaining = [each.person_id for each in self.entrants if not each.departure]
        if self.system is not System.KNOCKOUT or not self.pairings:
            return remaining
        alive = {
            player
            for board, games in self.boards(self.round).items()
            for player in (
                games[-1].players if games[-1].result is None else [self.match_winner(self.round, board)]
            )
        }
        return [player for player in remaining if player in alive]

    def entrant(self, person_id: int) -> Entrant:
        return self.entrants[self.seeds[person_id] - 1]

    def entry_of(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def boards(self, round_number: int) -> dict[int, list[Pairing]]:
        """A round's games, by board number. Only a knockout's board has more than one, after a draw."""
        return self._boards_by_round.get(round_number, {})

    @cached_property
    def _boards_by_round(self) -> dict[int, dict[int, list[Pairing]]]:
        rounds: dict[int, dict[int, list[Pairing]]] = {}
        for pairing in self.counted:
            rounds.setdefault(pairing.round, {}).setdefault(pairing.board, []).append(pairing)
        return rounds

    def match_winner(self, round_number: int, board: int) -> int | None:
        """Who has won this match of a knockout."""
        games = self.boards(round_number).get(board, [])
        if len(games) >= KNOCKOUT_DRAWS and games[-1].result is PairingResult.DRAW:
            return min(games[-1].players, key=self.seeds.__getitem__)
        return games[-1].winner if games else None

    def current_game(self, person_id: int) -> Pairing | None:
        """The pairing that the player has yet to finish, if any."""
        return next((each for each in self.undecided.values() if person_id in each.players), None)

    def last_game(self, person_id: int, round_number: int | None = None) -> int | None:
        """The index of the player's latest game, in one round or in any. A bye is no game."""
        games = (
            index
            for index, each in enumerate(self.pairings)
            if each.second and person_id in each.players and round_number in (None, each.round)
        )
        return max(games, default=None)

    def index_of(self, game_id: int) -> int:
        return [each.game_id for each in self.pairings].index(game_id)
