from itertools import product

from bot.rules.tribalance.board import SPACES
from bot.rules.tribalance.game import HANDS
from tests.drivers.driver import Driver, Variant

_ALWAYS_FALLS = "place 5 A1"


class Tribalance(Driver):
    name = "tribalance"
    title = "Tribalance"
    command_options = {"place": ("piece", "space")}
    option_values = {"wobble": (False, True)}
    has_assist = True
    can_draw = True

    variants = [Variant(seats, options) for options in ({}, {"wobble": False}) for seats in (2, 3)]
    widest_variants = [Variant(2, {}), Variant(3, {"wobble": False})]
    conceivable_steps = [f"place {piece} {space}" for piece, space in product(range(7), SPACES)]

    opening = [f"place 1 {space}" for space in ("D2", "D3", "F3", "F4")]
    third_round = [_ALWAYS_FALLS] * 2
    whole_game = [_ALWAYS_FALLS] * 12

    lesson_solutions = [
        ("2", "D2"),
        ("5", "A1", "Place it anyway"),
        ("1", "G1"),
        ("3", "B1"),
        ("3", "F6"),
        ("1", "F3"),
    ]
    lesson_solutions_on_page = [(f"Piece {piece}", *rest) for piece, *rest in lesson_solutions]
    wrong_answer = ("5", "G7", "Place it anyway")
    wrong_answer_words = "not next to the pivot"
    rule_pictures = 2
    statistics_line = "stayed: {stayed} of {placements}"
    reviews_luck = True
    has_rulings = True
    explains_hints = True
    describes_the_end = True
    has_text_diagram = True
    pictures_resigning = True

    def taps(self, step):
        return [*step.split()[1:], *(["Place it anyway"] if step == _ALWAYS_FALLS else [])]

    def taps_on_page(self, step, labels=()):
        piece, *rest = self.taps(step)
        return [f"Piece {piece}", *rest]

    async def type_any_step(self, world, channel, player, rng):
        piece = await self.suggested(player, channel, rng, "place", "piece")
        space = await self.suggested(player, channel, rng, "place", "space")
        await self.type(player, channel, f"place {piece} {space}")

    def check_conserved(self, before, state):
        for seat in state.all_seats:
            placed = [stone.piece for stone in state.stones if stone.seat == seat]
            assert sorted([*placed, *state.hand(seat)]) == list(HANDS[state.seats])
        assert state.stones[: len(before.stones)] == before.stones
        assert len(state.stones) + len(state.free_spaces) == len(SPACES)
        for corner, load in enumerate(state.loads):
            assert load == sum(stone.piece * stone.space.levers[corner] for stone in state.stones)


TRIBALANCE = Tribalance()
