"""Tournaments run on paper: by the rules alone, with no bot and no games."""

from bot.features.tournaments.model import progress
from bot.features.tournaments.model.pairing import next_round
from bot.features.tournaments.model.tournament import Cause, Entrant, PairingResult, System, Tournament

NOW = 1_800_000_000
FIRST_USER = 10**18


def entrant(player):
    return Entrant(player, FIRST_USER + player)


def with_entries(system, size, **details):
    """Its players are 1, 2, 3…, which will be their seeds too."""
    details = {"guild_id": 1, "channel_id": 2, "organiser": FIRST_USER, "game": "tribalance"} | details
    entrants = tuple(map(entrant, range(1, size + 1)))
    return Tournament(options={}, clock=120, system=System(system), entrants=entrants, due_at=NOW, **details)


def seeded(system, size, **details):
    ratings = {player: -player for player in range(1, size + 1)}
    return progress.begun(with_entries(system, size, **details), ratings, NOW)


def begun(system, size, **details):
    return paired(seeded(system, size, **details))


def paired(tournament):
    return progress.settled(progress.paired(tournament, next_round(tournament), NOW), NOW)


def decided(tournament, index, result):
    return progress.settled(progress.decided(tournament, index, result, Cause.PLAY), NOW)


def won_by(tournament, *winners):
    for winner in winners:
        index, game = next(each for each in tournament.undecided.items() if winner in each[1].players)
        result = PairingResult.FIRST_WINS if winner == game.first else PairingResult.SECOND_WINS
        tournament = decided(tournament, index, result)
    return tournament


def played(tournament, rng, *, games, draws=0.15):
    """So many more games, or to the end, with results by chance."""
    results = (PairingResult.FIRST_WINS, PairingResult.SECOND_WINS, PairingResult.DRAW)
    while games and not tournament.is_over:
        if tournament.undecided:
            [result] = rng.choices(results, (1 - draws, 1 - draws, 2 * draws))
            tournament, games = decided(tournament, rng.choice(list(tournament.undecided)), result), games - 1
        else:
            tournament = paired(tournament)
    return tournament
