"""Pipeline, rule by rule."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.rules.contract import Ending, Outcome
from bot.rules.errors import BadOptions, Fault
from bot.rules.pipeline.faults import PipelineFault
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import NAMES, PORTS, read_square
from bot.rules.pipeline.moves import End, Role, Roll
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.tiles import Tile, deck
from tests.rules.play import play, refusal_of

BLANK = 63
PARKED = ("B7", "B8", "C8", "D7", "D8", "E8", "F7", "F8", "G8", "G6", "H6", "H7")
"""Out of the way, for the pieces that a test does not name."""


def position(pieces="", tiles=None, *, seats=2, **options):
    """After setting up. Pieces are like "1 worker C3, 2 guard D3", and tiles like {"C4": ["N S", "E W"]}."""
    state = PIPELINE.start(seats, options)
    named = {(int(seat), role): name for seat, role, name in map(str.split, filter(None, pieces.split(",")))}
    parked = iter(PARKED)
    standing = tuple(
        Piece(seat, role, read_square(named.get((seat, role)) or next(parked)))
        for seat in state.all_seats
        for role in state.variant.roles
    )
    for number, (name, pipes) in enumerate((tiles or {}).items(), 30):
        state = replace(state, tiles=state.tiles_with(read_square(name), tile(number, seats, pipes)))
    return replace(state, pieces=standing, setting_up=False, progress=state.progress_with(state.tiles))


def tile(number, seats, pipes):
    bits = [sum(1 << PORTS.index(port) for port in pipe.split()) for pipe in pipes]
    return Tile(number, tuple(bits + [0] * (seats - len(bits))))


def reach(state, role=Role.WORKER):
    return {NAMES[square] for square in state.walks(role)}


def one_turn_from_the_goal(*owners, seats=2, **options):
    """Turning D2 by a quarter gives each owner a pipeline of 4. One is straight, the other diagonal."""
    tiles = {name: [""] * seats for name in ("B2", "C2", "D2", "E2", "B4", "C3", "E1")}
    lines = (
        {"B2": "E", "C2": "E W", "D2": "N S", "E2": "W"},
        {"B4": "NE", "C3": "NE SW", "D2": "NW SE", "E1": "SW"},
    )
    for owner, line in zip(owners, lines, strict=False):
        for name, pipe in line.items():
            tiles[name][owner - 1] = pipe
    return play(position("1 worker D3", tiles, seats=seats, length=4, **options), "roll 1")


class TestDecks:
    @pytest.mark.parametrize("seats", [2, 3, 4])
    def test_a_deck_has_62_tiles_with_pipes_and_two_blanks(self, seats):
        assert len(deck(seats)) == 64
        assert [number for number, tile in deck(seats).items() if tile.is_blank] == [63, 64]

    @pytest.mark.parametrize("seats", [2, 3, 4])
    def test_a_port_belongs_to_one_seat_at_most(self, seats):
        for tile in deck(seats).values():
            owners = Counter(port for seat in range(1, seats + 1) for port in tile.ports(seat))
            assert set(owners.values()) <= {1}

    def test_a_quarter_turn_takes_north_to_east_and_north_west_to_north_east(self):
        assert tile(1, 2, ["N NW", "NE"]).turned(1) == tile(1, 2, ["E NE", "SE"])


class TestPipelines:
    @pytest.mark.parametrize(
        ("tiles", "progress"),
        [
            pytest.param({"C3": ["N"]}, (1, 0), id="a lone tile has length 1"),
            pytest.param({"C3": ["E"], "D3": ["W"]}, (2, 0), id="sides join"),
            pytest.param({"C3": ["SE"], "D4": ["NW"]}, (2, 0), id="corners join"),
            pytest.param({"C3": ["SE"], "D3": ["SW"]}, (1, 0), id="a corner meets only the diagonal"),
            pytest.param({"C3": ["E"], "D3": ["", "W"]}, (1, 1), id="colours do not mix"),
            pytest.param({"H3": ["E"], "A4": ["W"]}, (1, 0), id="the board does not wrap"),
            pytest.param(
                {"C3": ["N E S"], "C2": ["S"], "D3": ["W"], "C4": ["N"]}, (4, 0), id="branches count"
            ),
            pytest.param({"C3": ["SE"], "D4": ["NW"], "D3": ["SW"], "C4": ["NE"]}, (2, 0), id="pipes cross"),
        ],
    )
    def test_progress_is_the_longest_pipeline(self, tiles, progress):
        assert position(tiles=tiles).scores == progress

    def test_across_counts_the_most_columns_or_rows(self):
        tiles = {"C3": ["N E S"], "C2": ["S"], "D3": ["W"], "C4": ["N"]}
        assert position(tiles=tiles, goal="across").scores == (3, 0)


class TestSettingUp:
    PLACEMENTS = tuple(
        f"place {role} {column}{row}"
        for role, row in (("guard", 1), ("worker", 2), ("saboteur", 3))
        for column in "AH"
    )

    def test_only_its_owner_sees_a_role(self):
        state = play(PIPELINE.start(2), *self.PLACEMENTS[:2])
        assert [piece.role for piece in state.seen_by(2).pieces] == [None, Role.GUARD]
        assert [piece.role for piece in state.seen_by(None).pieces] == [None, None]

    def test_the_last_placement_reveals_all_and_seat_1_rolls(self):
        state = play(PIPELINE.start(2), *self.PLACEMENTS)
        assert state.seen_by(None) == state
        assert (state.to_move, state.forced_move()) == (1, Roll())

    def test_the_lowest_seat_begins_if_seat_1_has_left(self):
        state = play(PIPELINE.start(3), "place worker D4", "resign 1", *self.PLACEMENTS)
        assert (state.setting_up, state.to_move, len(state.pieces)) == (False, 2, 6)

    @pytest.mark.parametrize(
        ("entry", "reason"),
        [
            ("place worker A1", Fault.TAKEN),
            ("place guard D4", PipelineFault.ALREADY_PLACED),
            ("place saboteur2 D4", PipelineFault.NO_EXTRA_SABOTEUR),
            ("place king D4", PipelineFault.NO_SUCH_ROLE),
            ("place worker I9", PipelineFault.NO_SUCH_SQUARE),
            ("roll 3", PipelineFault.STILL_SETTING_UP),
        ],
    )
    def test_a_bad_placement_is_refused_with_its_reason(self, entry, reason):
        assert refusal_of(PIPELINE.start(2), *self.PLACEMENTS[:2], entry) is reason


class TestMoving:
    def test_a_piece_takes_exactly_the_roll_and_may_change_direction(self):
        assert reach(play(position("1 worker A1"), "roll 2")) == {"C1", "B2", "A3"}

    def test_a_piece_never_returns_to_where_it_started(self):
        assert "D3" not in reach(play(position("1 worker D3"), "roll 4"))

    def test_a_piece_never_enters_a_square_twice(self):
        assert "B1" not in reach(play(position("1 worker A1, 2 guard A2"), "roll 3"))

    def test_a_piece_never_steps_onto_or_over_another(self):
        assert reach(play(position("1 worker A1, 1 guard B1, 2 guard B2"), "roll 2")) == {"A3"}

    def test_with_up_to_a_piece_may_stop_early(self):
        assert reach(play(position("1 worker A1", steps="up-to"), "roll 2")) == {"B1", "A2", "C1", "B2", "A3"}

    def test_each_piece_moves_once_with_the_same_roll(self):
        state = play(position("1 worker A1, 1 guard H1"), "roll 1", "move worker A2", "move guard H2")
        assert refusal_of(state, "move worker A3") is PipelineFault.ALREADY_MOVED

    @pytest.mark.parametrize(
        ("entries", "reason"),
        [
            (["move worker A2"], PipelineFault.NOT_ROLLED),
            (["roll 7"], PipelineFault.IMPOSSIBLE_ROLL),
            (["roll 1", "roll 1"], PipelineFault.ALREADY_ROLLED),
            (["roll 1", "move worker B2"], PipelineFault.NOT_ONE_STEP),
            (["roll 2", "move worker A2"], PipelineFault.NOT_EXACTLY),
            (["roll 2", "place worker A2"], PipelineFault.SETTING_UP_IS_OVER),
        ],
    )
    def test_a_bad_move_is_refused_with_its_reason(self, entries, reason):
        assert refusal_of(position("1 worker A1"), *entries) is reason


class TestWorking:
    START = play(position("1 worker B2, 2 guard C2", {"B3": ["N"], "C3": []}), "roll 1")

    def test_the_worker_reaches_the_free_squares_around_it_but_not_blanks(self):
        assert {NAMES[square] for square in self.START.workable_squares()} == {
            "A1",
            "B1",
            "C1",
            "A2",
            "A3",
            "B3",
        }

    def test_a_flipped_tile_may_lie_any_of_four_ways(self):
        state = play(self.START, "flip A1 1")
        assert list(map(str, state.legal_moves())) == [f"turn A1 {quarters}" for quarters in range(4)]

    def test_a_blank_needs_no_turning(self):
        assert End() in play(self.START, f"flip A1 {BLANK}").legal_moves()

    def test_the_worker_may_work_before_or_after_moving(self):
        first = play(self.START, "turn B3 1", "move worker A2")
        second = play(self.START, "move worker A2", "turn B3 1")
        assert (first.tiles, first.pieces) == (second.tiles, second.pieces)

    @pytest.mark.parametrize(
        ("entries", "reason"),
        [
            (["flip D4 1"], PipelineFault.NOT_BESIDE_WORKER),
            (["flip C2 1"], PipelineFault.STOOD_ON),
            (["flip B3 1"], PipelineFault.ALREADY_FACE_UP),
            (["flip A1 30"], PipelineFault.IMPOSSIBLE_TILE),
            (["flip A1 1", "end"], PipelineFault.TURN_FIRST),
            (["turn A1 1"], PipelineFault.FACE_DOWN),
            (["turn C3 1"], PipelineFault.BLANK),
            (["turn B3 0"], PipelineFault.IMPOSSIBLE_QUARTERS),
            (["turn B3 1", "flip A1 1"], PipelineFault.ALREADY_ACTED),
        ],
    )
    def test_bad_work_is_refused_with_its_reason(self, entries, reason):
        assert refusal_of(self.START, *entries) is reason


class TestCatching:
    START = play(position("1 saboteur C3, 2 worker C2, 2 guard B3, 1 guard E3, 2 saboteur E2"), "roll 1")

    def test_a_saboteur_catches_a_worker_and_a_guard_a_saboteur(self):
        state = play(self.START, "catch saboteur C2 A1", "catch guard E2 H8")
        assert state.piece_on(read_square("A1"))[:2] == (2, Role.WORKER)
        assert state.piece_on(read_square("H8"))[:2] == (2, Role.SABOTEUR)

    def test_a_piece_in_a_corner_moves_on_its_next_turn(self):
        assert reach(play(self.START, "catch saboteur C2 A1", "end", "roll 1")) == {"A2", "B1"}

    def test_there_is_no_catch_when_the_corners_are_full(self):
        state = position("1 saboteur B1, 2 worker A1, 1 worker H1, 1 guard A8, 2 guard H8")
        assert refusal_of(state, "roll 1", "catch saboteur A1 H1") is PipelineFault.CORNERS_FULL

    def test_partners_cannot_catch_each_other(self):
        state = position("1 saboteur C3, 3 worker C2", seats=4, teams=True)
        assert refusal_of(state, "roll 1", "catch saboteur C2 A1") is PipelineFault.NO_WORKER_THERE

    def test_the_second_saboteur_has_its_own_catch(self):
        state = position("1 saboteur C3, 1 saboteur2 B1, 2 worker C2", extra_saboteur=True)
        assert play(state, "roll 1", "catch saboteur C2 A1", "catch saboteur2 A1 H8").catches == (2, 0)

    @pytest.mark.parametrize(
        ("entries", "reason"),
        [
            (["catch saboteur B3 A1"], PipelineFault.NO_WORKER_THERE),
            (["catch guard D3 A1"], PipelineFault.NO_SABOTEUR_THERE),
            (["move saboteur D3", "catch saboteur C2 A1"], PipelineFault.NOT_BESIDE_CATCHER),
            (["catch worker C2 A1"], PipelineFault.WORKER_CANNOT_CATCH),
            (["catch saboteur C2 D4"], PipelineFault.NOT_A_CORNER),
            (["catch saboteur C2 A1", "catch guard E2 A1"], Fault.TAKEN),
        ],
    )
    def test_a_bad_catch_is_refused_with_its_reason(self, entries, reason):
        assert refusal_of(self.START, *entries) is reason


class TestTheEnd:
    def test_the_goal_is_12_for_two_players_and_10_for_more(self):
        assert [PIPELINE.start(seats).variant.target for seats in (2, 3, 4)] == [12, 10, 10]

    def test_reaching_the_goal_wins_at_once(self):
        assert play(one_turn_from_the_goal(1), "turn D2 1").outcome == Outcome((1,), Ending.GOAL)

    def test_a_player_can_complete_an_opponents_pipeline(self):
        assert play(one_turn_from_the_goal(2), "turn D2 1").outcome.winners == (2,)

    @pytest.mark.parametrize(("owners", "winner"), [((2, 1), 1), ((3, 2), 2)])
    def test_the_mover_comes_first_and_then_turn_order(self, owners, winner):
        assert play(one_turn_from_the_goal(*owners, seats=3), "turn D2 1").outcome.winners == (winner,)

    def test_the_movers_partner_comes_before_the_next_seat_and_both_win(self):
        state = one_turn_from_the_goal(2, 3, seats=4, teams=True)
        assert play(state, "turn D2 1").outcome.winners == (1, 3)
        assert play(
            one_turn_from_the_goal(1, seats=4, teams=True), "resign 3", "turn D2 1"
        ).outcome.winners == (1,)

    def test_the_pipes_of_a_player_who_left_cannot_win(self):
        assert play(one_turn_from_the_goal(2, seats=3), "resign 2", "turn D2 1").outcome is None

    def test_a_flipped_tile_counts_only_once_it_is_turned(self):
        state = position("1 worker D3", {"A2": ["E"], "B2": ["E W"], "C2": ["E W"]}, length=4)
        flipped = play(state, "roll 1", "flip D2 1")
        assert flipped.outcome is None
        assert play(flipped, "turn D2 0").outcome.winners == (1,)
        assert play(flipped, "turn D2 1").outcome is None

    @pytest.mark.parametrize(("tiles", "winners"), [({}, (1, 2)), ({"C3": ["", "N"]}, (2,))])
    def test_after_the_last_round_the_best_progress_wins(self, tiles, winners):
        state = play(position(tiles=tiles, rounds=10), *["roll 1", "end"] * 19, "roll 1")
        assert state.outcome is None
        assert play(state, "end").outcome == Outcome(winners, Ending.ROUND_LIMIT, is_draw=not tiles)

    def test_a_mover_who_leaves_takes_their_pieces_and_leaves_the_tile_as_it_lies(self):
        state = play(position("1 worker B2", seats=3), "roll 1", "flip A1 1", "timeout 1")
        assert (state.to_move, state.flipped, state.tiles[0]) == (2, None, deck(3)[1])
        assert {piece.seat for piece in state.pieces} == {2, 3}

    def test_the_last_side_left_wins(self):
        state = play(position(seats=4, teams=True), "resign 1", "resign 2")
        assert state.outcome is None
        assert play(state, "resign 4").outcome == Outcome((3,), Ending.OTHERS_LEFT)


class TestOptions:
    @pytest.mark.parametrize(
        ("seats", "options", "reason"),
        [
            (5, {}, Fault.WRONG_SEATS),
            (3, {"teams": True}, Fault.WRONG_SEATS),
            (3, {"extra_saboteur": True}, Fault.WRONG_SEATS),
            (4, {"teams": True, "extra_saboteur": True}, PipelineFault.TEAMS_WITH_EXTRA),
            (2, {"goal": "across", "length": 12}, PipelineFault.LENGTH_WITH_ACROSS),
            (2, {"length": 3}, Fault.OUT_OF_RANGE),
            (2, {"rounds": 201}, Fault.OUT_OF_RANGE),
            (2, {"steps": "some"}, Fault.NOT_A_CHOICE),
            (4, {"teams": 1}, Fault.NOT_A_SWITCH),
            (2, {"wobble": True}, Fault.UNKNOWN_OPTION),
        ],
    )
    def test_an_impossible_mix_is_refused_with_its_reason(self, seats, options, reason):
        with pytest.raises(BadOptions) as refusal:
            PIPELINE.start(seats, options)
        assert refusal.value.reason is reason

    def test_a_length_under_10_is_unrated(self):
        assert [PIPELINE.why_unrated({"length": length}) is None for length in (9, 10)] == [False, True]

    def test_naming_a_default_is_still_standard(self):
        assert [PIPELINE.is_standard(seats, {"length": 12}) for seats in (2, 3)] == [True, False]
