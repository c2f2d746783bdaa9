"""What is seen of a Tribalance move, beat by beat."""

from itertools import takewhile

import pytest

from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import Placed
from bot.views.games import view_of
from bot.views.motion import motion_of
from bot.views.table import Table
from rendering.beats import Sound, after_each
from rendering.parts import by_name
from rendering.scene import arrange
from tests.rendering.games import COLOURS, tribalance_game

OPENING = TRIBALANCE.start(2)


def motion(entry, state=OPENING, **table):
    table = Table(state, COLOURS, can_tap=True, **table)
    return motion_of(view_of("tribalance"), table, state, [TRIBALANCE.parse(entry)])


def poses(seen):
    return list(after_each(by_name(arrange(seen.start).parts), seen.beats))


def length(beats):
    return sum(beat.ms for beat in beats)


def last_entry(before, after):
    placed = after.events[len(before.events)]
    assert isinstance(placed, Placed)
    return f"place {placed.piece} {placed.space} {placed.limit}"


@pytest.mark.parametrize("feel", [False, True])
def test_a_gamble_is_in_doubt_for_a_second_after_it_lands_and_then_sounds_as_it_ends(feel):
    hold, touch, fall = (motion(f"place 1 G1 {limit}", feel=feel).beats for limit in (8, 4, 3))
    shared = takewhile(lambda beats: len(set(map(repr, beats))) == 1, zip(hold, touch, fall, strict=False))
    assert 1200 <= length(beat for beat, *_same in shared) <= 1500
    heard = [{beat.sound for beat in beats} & {Sound.TOUCH, Sound.CRASH} for beats in (hold, touch, fall)]
    assert heard == [set(), {Sound.TOUCH}, {Sound.CRASH}]


def test_a_sure_thing_is_quick_unless_the_game_is_by_feel():
    assert length(motion("place 1 D2 3").beats) <= 1100
    sure, gamble = (motion(f"place 1 {space} 8", feel=True).beats for space in ("D2", "G1"))
    assert [(beat.ms, beat.sound) for beat in sure] == [(beat.ms, beat.sound) for beat in gamble]


@pytest.mark.parametrize(("entry", "corners"), [("place 5 D1 3", {0, 1}), ("place 2 G7 7", {2})])
def test_a_fall_strikes_the_corners_that_went_over(entry, corners):
    names = {name for parts in poses(motion(entry)) for name in parts}
    assert {name for name in names if name.startswith("impact")} == {f"impact {each}" for each in corners}


@pytest.mark.parametrize("limit", [8, 4, 3])
def test_the_board_and_the_piece_have_come_to_rest_before_the_last_beat(limit):
    *_earlier, settled, final = poses(motion(f"place 1 G1 {limit}"))
    for name in ("slab", "red 1 0", "needle 1", "load 1"):
        assert settled[name] == final[name]


@pytest.mark.parametrize("seats", [2, 3])
def test_the_count_goes_piece_by_piece_to_the_scores_and_crowns_nobody_before_it_ends(seats):
    *_earlier, before, end = tribalance_game(seats)
    seen = motion(last_entry(before, end), before)
    *counting, final = poses(seen)
    stacks = sum(len(set(hand)) for hand in end.hands)
    assert [beat.sound for beat in seen.beats].count(Sound.COUNT) == len(end.stones) + stacks
    for colour, score in zip(COLOURS, end.scores, strict=False):
        assert counting[-1][f"total {colour}"] == final[f"total {colour}"]
        assert final[f"total {colour}"].art.args[0] == str(score)
    shown = [part for parts in counting for part in parts.values() if part.opacity]
    assert not any(part.name.startswith("crown") or "Winner" in part.art.args for part in shown)
    assert any(name.startswith("crown") for name in final)
