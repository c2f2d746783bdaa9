"""Looking back over a game."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.computer.advice import Hint
from bot.computer.levels import Level
from bot.computer.players import choose, engine_of
from bot.computer.review import review
from bot.computer.selfplay import play_game
from bot.rules.contract import Leave, advance
from bot.rules.pipeline.game import PIPELINE
from bot.rules.record import Record
from bot.rules.tribalance.game import TRIBALANCE
from bot.views.games import view_of
from bot.views.replay import replay_page
from bot.views.table import table_of
from tests.computer.positions import pipeline, straight
from tests.drivers.registry import games_for
from tests.views.positions import session_at

GAP = straight("B4 C4 E4 F4") | straight("D4", ports="N S")

pytestmark = pytest.mark.usefixtures("shallow_search")


def regret(state, *entries, game=PIPELINE, thorough=True):
    return engine_of(state).regret(state, list(map(game.parse, entries)), thorough=thorough)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("tribalance", 2, {}), ("pipeline", 2, {"length": 6}), ("pipeline", 4, {"length": 4, "teams": True})],
)
def test_a_review_follows_the_lead_and_offers_legal_alternatives(game, seats, options):
    record = play_game(game, options, ("easy",) * seats, 0, 0).record
    positions, looked_back = list(record.positions()), review(record)
    points = list(zip(*looked_back.lead, strict=True))
    placements = sum(state.setting_up for state in positions)
    assert len(points) == 1 + placements + sum(positions[-1].turns_taken)
    assert all(sum(point) == pytest.approx(1) for point in points)
    assert tuple(seat for seat, share in enumerate(points[-1], 1) if share) == positions[-1].outcome.winners
    for seat in positions[0].all_seats:
        costs = [slip.cost for slip in looked_back.slips if slip.seat == seat]
        assert costs == sorted(costs, reverse=True)[:3]
    assert len(looked_back.slips) > len({slip.seat for slip in looked_back.slips})
    for slip in looked_back.slips:
        before = positions[slip.entry]
        assert before.mover == slip.seat
        assert tuple(map(str, slip.played)) == record.log[slip.entry :][: len(slip.played)]
        assert slip.better != slip.played
        assert view_of(game).explain(Hint(slip.better, slip.reason))
        assert slip.better[-1] in before.after(slip.better[:-1]).legal_moves()


@pytest.mark.parametrize("game", ["tribalance", "pipeline"])
@pytest.mark.parametrize("entries", [0, 4, 13])
def test_a_game_that_everyone_left_can_be_reviewed(game, entries):
    record = play_game(game, {"length": 4} if game == "pipeline" else {}, ("easy",) * 3, 0, 0).record
    looked_back = review(replace(record, log=(*record.log[:entries], "resign 1", "timeout 3")))
    assert [shares[-1] for shares in looked_back.lead] == [0, 1, 0]


@games_for(seats=3)
def test_the_replay_shows_each_turning_point_under_the_number_that_the_review_gives_it(game):
    """Setting up and leaving are turns in a replay."""
    rng, state, log = Random(1), game.rules.start(3), []
    while sum(state.turns_taken) < 9:
        leaves = sum(state.turns_taken) == 1 and not state.left
        state, entries = advance(
            state, [Leave(state.mover) if leaves else rng.choice(state.legal_moves())], rng
        )
        log += map(str, entries)
    session = session_at(game, state, log)
    positions = list(session.record().positions())
    slips = [slip for slip in review(session.record()).slips if slip.entry > log.index("resign 2")]
    assert slips
    for slip in slips:
        played = table_of(replace(session, position=positions[slip.entry].after(slip.played)))
        assert replay_page(session, [], slip.turn).lead.splitlines() == view_of(game.name).story(played)


def steps(*log):
    """How each turn of a game of Tribalance moves the first seat's line."""
    chances = review(Record("tribalance", 2, log=log)).lead[0]
    return [later - earlier for earlier, later in pairwise(chances)]


@pytest.mark.parametrize(("piece", "spaces"), [(1, "D2 F4 E2 E4"), (2, "D2 F4 E4 E2"), (1, "C2 G4 F2 D4")])
def test_quiet_moves_draw_a_quiet_line(piece, spaces):
    assert max(map(abs, steps(*(f"place {piece} {space} 8" for space in spaces.split())))) < 0.06


def test_a_lost_turn_shows():
    assert steps("place 5 A1 8")[0] < -0.07


def test_a_move_that_opens_a_corner_for_the_next_seat_shows():
    # F4 lifts the top far enough for a heavy piece, and C2 uses up the room that there was.
    careless, careful = (steps("place 3 G4 8", f"place 5 {space} 8")[-1] for space in ("F4", "C2"))
    assert careless > 0.2
    assert abs(careful) < 0.06


def test_pipelines_line_does_not_depend_on_who_is_to_move():
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], GAP, length=5)
    evaluate = engine_of(state).evaluate
    assert evaluate(state) == evaluate(replace(state, mover=2))


def test_luck_counts_what_was_expected_to_stay_and_what_did():
    log = ("place 1 A1 3", "place 1 D2 3", "place 5 A1 8", "resign 1")
    looked_back = review(Record("tribalance", 2, log=log))
    first, second = looked_back.remarks
    assert (first.placements, first.expected, first.stayed) == (2, pytest.approx(5 / 6), 0)
    assert (second.placements, second.expected, second.stayed) == (1, 1, 1)


def test_a_placement_is_judged_by_its_odds_and_not_by_how_it_fell():
    state = replace(TRIBALANCE.start(2), loads=(-16, 8, 8))
    lucky, unlucky = (regret(state, f"place 1 F3 {limit}", game=TRIBALANCE) for limit in (8, 3))
    assert lucky == unlucky
    assert lucky.cost > 3
    assert lucky.better[0].piece >= 4


@pytest.mark.parametrize("thorough", [False, True])
def test_a_missed_win_is_the_costliest_slip(thorough):
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], GAP, length=5)
    assert regret(state, "end", thorough=thorough).cost == 5
    assert regret(state, "turn d4 1", thorough=thorough).cost == 0


def test_a_flip_is_not_blamed_for_the_tile_that_it_found():
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], straight("B4 C4 E4 F4"), length=5)
    blank = state.play(PIPELINE.parse("flip d4 64"))
    rest = map(str, choose(blank, Level.HARD, 0))
    assert regret(state, "flip d4 64", *rest).cost < 0.5


def test_a_slip_after_a_flip_keeps_the_tile_that_was_found():
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], straight("B4 C4 E4 F4"), length=5)
    better = regret(state, "flip d4 17", "turn d4 0", "end").better
    assert str(better[0]) == "flip D4 17"
    assert state.play(better[0]).play(better[1]).outcome.winners == (1,)


def test_the_longer_pipeline_stands_better_and_partners_stand_together():
    crews = ["D5 A1 B1", "H8 G8 F8", "A8 B8 C8", "H1 G1 F1"]
    state = pipeline(crews, straight("B4 C4 D4 E4", 3), teams=True)
    first, second, third, fourth = engine_of(state).evaluate(state)
    assert first == third > second == fourth


def why_better(game, state, played, better):
    played, better = (tuple(map(game.parse, steps.split(", "))) for steps in (played, better))
    return view_of(game.name).explain(Hint(better, engine_of(state).contrast(state, played, better)))


@pytest.mark.parametrize(
    ("changes", "played", "better", "words"),
    [
        ({}, "5 A1 8", "1 D2", "the piece that was played could not"),
        ({}, "2 A1 8", "2 C2", "likelier to stay"),
        ({"hands": ((1, 2), ())}, "1 A1 8", "1 D2", "being knocked out from"),
        ({"loads": (-16, 8, 8)}, "1 B1 8", "3 B1", "scores more: 12 against 4"),
    ],
)
def test_a_better_placement_is_set_against_the_one_played(changes, played, better, words):
    state = replace(TRIBALANCE.start(2), **changes)
    assert words in why_better(TRIBALANCE, state, f"place {played}", f"place {better}")


def test_a_better_turn_is_praised_only_for_what_the_played_one_did_not_do():
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], GAP, length=5)
    assert "wins you the game" in why_better(PIPELINE, state, "end", "turn d4 1")
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], straight("B4 C4 D4 E4"))
    assert "cut your own side’s progress from 4 to 2" in why_better(PIPELINE, state, "turn d4 1, end", "end")
    state = pipeline(["D5 G7 B1", "H7 G8 F8"], GAP)
    catch = "catch saboteur h7 a1"
    assert "can send the worker" in why_better(PIPELINE, state, "flip d6 17, turn d6 0, end", f"{catch}, end")
    assert "send" not in why_better(PIPELINE, state, f"flip d6 17, turn d6 0, {catch}, end", f"{catch}, end")
