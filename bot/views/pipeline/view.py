"""Pipeline as messages."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean

from bot.locale import N_, _, decimal
from bot.rules.contract import Ending, Options, Seat
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.variant import Variant
from bot.views.contract import GameView, SecretWords
from bot.views.controls import Row
from bot.views.pipeline import advice, controls, description, lessons, offers, rulebook, status, story, taps
from bot.views.pipeline.beats import beats
from bot.views.pipeline.focus import Focus, check_focus
from bot.views.pipeline.words import format_progress
from bot.views.table import Table


class PipelineView(GameView[PipelineState]):
    title = "Pipeline"
    blurb = N_("Turn tiles to build a pipeline, while saboteurs and guards give chase. For 2 to 4 players.")
    has_spotlight = True
    secret_words = SecretWords(
        open=N_("Place a piece"),
        for_me=N_("Place for me"),
        reminder=N_("Only you can see your roles."),
        revealed=N_("All the pieces are placed and revealed. Play goes on at the channel's board."),
    )

    scene = staticmethod(offers.scene)
    compared = staticmethod(offers.compared)
    format_difference = staticmethod(advice.format_difference)
    format_luck = staticmethod(advice.format_luck)
    beats = staticmethod(beats)
    headline = staticmethod(story.headline)
    format_moves = staticmethod(story.format_moves)
    story = staticmethod(story.story)
    status = staticmethod(status.status)
    position = staticmethod(description.position)
    choices = staticmethod(description.choices)
    text_board = staticmethod(description.text_board)
    check_focus = staticmethod(check_focus)
    explain = staticmethod(advice.explain)
    rules = staticmethod(rulebook.rules)
    first_help = staticmethod(lessons.first_help)
    lessons = staticmethod(lessons.lessons)
    hint_controls = staticmethod(taps.hint_controls)

    def prompt(self, table: Table[PipelineState]) -> str:
        return taps.prompt(table) if table.can_tap else controls.prompt(table)

    def controls(self, table: Table[PipelineState]) -> list[Row]:
        return taps.controls(table) if table.can_tap else controls.controls(table)

    def round_of(self, state: PipelineState) -> int:
        return 0 if state.setting_up else state.round

    def format_options(self, options: Options) -> list[str]:
        variant = Variant.read(options, seats=2)
        if variant.across:
            goal = _("Goal: a pipeline across the board, from side to side.")
        elif "length" in options:
            goal = _("Goal: a pipeline of length {length}.").format(length=variant.target)
        else:
            goal = _("Goal: a pipeline of length 12, or 10 with three or four players.")
        terms = {
            f"{goal} " + _("At most {rounds} rounds.").format(rounds=variant.rounds): True,
            _(
                "With four players, `across` takes some 200 turns, and one game in four runs out of rounds."
            ): variant.across and not variant.teams and not variant.extra_saboteur,
            _("Teams: seats 1 and 3 against 2 and 4."): variant.teams,
            _("Each player has an extra saboteur."): variant.extra_saboteur,
            _("Steps: a piece may take up to the number rolled."): not variant.exact_steps,
        }
        return [words for words, applies in terms.items() if applies]

    def secret_default(self, state: PipelineState, rng: Random) -> str:
        """Everyone sees the order of placing, so a fixed order of roles would give them away."""
        return str(Focus(role=rng.choice(state.unplaced_roles()))) if state.setting_up else ""

    def format_waiting(self, table: Table[PipelineState]) -> str:
        if sum(piece.seat == table.viewer for piece in table.state.pieces) < len(table.state.variant.roles):
            return _("Your pieces so far. Place the next one when your turn comes round.")
        return _("All your pieces are placed. Play begins on the channel's board.")

    def format_score(self, state: PipelineState, seat: Seat) -> str:
        return f"**{format_progress(state, state.scores[seat - 1])}**"

    def format_cost(self, cost: float) -> str:
        return _("{amount} tiles of progress").format(amount=decimal(cost))

    def format_ending(self, state: PipelineState) -> str:
        if state.outcome and state.outcome.is_draw:
            return _("The last round is over, and progress is level.")
        if state.outcome and state.outcome.ending is Ending.ROUND_LIMIT:
            return _("The last round is over, so the best progress wins.")
        return _("The pipeline was completed in round {round}.").format(round=state.round)

    def format_high_score(self, high_score: int) -> str:
        return _("a win in round {round}").format(round=high_score)

    def format_statistics(self, totals: Mapping[str, int], scores: Sequence[int]) -> list[str]:
        return [
            _("Best progress: {best} · average: {average}").format(
                best=max(scores), average=decimal(fmean(scores))
            ),
            _("Catches: {catches} · turns a game: {turns}").format(
                catches=totals["catches"], turns=decimal(totals["turns"] / len(scores))
            ),
        ]
