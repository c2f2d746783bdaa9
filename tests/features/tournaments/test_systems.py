"""Hundreds of tournaments of every system and size, with draws, withdrawals and every other mishap."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from bot.features.tournaments.model import progress
from bot.features.tournaments.model.export import export
from bot.features.tournaments.model.pairing import round_count
from bot.features.tournaments.model.standings import champion, points, standings
from bot.features.tournaments.model.tournament import Departure, PairingResult, System
from bot.features.tournaments.pages.live import tournament_page
from bot.rules.errors import Refusal
from rendering.tournament import ResultMark
from tests.effort import either
from tests.features.tournaments import paper
from tests.features.tournaments.paper import NOW

TO_THE_END = 10**6
REPEATS = either(quick=4, thorough=10)
_LARGE_STEP = either(quick=10, thorough=2)
SIZES = {
    # Matching is slow, so the large Swiss sizes get one tournament each, between the two tests that run them.
    "swiss": [*range(3, 13)] * REPEATS + [*range(13, 65, _LARGE_STEP)],
    "round-robin": [*range(3, 13)] * REPEATS,
    "knockout": [*range(3, 65)] * either(quick=1, thorough=2),
}


def mishap(tournament, rng):
    player, running = rng.choice(list(tournament.seeds)), list(tournament.undecided)
    index = rng.choice(running) if running else None
    games = [index for index, each in enumerate(tournament.pairings) if each.second and each.result]
    with suppress(Refusal):
        match rng.randrange(7):
            case 0:
                return progress.departed(tournament, player, rng.choice(list(Departure)))
            case 1:
                return progress.entered(tournament, paper.entrant(player), NOW)
            case 2:
                return progress.entered(tournament, paper.entrant(len(tournament.entrants) + 1), NOW)
            case 3 if (latest := tournament.last_game(player)) is not None:
                return progress.ruled(tournament, latest, player, rng.choice(list(progress.Ruling)))
            case 4 if running:
                return progress.stopped(tournament, index)
            case 5 if running:
                return progress.missed(tournament, index, tournament.pairings[index].first)
            case 6 if games:
                return progress.voided(tournament, rng.choice(games))
    return tournament


def start_leads(tournament):
    games = [each for each in tournament.counted if each.second]
    leads = Counter(each.first for each in games)
    leads.subtract(each.second for each in games)
    return leads.values()


def check_no_repeats(tournament):
    assert max(Counter(frozenset(each.players) for each in tournament.counted).values()) == 1


def check_pictured(tournament, playing):
    scene = tournament_page(tournament).images[0].scene
    if tournament.system is System.KNOCKOUT:
        shown = [
            slot.player for match in scene.rounds[scene.current] if match.is_playing for slot in match.slots
        ]
    else:
        shown = [line.player for line in scene.lines if ResultMark.PLAYING in line.marks]
    assert sorted(shown) == sorted(tournament.seeds[player] - 1 for player in playing)


def check_export(tournament):
    document, totals = json.loads(export(tournament)), Counter()
    for game in (game for games in document["rounds"] for game in games):
        totals.update(game["winners"])
        totals.update(dict.fromkeys(game["players"], 0.5 * (game["result"] == "draw")))
    listed = {line["player"]: line["points"] for line in document["standings"]}
    assert listed == {str(each.user_id): totals[str(each.user_id)] for each in tournament.entrants}
    if tournament.system is not System.KNOCKOUT:
        assert list(listed.values()) == sorted(listed.values(), reverse=True)


@pytest.mark.parametrize("system", SIZES)
def test_no_mishap_leaves_a_tournament_stuck_or_unfair(system):
    seen = Counter()
    for seed, size in enumerate(SIZES[system]):
        rng = Random(seed)
        tournament = paper.seeded(system, size, rounds=rng.choice([None, 20]) if size < 13 else 3)
        tournament = paper.paired(progress.settled(mishap(tournament, rng), NOW))
        while not tournament.is_over:
            tournament = paper.played(tournament, rng, games=rng.randint(1, size))
            if not tournament.is_over:
                tournament = progress.settled(mishap(tournament, rng), NOW)
            playing = [player for each in tournament.undecided.values() for player in each.players]
            assert len(playing) == len(set(playing))
            assert set(playing) <= set(tournament.contenders)
            check_pictured(tournament, playing)
        for number in range(1, tournament.round + 1):
            seated = [player for games in tournament.boards(number).values() for player in games[0].players]
            assert len(seated) == len(set(seated))
        assert not tournament.undecided
        assert tournament.round <= round_count(tournament.system, size, 20)
        assert bool(champion(tournament)) == bool(tournament.contenders)
        if system == "knockout":
            assert len(tournament.contenders) <= 1
        else:
            check_no_repeats(tournament)
        check_export(tournament)
        seen.update(each.cause for each in tournament.pairings)
        seen.update(each.result for each in tournament.pairings)
    assert len(seen) == 12, "Every cause and every result must have been met."


def test_a_swiss_plays_every_round_that_it_schedules_and_evens_out_who_starts():
    for seed, size in enumerate([*range(3, 13)] * REPEATS + [*range(64, 12, -_LARGE_STEP)]):
        tournament = paper.begun("swiss", size, rounds=20 if size < 13 else 2)
        planned = tournament.rounds
        tournament = paper.played(tournament, Random(seed), games=TO_THE_END)
        assert tournament.round == planned
        check_no_repeats(tournament)
        assert Counter(p for each in tournament.counted for p in each.players) == dict.fromkeys(
            tournament.seeds, planned
        )
        assert max(map(abs, start_leads(tournament))) <= 2 + (planned > 4)


def matchings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in matchings([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("size", [6, 8])
def test_no_other_swiss_pairing_has_closer_scores(size):
    for seed in range(25):
        # After two rounds with draws, the scores differ and few are owed a seat.
        before = paper.played(paper.begun("swiss", size, rounds=3), Random(seed), games=size, draws=0.3)
        totals, met = points(before), {frozenset(each.players) for each in before.counted}

        def spread(pairs, totals=totals):
            return sum((totals[one] - totals[other]) ** 2 for one, other in pairs)

        leads = Counter(each.first for each in before.counted)
        allowed = [
            pairs
            for pairs in matchings(list(totals))
            if not met & set(map(frozenset, pairs))
            and all(leads[a] + leads[b] not in (0, 4) for a, b in pairs)
        ]
        assert spread(each.players for each in paper.paired(before).undecided.values()) == min(
            map(spread, allowed)
        )


def test_a_swiss_bye_goes_to_the_lowest_score_that_has_had_none():
    for seed in range(20):
        tournament, rng = paper.begun("swiss", 9, rounds=3), Random(seed)
        had_one = [9]
        for _round in range(2):
            before = paper.played(tournament, rng, games=4)
            tournament = paper.paired(before)
            totals = {player: total for player, total in points(before).items() if player not in had_one}
            had_one.append(tournament.pairings[-1].first)
            assert totals[had_one[-1]] == min(totals.values())


def test_a_swiss_with_departures_pairs_on_while_any_two_have_not_met():
    second_byes = 0
    for seed in range(400):
        rng = Random(seed)
        tournament = paper.begun("swiss", rng.randint(4, 10), rounds=20)
        while not tournament.is_over:
            tournament = paper.played(tournament, rng, games=len(tournament.undecided))
            for player in tournament.contenders:
                if rng.random() < 0.15 and not tournament.is_over:
                    tournament = progress.settled(
                        progress.departed(tournament, player, Departure.WITHDREW), NOW
                    )
            if tournament.is_over:
                break
            met = {frozenset(each.players) for each in tournament.counted}
            fresh = set(map(frozenset, combinations(tournament.contenders, 2))) - met
            before, tournament = tournament, paper.paired(tournament)
            new = [frozenset(each.players) for each in tournament.pairings[len(before.pairings) :]]
            assert bool(new) == bool(fresh), seed
            assert {each for each in new if len(each) == 2} <= fresh
            byes = {player for each in new if len(each) == 1 for player in each}
            assert not any(pair <= byes for pair in fresh)
            assert not new or sorted(p for each in new for p in each) == before.contenders
            second_byes += any(each in met for each in new)
    assert second_byes, "Some round must have needed a second bye."


def test_a_swiss_ends_early_when_those_who_are_left_have_all_met():
    tournament = paper.won_by(paper.begun("swiss", 4, rounds=3), 1, 2)
    for player in (2, 4):
        tournament = progress.departed(tournament, player, Departure.WITHDREW)
    tournament = paper.paired(tournament)
    assert (tournament.is_finished, tournament.round, champion(tournament).person_id) == (True, 1, 1)


@pytest.mark.parametrize("size", range(3, 13))
def test_in_a_round_robin_everyone_meets_everyone_and_starts_half(size):
    tournament = paper.played(paper.begun("round-robin", size), Random(size), games=TO_THE_END)
    games = sorted(tuple(sorted(each.players)) for each in tournament.counted)
    byes = [(player,) for player in tournament.seeds if size % 2]
    assert games == sorted([*combinations(tournament.seeds, 2), *byes])
    assert max(map(abs, start_leads(tournament))) == 1 - size % 2


def test_a_knockout_gives_the_top_seeds_the_byes_and_keeps_them_apart():
    for size in range(3, 65):
        tournament = paper.begun("knockout", size)
        byes = sorted(each.first for each in tournament.pairings if each.second is None)
        assert byes == list(range(1, 2**tournament.rounds - size + 1))
        while not tournament.is_over:
            tournament = paper.won_by(
                tournament, *(min(each.players) for each in tournament.undecided.values())
            )
            assert tournament.contenders == list(range(1, 2 ** (tournament.rounds - tournament.round) + 1))
            tournament = tournament if tournament.is_over else paper.paired(tournament)
        assert [line.entrant.person_id for line in standings(tournament)][:2] == [1, 2]


def test_a_knockout_replays_draws_with_the_seats_swapped_until_the_higher_seed_goes_through():
    tournament = paper.begun("knockout", 3)
    while tournament.undecided:
        tournament = paper.decided(tournament, *tournament.undecided, PairingResult.DRAW)
    assert [each.players for each in tournament.boards(1)[2]] == [(3, 2), (2, 3), (3, 2), (2, 3)]
    assert tournament.contenders == [1, 2]


def test_buchholz_breaks_a_tie_in_a_swiss():
    tournament = paper.played(paper.begun("swiss", 12), Random(1), games=TO_THE_END)
    totals = points(tournament)
    lines = standings(tournament)
    for line in lines:
        player = line.entrant.person_id
        opponents = [sum(each.players) - player for each in tournament.counted if player in each.players]
        assert line.buchholz == sum(totals[each] for each in opponents)
    keys = [(line.points, line.buchholz) for line in lines]
    assert keys == sorted(keys, reverse=True)
    assert len(set(keys)) > len(set(totals.values())), "Buchholz must have parted someone."


@pytest.mark.parametrize(
    ("result", "table"), [(PairingResult.FIRST_WINS, [1, 3, 2]), (PairingResult.DRAW, [3, 1, 2])]
)
def test_a_bye_alone_does_not_win_a_swiss(result, table):
    tournament = paper.begun("swiss", 3, rounds=1)
    [index] = tournament.undecided
    tournament = paper.decided(tournament, index, result)
    assert champion(tournament).person_id == 1
    assert [line.entrant.person_id for line in standings(tournament)] == table


def test_sonneborn_berger_breaks_a_tie_in_a_round_robin():
    # 4 beats 1 and 2, 1 beats 2 and 3, 3 beats 4, and 2 beats 3.
    winners = {(1, 4): 4, (2, 4): 4, (1, 2): 1, (1, 3): 1, (3, 4): 3, (2, 3): 2}
    tournament = paper.begun("round-robin", 4)
    while not tournament.is_over:
        games = [tuple(sorted(each.players)) for each in tournament.undecided.values()]
        tournament = paper.won_by(tournament, *map(winners.get, games)) if games else paper.paired(tournament)
    table = [(line.entrant.person_id, line.points, line.sonneborn_berger) for line in standings(tournament)]
    assert table == [(4, 2, 3), (1, 2, 2), (3, 1, 2), (2, 1, 1)]


def test_their_own_game_parts_two_who_are_level_on_all_else():
    upsets = 0
    for seed in range(100):
        tournament = paper.played(paper.begun("round-robin", 6), Random(seed), games=TO_THE_END)
        level = defaultdict(list)
        for line in standings(tournament):
            level[line.points, line.sonneborn_berger].append(line.entrant.person_id)
        for ahead, behind in (players for players in level.values() if len(players) == 2):
            [game] = [each for each in tournament.counted if set(each.players) == {ahead, behind}]
            assert ahead == (game.winner or min(ahead, behind))
            upsets += ahead > behind
    assert upsets, "A lower seed must have come ahead by it."
