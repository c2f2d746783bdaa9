"""Who meets whom, in each system."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import TypeAlias

from bot.features.tournaments.model.standings import points
from bot.features.tournaments.model.tournament import System, Tournament

Matches: TypeAlias = Mapping[int, tuple[int, ...]]
"""A round's matches by board number: two players in seat order, or one who has a bye."""

# Each cost outweighs all those below it, added up over a whole round.
_ANOTHER_BYE = 10**20
_BYE_TO_A_HIGHER_SCORE = 10**16
_LOPSIDED_STARTS = 10**14
_UNEQUAL_SCORES = 10**8
_SAME_SEAT_DUE = 10**5


def round_count(system: System, players: int, wanted: int | None) -> int:
    boards = (players + 1) // 2
    halvings = (players - 1).bit_length()
    if system is System.SWISS:
        # So many rounds can be paired whatever the results. With more, some may have only old opponents left.
        return min(wanted or halvings, boards + (boards % 2 == 0))
    return halvings if system is System.KNOCKOUT else 2 * boards - 1


def next_round(tournament: Tournament) -> Matches:
    """Pair the next round, or give nothing if it cannot be. A large Swiss is slow, so use a thread."""
    systems = {System.SWISS: _swiss, System.ROUND_ROBIN: _round_robin, System.KNOCKOUT: _knockout}
    return systems[tournament.system](tournament)


def _swiss(tournament: Tournament) -> Matches:
    """Pair as many players as possible with someone they have not met. Everyone else has a bye."""
    import networkx  # Only here, so that the bot starts without waiting for it.

    totals, leads = points(tournament), _start_leads(tournament)
    ranked = sorted(tournament.contenders, key=lambda player: -totals[player])
    rank = {player: number for number, player in enumerate(ranked)}
    group_sizes = Counter(totals[player] for player in ranked)
    met = {frozenset(each.players) for each in tournament.counted}
    byes = Counter(each.first for each in tournament.counted if each.second is None)

    def bye_cost(player: int) -> int:
        return (
            _ANOTHER_BYE * byes[player]
            + _BYE_TO_A_HIGHER_SCORE * round(2 * totals[player])
            + len(ranked)
            - rank[player]
        )

    def cost(upper: int, lower: int) -> int:
        gap = round(2 * (totals[upper] - totals[lower]))
        both_due = min(abs(leads[upper]), abs(leads[lower])) if leads[upper] * leads[lower] > 0 else 0
        # Among equals, the top half meets the bottom half.
        distance = rank[lower] - rank[upper] - (0 if gap else group_sizes[totals[upper]] // 2)
        return (
            _LOPSIDED_STARTS * (both_due > 1)
            + _UNEQUAL_SCORES * gap**2
            + _SAME_SEAT_DUE * (both_due > 0)
            + distance**2
        )

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(
        (*pair, sum(map(bye_cost, pair)) - cost(*pair))
        for pair in combinations(ranked, 2)
        if frozenset(pair) not in met
    )
    if not (matching := networkx.max_weight_matching(graph, maxcardinality=True)):
        return {}
    pairs = [sorted(pair, key=rank.__getitem__) for pair in matching]
    pairs += [[player] for player in set(ranked).difference(*matching)]
    pairs.sort(key=lambda pair: (len(pair) == 1, rank[pair[0]]))
    return {board: _seated(tournament, board, pair) for board, pair in enumerate(pairs, 1)}


def _round_robin(tournament: Tournament) -> Matches:
    """Pair by the circle method, with the seats of Berger's tables. Those who left keep their places."""
    circle = list(tournament.seeds)
    centre = () if len(circle) % 2 else (circle.pop(),)
    turn = tournament.round * (len(circle) + 1) // 2 % len(circle)
    odd_one, *others = circle[turn:] + circle[:turn]
    pairs: list[tuple[int, ...]] = list(zip(others[: len(others) // 2], reversed(others), strict=False))
    pairs.append((*centre, odd_one) if tournament.round % 2 else (odd_one, *centre))
    return dict(enumerate(pairs, 1))


def _knockout(tournament: Tournament) -> Matches:
    slots: list[int | None]
    if tournament.round:
        boards = 2 ** ((tournament.rounds or 0) - tournament.round)
        slots = [tournament.match_winner(tournament.round, board) for board in range(1, boards + 1)]
    else:
        by_seed = dict(enumerate(tournament.seeds, 1))
        slots = [by_seed.get(seed) for seed in _bracket_order(tournament.rounds or 0)]
    matches = (
        [player for player in tournament.contenders if player in slots[start : start + 2]]
        for start in range(0, len(slots), 2)
    )
    return {board: _seated(tournament, board, match) for board, match in enumerate(matches, 1) if match}


def _bracket_order(rounds: int) -> list[int]:
    """The seeds from top to bottom, so that the best meet as late as they can."""
    order = [1]
    for _round in range(rounds):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def _seated(tournament: Tournament, board: int, players: list[int]) -> tuple[int, ...]:
    """Order a pair so that whoever has started less often, or else less lately, starts. Ties alternate."""
    leads = _start_leads(tournament)
    last_start = {each.first: each.round for each in tournament.counted if each.second}
    players = players if board % 2 else players[::-1]
    return tuple(sorted(players, key=lambda player: (leads[player], last_start.get(player, 0))))


def _start_leads(tournament: Tournament) -> Counter[int]:
    """How many more games each player has started than not."""
    leads = Counter[int]()
    for pairing in tournament.counted:
        if pairing.second:
            leads.update({pairing.first: 1, pairing.second: -1})
    return leads
