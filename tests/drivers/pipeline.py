from collections import Counter
from functools import partial
from itertools import product

from bot.rules.pipeline.grid import CORNERS, NAMES
from bot.rules.pipeline.moves import Role
from tests.drivers.driver import Command, Driver, Variant
from tests.e2e.messages import told


class Pipeline(Driver):
    name = "pipeline"
    title = "Pipeline"
    can_draw = True
    command_options = {
        "place": ("role", "square"),
        "move": ("role", "square"),
        "catch": ("role", "square", "corner"),
        "end": (),
    }
    option_values = {
        "length": range(4, 33),
        "goal": ("length", "across"),
        "teams": (False, True),
        "extra_saboteur": (False, True),
        "steps": ("exact", "up-to"),
        "rounds": range(10, 201),
    }
    few_turns = {"rounds": 10}
    near_goal = {"length": 5}
    passing_step = "end"

    variants = [
        Variant(2, {"rounds": 10}),
        Variant(3, {"rounds": 10, "length": 4}),
        Variant(4, {"rounds": 10, "goal": "across"}),
        Variant(4, {"rounds": 10, "teams": True, "length": 4}),
        Variant(2, {"rounds": 10, "extra_saboteur": True, "steps": "up-to"}),
    ]
    widest_variants = [
        Variant(2, {}),
        Variant(3, {"goal": "across"}),
        Variant(4, {"steps": "up-to", "length": 32}),
        Variant(4, {"teams": True}),
        Variant(2, {"extra_saboteur": True, "steps": "up-to"}),
    ]
    conceivable_steps = [
        "roll",
        "end",
        *(f"{verb} {role} {square}" for verb, role, square in product(("place", "move"), Role, NAMES)),
        *(f"flip {square}" for square in NAMES),
        *(f"turn {square} {quarters}" for square, quarters in product(NAMES, range(5))),
        *(f"catch {role} {square} {NAMES[corner]}" for role, square, corner in product(Role, NAMES, CORNERS)),
    ]

    setting_up = [
        f"place {role} {square}"
        for role, squares in (("worker", "C3 F6"), ("saboteur", "F5 B7"), ("guard", "B2 G2"))
        for square in squares.split()
    ]
    """For two seats. Seat 1's saboteur ends up beside seat 2's worker."""
    opening = setting_up + ["end"] * 4
    third_round = ["end"] * 2
    whole_game = setting_up + ["end"] * 20

    lesson_solutions = [
        ("D4",),
        ("Move worker", "C2"),
        ("Flip E4", "↻ 3 · 4 of"),
        ("Turn E4", "↻ 1"),
        ("🎯", "A8"),
        ("🎯", "H1"),
        ("Flip G7", "↻ 1 · 12 of"),
    ]
    lesson_solutions_on_page = [
        ("D4",),
        ("C5", "C2"),
        ("E4", "E4", "↻ 3 · 4 of"),
        ("E4", "↻ 1"),
        ("F5, 🎯", "A8"),
        ("F4, 🎯", "H1"),
        ("G7", "G7", "↻ 1 · 12 of"),
    ]
    wrong_answer = ("Skip", "End turn", "Yes")
    wrong_answer_words = "ended your turn"
    rule_pictures = 4
    statistics_line = "Catches: {catches} · turns a game: {turns}.0"
    has_rulings = True
    explains_hints = True
    describes_the_end = True
    has_text_diagram = True
    pictures_resigning = True

    def commands(self, step):
        match step.split():
            case ["flip", square]:
                return [Command("work", {"square": square})]
            case ["turn", square, quarters]:
                return [Command("work", {"square": square}), Command("turn", {"quarters": int(quarters)})]
        return super().commands(step)

    def taps(self, step):
        return {"place": ["Place for me"], "end": ["End turn", "Yes, end"]}[step.split()[0]]

    def taps_on_page(self, step, labels=()):
        match step.split():
            case ["move", role, square]:
                return [next(label for label in labels if label.endswith(f"pick up the {role}")), square]
            case ["turn", square, quarters]:
                return [square, f"↻ {quarters}"]
            case ["catch", _role, square, corner]:
                return [square, corner]
        return self.taps(step)

    async def type_any_step(self, world, channel, player, rng):
        suggested = partial(self.suggested, player, channel, rng)
        play = partial(self.type, player, channel)
        if square := await suggested("place", "square"):
            for role in ("worker", "saboteur", "guard", "saboteur2"):
                if "already placed" not in told(await play(f"place {role} {square}")):
                    break
        elif (quarters := await suggested("turn", "quarters")) is not None:
            await player.slash(channel, "pipeline turn", quarters=quarters)
        elif square := await suggested("work", "square"):
            await player.slash(channel, "pipeline work", square=square)
        else:
            role = rng.choice(["saboteur", "guard"])
            if square := await suggested("catch", "square", role=role):
                await play(f"catch {role} {square} {await suggested('catch', 'corner')}")
            elif square := await suggested("move", "square", role=(role := rng.choice([role, "worker"]))):
                await play(f"move {role} {square}")
            else:
                await play("end")

    def check_conserved(self, before, state):
        standing = Counter((piece.seat, piece.role) for piece in state.pieces)
        if not state.outcome:
            complete = Counter(product(state.seats_after(1), state.variant.roles))
            assert standing <= complete if state.setting_up else standing == complete
        assert len(state.occupied) == len(state.pieces)
        assert sum(map(bool, state.tiles)) + len(state.unfound_tiles) == len(NAMES)
        assert all(
            now.number == was.number for was, now in zip(before.tiles, state.tiles, strict=True) if was
        )
        assert state.scores == state.progress_with(state.tiles)


PIPELINE = Pipeline()
