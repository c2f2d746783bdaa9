"""Pipeline's options, checked."""

from dataclasses import dataclass
from typing import Self

from bot.locale import N_
from bot.rules.contract import Options
from bot.rules.errors import BadOptions
from bot.rules.options import Number, OneOf, Switch
from bot.rules.pipeline.faults import PipelineFault
from bot.rules.pipeline.grid import SIZE, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.tiles import span

LENGTH = Number(
    "length",
    N_("The length that wins, from 4 to 32 (unrated under 10)"),
    range(4, 33),
    12,
    label=N_("The length that wins"),
)
GOAL = OneOf(
    "goal",
    N_("Win by length (the default), or across the board, which with four players often drags on"),
    (N_("length"), N_("across")),
    label=N_("Win by reaching across the board"),
)
TEAMS = Switch("teams", N_("Two against two"), label=N_("Two against two"))
EXTRA_SABOTEUR = Switch(
    "extra_saboteur",
    N_("A second saboteur each, for two players"),
    label=N_("A second saboteur each, for two players"),
)
STEPS = OneOf(
    "steps",
    N_("Move exactly as far as the die shows (the default), or up to that"),
    (N_("exact"), N_("up-to")),
    label=N_("Move up to as far as the die shows"),
)
ROUNDS = Number(
    "rounds",
    N_("The round limit, from 10 to 200 (60 by default)"),
    range(10, 201),
    60,
    label=N_("The round limit"),
)
OPTIONS = LENGTH, GOAL, TEAMS, EXTRA_SABOTEUR, STEPS, ROUNDS

_CROWDED_LENGTH = 10
"""The default with three or four seats."""


@dataclass(frozen=True)
class Variant:
    target: int
    """The progress that wins."""
    across: bool
    teams: bool
    extra_saboteur: bool
    exact_steps: bool
    rounds: int

    @classmethod
    def read(cls, options: Options, seats: int) -> Self:
        across = GOAL.read(options) == "across"
        if across and LENGTH.name in options:
            raise BadOptions(PipelineFault.LENGTH_WITH_ACROSS)
        length = LENGTH.read(options) if seats == 2 or LENGTH.name in options else _CROWDED_LENGTH
        variant = cls(
            target=SIZE if across else length,
            across=across,
            teams=TEAMS.read(options),
            extra_saboteur=EXTRA_SABOTEUR.read(options),
            exact_steps=STEPS.read(options) == "exact",
            rounds=ROUNDS.read(options),
        )
        if variant.teams and variant.extra_saboteur:
            raise BadOptions(PipelineFault.TEAMS_WITH_EXTRA)
        return variant

    @property
    def roles(self) -> tuple[Role, ...]:
        return tuple(role for role in Role if self.extra_saboteur or role is not Role.SABOTEUR2)

    def progress(self, pipeline: frozenset[Square]) -> int:
        return span(pipeline) if self.across else len(pipeline)
