"""Looks back over a game: how the chances changed, and the choices and luck that changed them."""

from collections.abc import Iterator, Sequence

from bot.computer.advice import NOTABLE_CHANCE, PlayedTurn, Reason, Review, Verdict
from bot.computer.players import engine_of
from bot.rules.contract import Ending, Leave, State
from bot.rules.games import GAMES
from bot.rules.record import Record, turn_ends

WORST_TURNS = 3
"""How many of each seat's turns get a thorough look, after a quick one at them all."""
LARGEST_STEPS = 4
"""How many turns get one for moving the chart most."""
AS_GOOD_AS_WON = 0.8
"""With a smaller chance than this for the winner, it was the leaving that decided a game."""


def review(record: Record) -> Review:
    positions = list(record.positions())
    engine, turns = engine_of(positions[0]), list(played_turns(record, positions))
    points = [engine.chances(positions[end]) for end in turn_ends(positions)]
    verdicts = judge(_worth_a_look(turns, points))
    moments = [each for each in verdicts if each.is_slip or abs(each.luck) >= NOTABLE_CHANCE]
    moments.sort(key=lambda each: (-abs(each.swing), -each.cost))
    return Review(
        chances=tuple(zip(*points, strict=True)),
        moments=tuple(moments),
        deciding=_deciding(moments, positions[-1], points),
        remarks=engine.remarks(positions),
    )


def judge(turns: Sequence[PlayedTurn]) -> list[Verdict]:
    """Compare each turn with the best that a full search finds, and with its average luck."""
    verdicts = []
    for turn in turns:
        engine, state, played = engine_of(turn.before), turn.before, turn.played
        cost, better, chance = engine.regret(state, played, thorough=True)
        reason = engine.contrast(state, played, better) if better else Reason()
        luck = engine.luck(state, played)
        verdicts.append(
            Verdict(state.mover, turn.number, turn.entry, played, better, cost, reason, -chance, luck)
        )
    return verdicts


def played_turns(record: Record, positions: Sequence[State]) -> Iterator[PlayedTurn]:
    """Each turn from its first decision, unless someone's leaving cut into it."""
    moves, ends = [GAMES[record.game].parse(text) for text in record.log], turn_ends(positions)
    start = 0
    for index, move in enumerate(moves):
        before, after = positions[index : index + 2]
        if after.outcome or after.turns_taken != before.turns_taken:
            played = tuple(moves[start : index + 1])
            if not any(isinstance(step, Leave) for step in played):
                yield PlayedTurn(ends.index(index + 1), start, positions[start], played)
            start = index + 1
        elif before.setting_up or after.mover != before.mover:
            start = index + 1
        elif start == index and (isinstance(move, Leave) or before.forced_move()):
            start += 1


def _worth_a_look(turns: Sequence[PlayedTurn], points: Sequence[Sequence[float]]) -> list[PlayedTurn]:
    def step(turn: PlayedTurn) -> float:
        return abs(
            points[turn.number][turn.before.mover - 1] - points[turn.number - 1][turn.before.mover - 1]
        )

    def harm(turn: PlayedTurn) -> tuple[float, float]:
        regret = engine_of(turn.before).regret(turn.before, turn.played, thorough=False)
        return round(regret.chance, 2), regret.cost

    chosen = sorted(turns, key=step)[-LARGEST_STEPS:]
    for seat in range(1, len(points[0]) + 1):
        chosen += sorted((turn for turn in turns if turn.before.mover == seat), key=harm)[-WORST_TURNS:]
    return [turn for turn in turns if any(turn is each for each in chosen)]


def _deciding(moments: Sequence[Verdict], end: State, points: Sequence[Sequence[float]]) -> Verdict | None:
    """The largest swing towards a winner or away from a loser."""
    outcome = end.outcome
    if not outcome or outcome.is_draw:
        return None
    if outcome.ending is Ending.OTHERS_LEFT and points[-2][outcome.winners[0] - 1] < AS_GOOD_AS_WON:
        return None
    winning = {partner for seat in outcome.winners for partner in end.side_of(seat)}
    return next((each for each in moments if (each.swing > 0) == (each.seat in winning)), None)
