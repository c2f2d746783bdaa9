"""Looking back over a game."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.computer.advice import Hint, PlayedTurn
from bot.computer.levels import Level
from bot.computer.players import choose, engine_of
from bot.computer.review import judge, review
from bot.computer.selfplay import play_game
from bot.rules.contract import Leave, advance
from bot.rules.pipeline.game import PIPELINE
from bot.rules.record import Record
from bot.rules.tribalance.game import TRIBALANCE
from bot.sessions.games.timeline import stops_of
from bot.views.games import view_of
from bot.views.moments import format_better
from bot.views.table import Table
from tests.computer.positions import last_spaces, pipeline, straight
from tests.drivers.registry import games_for
from tests.views.positions import session_at

GAP = straight("B4 C4 E4 F4") | straight("D4", ports="N S")


def regret(state, *entries, game=PIPELINE, thorough=True):
    return engine_of(state).regret(state, list(map(game.parse, entries)), thorough=thorough)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("tribalance", 2, {}), ("pipeline", 2, {"length": 6}), ("pipeline", 4, {"length": 4, "teams": True})],
)
def test_a_review_follows_the_lead_and_offers_legal_alternatives(game, seats, options):
    record = play_game(game, options, ("easy",) * seats, 0, 0).record
    positions, looked_back = list(record.positions()), review(record)
    points = list(zip(*looked_back.chances, strict=True))
    placements = sum(state.setting_up for state in positions)
    assert len(points) == 1 + placements + sum(positions[-1].turns_taken)
    assert all(sum(point[side[0] - 1] for side in positions[0].sides) == pytest.approx(1) for point in points)
    assert tuple(seat for seat, share in enumerate(points[-1], 1) if share) == positions[-1].outcome.winners
    swings = [abs(moment.swing) for moment in looked_back.moments]
    assert swings == sorted(swings, reverse=True)
    assert all(-1 <= moment.skill <= 0 and abs(moment.luck) <= 1 for moment in looked_back.moments)
    slips = [moment for moment in looked_back.moments if moment.is_slip]
    assert len(slips) > len({slip.seat for slip in slips})
    for slip in slips:
        before = positions[slip.entry]
        assert before.mover == slip.seat
        assert tuple(map(str, slip.played)) == record.log[slip.entry :][: len(slip.played)]
        assert slip.better != slip.played
        table = Table(before, ("red", "blue", "yellow", "green"))
        assert "placed." not in format_better(view_of(game), table, slip)
        assert slip.better[-1] in before.after(slip.better[:-1]).legal_moves()


@pytest.mark.parametrize("game", ["tribalance", "pipeline"])
@pytest.mark.parametrize("entries", [0, 4, 13])
def test_a_game_that_everyone_left_can_be_reviewed(game, entries):
    record = play_game(game, {"length": 4} if game == "pipeline" else {}, ("easy",) * 3, 0, 0).record
    looked_back = review(replace(record, log=(*record.log[:entries], "resign 1", "timeout 3")))
    assert [shares[-1] for shares in looked_back.chances] == [0, 1, 0]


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
    slips = [slip for slip in review(session.record()).moments if slip.entry > log.index("resign 2")]
    assert slips
    for slip in slips:
        before, after = stops_of(session)[slip.turn - 1 : slip.turn + 1]
        assert before.next_turn.played == slip.played
        assert after.state == positions[slip.entry].after(slip.played)


def steps(*log):
    """How each turn of a game of Tribalance moves the first seat's line."""
    chances = review(Record("tribalance", 2, log=log)).chances[0]
    return [later - earlier for earlier, later in pairwise(chances)]


def test_good_moves_with_no_luck_in_them_draw_a_quiet_line():
    record = play_game("tribalance", {"wobble": False}, ("expert", "expert"), 0, 0).record
    looked_back = review(record)
    assert max(abs(later - earlier) for earlier, later in pairwise(looked_back.chances[0][:12])) < 0.1
    assert not any(moment.is_slip or moment.luck for moment in looked_back.moments)


def test_a_lost_turn_shows():
    assert steps("place 5 A1 8")[0] < -0.07


def test_a_move_that_opens_a_corner_for_the_next_seat_shows():
    # F4 lifts the top far enough for a heavy piece, and C2 uses up the room that there was.
    careless, careful = (steps("place 3 G4 8", f"place 5 {space} 8")[-1] for space in ("F4", "C2"))
    assert careless > careful + 0.2


def verdict(state, steps, game=PIPELINE):
    (found,) = judge([PlayedTurn(1, 0, state, tuple(map(game.parse, steps.split(", "))))])
    return found


def test_the_last_gamble_is_split_into_its_choice_and_its_luck():
    """On C1 the 2 may fall, and on D2 it is sure to stay."""
    behind, ahead = (last_spaces("D2 C1", ((2,), ()), lead=lead) for lead in (-5, 0))
    odds = float(behind.odds(2, TRIBALANCE.parse("place 2 C1").space))
    for state, entry, skill, luck in [
        (behind, "place 2 C1 8", 0, 1 - odds),
        (behind, "place 2 C1 3", 0, -odds),
        (behind, "place 2 D2 8", -odds, 0),
        (ahead, "place 2 C1 8", odds - 1, 1 - odds),
    ]:
        found = verdict(state, entry, TRIBALANCE)
        assert (found.skill, found.luck) == pytest.approx((skill, luck), abs=0.001)
        assert found.is_slip == (skill < 0)


def test_a_roll_is_lucky_when_the_others_would_not_have_reached_the_win():
    state = pipeline(["H7 A1 B1", "H1 G1 F1"], GAP | straight("A8 B8 C8 D8", 2), length=5, die=6)
    lucky = verdict(state, ", ".join(map(str, choose(state, Level.EXPERT, 0))))
    assert (lucky.is_luck, lucky.skill) == (True, 0)
    assert lucky.luck > 0.1 > 0 > verdict(replace(state, die=1), "end").luck


def test_a_missed_win_is_not_put_down_to_luck():
    missed = verdict(pipeline(["D5 A1 B1", "H8 G8 F8"], GAP | straight("D7 E7 F7 G7", 2), length=5), "end")
    assert not missed.is_luck
    assert missed.skill < -0.2


def test_a_flip_is_lucky_or_not_by_the_tile_that_it_found():
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], straight("B4 C4 E4 F4"), length=5)
    assert verdict(state, "flip d4 17, turn d4 1").luck > 0 > verdict(state, "flip d4 64, end").luck


def test_a_game_thrown_away_in_one_move_is_decided_by_it():
    rng, log = Random(0), ["place 3 G4 8", "place 5 F4 8"]
    state = TRIBALANCE.start(2).after(map(TRIBALANCE.parse, log))
    while not state.outcome:
        state, entries = advance(state, choose(state, Level.EXPERT, 0), rng)
        log += map(str, entries)
    deciding = review(Record("tribalance", 2, log=tuple(log))).deciding
    assert (state.outcome.winners, deciding.turn, deciding.is_luck) == ((1,), 2, False)
    assert review(Record("tribalance", 2, log=(*log[:6], "resign 1"))).deciding is None
    assert review(Record("tribalance", 2, log=(*log[:-2], "resign 2"))).deciding.turn == 2


def test_in_the_last_round_a_lead_in_progress_counts_for_more():
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], straight("B4 C4 D4 E4"), rounds=10)
    early, late = (engine_of(state).chances(replace(state, rounds_done=done))[0] for done in (2, 9))
    assert 0.5 < early < late - 0.05
    assert late > 0.8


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
    rest = map(str, choose(blank, Level.EXPERT, 0))
    assert regret(state, "flip d4 64", *rest).cost < 0.5


def test_a_slip_after_a_flip_keeps_the_tile_that_was_found():
    state = pipeline(["D5 A1 B1", "H8 G8 F8"], straight("B4 C4 E4 F4"), length=5)
    better = regret(state, "flip d4 17", "turn d4 0", "end").better
    assert str(better[0]) == "flip D4 17"
    assert state.play(better[0]).play(better[1]).outcome.winners == (1,)


def test_the_longer_pipeline_stands_better_and_partners_stand_together():
    crews = ["D5 A1 B1", "H8 G8 F8", "A8 B8 C8", "H1 G1 F1"]
    state = pipeline(crews, straight("B4 C4 D4 E4", 3), teams=True)
    first, second, third, fourth = engine_of(state).chances(state)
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
