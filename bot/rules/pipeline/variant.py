"""Pipeline's options, checked."""

from dataclasses import dataclass
from typing import Self

from bot.rules.contract import Options
from bot.rules.errors import BadOptions
from bot.rules.options import allow_only, choice, number, switch
from bot.rules.pipeline.faults import PipelineFault
from bot.rules.pipeline.grid import SIZE, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.tiles import span

LENGTHS = range(4, 33)
ROUNDS = range(10, 201)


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
        allow_only(options, ["length", "goal", "teams", "extra_saboteur", "steps", "rounds"])
        across = choice(options, "goal", "length", "across") == "across"
        if across and "length" in options:
            raise BadOptions(PipelineFault.LENGTH_WITH_ACROSS)
        variant = cls(
            target=SIZE if across else number(options, "length", LENGTHS, default=12 if seats == 2 else 10),
            across=across,
            teams=switch(options, "teams", default=False),
            extra_saboteur=switch(options, "extra_saboteur", default=False),
            exact_steps=choice(options, "steps", "exact", "up-to") == "exact",
            rounds=number(options, "rounds", ROUNDS, default=60),
        )
        if variant.teams and variant.extra_saboteur:
            raise BadOptions(PipelineFault.TEAMS_WITH_EXTRA)
        return variant

    @property
    def roles(self) -> tuple[Role, ...]:
        return tuple(role for role in Role if self.extra_saboteur or role is not Role.SABOTEUR2)

    def progress(self, pipeline: frozenset[Square]) -> int:
        return span(pipeline) if self.across else len(pipeline)
