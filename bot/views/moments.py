"""A review's key moments: their order, and what is said of each."""

from bot.computer.advice import NOTABLE_CHANCE, Hint, Review, Verdict
from bot.locale import _
from bot.rules.contract import Seat, State
from bot.views.contract import GameView
from bot.views.table import Table
from bot.views.words import percent

_MOST_OWN, _MOST_OTHERS = 4, 3
_DECISIVE = 0.1
"""The least change in a chance of winning that can be said to have decided a game."""


def key_moments(review: Review, reader: Seat | None) -> list[Verdict]:
    """The one that decided the game, then the reader's own, then the others', each by size."""
    deciding = deciding_moment(review)
    rest = [each for each in review.moments if each != deciding]
    own = [each for each in rest if each.seat == reader][:_MOST_OWN]
    others = [each for each in rest if each.seat != reader][: _MOST_OTHERS + _MOST_OWN * (reader is None)]
    return [*([deciding] if deciding else []), *own, *others]


def deciding_moment(review: Review) -> Verdict | None:
    return review.deciding if review.deciding and abs(review.deciding.swing) >= _DECISIVE else None


def _is_luck(moment: Verdict) -> bool:
    """In a game that is already lost a slip changes no chances, and is still no matter of luck."""
    return moment.is_luck and abs(moment.luck) >= NOTABLE_CHANCE


def name_of(moment: Verdict, round_: int, *, is_deciding: bool) -> str:
    if not _is_luck(moment):
        words = _("Skill decided it in round {round}") if is_deciding else _("A slip in round {round}")
    elif is_deciding:
        words = _("Luck decided it in round {round}")
    else:
        words = _("Good luck in round {round}") if moment.luck > 0 else _("Bad luck in round {round}")
    return words.format(round=round_)


def format_moment(view: GameView[State], before: Table[State], moment: Verdict) -> str:
    if _is_luck(moment):
        return view.format_luck(before, moment.played, is_good=moment.luck > 0)
    return _("{player} gave away about {loss} with “{move}”.").format(
        player=before.name(moment.seat),
        loss=format_loss(view, moment, in_chances=moment.skill <= -NOTABLE_CHANCE),
        move=view.format_difference(moment.played, moment.better),
    )


def format_loss(view: GameView[State], verdict: Verdict, *, in_chances: bool) -> str:
    if in_chances:
        return _("{percent} in winning chances").format(percent=percent(abs(verdict.skill)))
    return view.format_cost(verdict.cost)


def format_better(view: GameView[State], before: Table[State], verdict: Verdict) -> str:
    """It names whom it is for, since the reasons say “you”."""
    if not (verdict.is_slip and verdict.better):
        return _("The choice itself was sound.")
    advice = _("Better for {colour}: **{move}**.").format(
        colour=before.colour(verdict.seat), move=view.format_difference(verdict.better, verdict.played)
    )
    worth = _("It is worth about {cost} more in the long run.").format(cost=view.format_cost(verdict.cost))
    return f"{advice} {view.explain(Hint(verdict.better, verdict.reason)) or worth}"
