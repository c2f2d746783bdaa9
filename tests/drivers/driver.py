"""What the tests that every game shares need to know about one game.

A step is written as in a game's log, without its chance: "place 1 D2". The defaults play the first
legal move each time, which suits a game without luck.
"""

from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple

from bot.rules.contract import advance
from bot.rules.games import GAMES
from bot.rules.record import Record
from bot.views.games import view_of
from tests.e2e.messages import files_of


class Variant(NamedTuple):
    seats: int
    options: dict


class Command(NamedTuple):
    """One of the game's slash commands."""

    name: str
    options: dict


class Driver:
    name: ClassVar[str]
    title: ClassVar[str]
    command_options: ClassVar[dict[str, tuple[str, ...]]]
    """For each kind of step, the names that its command gives to the words after the first."""
    lesson_solutions: ClassVar[list[tuple[str, ...]]] = []
    """For each lesson, the labels that its own help tells the learner to tap."""
    lesson_solutions_on_page: ClassVar[list[tuple[str, ...]]] = []
    wrong_answer: ClassVar[tuple[str, ...]]
    """Labels that, from the first lesson, lead to failing one. Only a game with lessons needs them."""
    wrong_answer_words: ClassVar[str]
    """Part of what the learner is then told."""

    option_values: ClassVar[dict] = {}
    """Every value of each option."""
    few_turns: ClassVar[dict] = {}
    """Options that end a game soon however badly it is played, and leave it rated."""
    near_goal: ClassVar[dict] = {}
    """Options that let good play win soon."""
    passing_step = None
    """One that ends a turn at once, in a game whose turns have several steps."""
    can_draw = False
    has_assist = False
    rule_pictures = 0
    statistics_line = ""
    """What only this game's `stats` say after one game, to be filled in with its `State.statistics`."""
    reviews_luck = False
    has_rulings = False
    explains_hints = False
    describes_the_end = False
    """The alt text of a finished game says that it is over."""
    has_text_diagram = False
    """Without pictures, the board is drawn in a code block."""
    pictures_resigning = False
    """The last picture of a resigned game differs from the one before."""

    def __str__(self):
        return self.name

    @property
    def rules(self):
        return GAMES[self.name]

    @property
    def has_lessons(self):
        return bool(view_of(self.name).lessons())

    @property
    def seat_counts(self):
        return self.rules.seat_counts({})

    @property
    def variants(self):
        """Between them they use every rule, in games that are quick to play at random."""
        return [Variant(seats, {}) for seats in self.seat_counts]

    @property
    def widest_variants(self):
        """Those that need the most controls and the longest texts."""
        return self.variants

    @property
    def conceivable_steps(self):
        """Every step that is legal in some position, and perhaps some that never are."""
        return [str(move) for move in self.rules.start(self.seat_counts[-1]).legal_moves()]

    @property
    def first_step(self):
        """After it, the second seat is to move."""
        return self.opening[0]

    @property
    def first_taps(self):
        """The labels that play some first step from the public board."""
        return self.taps(self.first_step)

    @property
    def opening(self):
        """Steps for two seats in turn, which give each two quiet turns, so that the game counts."""
        return [step for step, turns in self._plain_game if turns < 2]

    @property
    def third_round(self):
        """After the opening, a step for each seat that is its whole turn."""
        return [step for step, turns in self._plain_game if turns == 2]

    @property
    def whole_game(self):
        """Steps for two seats with `few_turns`. The last one ends the game, whatever chance does."""
        return [step for step, _turns in self._plain_game]

    @property
    def drawn_game(self):
        """Like `whole_game`, but it ends level."""
        return self.whole_game

    def commands(self, step):
        """What is typed to play the step."""
        name, *words = step.split()
        values = (int(word) if word.isdecimal() else word for word in words)
        return [Command(name, dict(zip(self.command_options[name], values, strict=True)))]

    def taps(self, step):
        """The labels that play the step. They need be right only for the scripted steps above."""
        return [view_of(self.name).format_moves([self.rules.parse(step)])]

    def taps_on_page(self, step, labels=()):
        """The same on the tappable board, where these labels are in sight."""
        return self.taps(step)

    async def type(self, player, channel, step):
        """Returns the answer to the last command."""
        for command in self.commands(step):
            answer = await player.slash(channel, f"{self} {command.name}", **command.options)
        return answer

    async def type_any_step(self, world, channel, player, rng):
        answer = await player.slash(channel, f"{self} export")
        state = Record.from_json(await files_of(answer.response)[0].read()).replay()
        await self.type(player, channel, str(rng.choice(state.legal_moves())))

    async def suggested(self, player, channel, rng, command, option, **given):
        """Any value that autocomplete offers, or None."""
        choices = await player.autocomplete(channel, f"{self} {command}", option, "", **given)
        return rng.choice(choices)["value"] if choices else None

    def check_conserved(self, before, state):
        """Assert that a step has made and lost none of the game's pieces."""

    @cached_property
    def _plain_game(self):
        """Each step, with the number of turns that both seats had had before it."""
        state, steps = self.rules.start(2, self.few_turns), []
        while not state.outcome:
            move = state.legal_moves()[0]
            steps.append((str(move), min(state.turns_taken)))
            state, _entries = advance(state, [move], Random(0))
        return steps
