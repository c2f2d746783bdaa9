"""What the computer has to say about Tribalance, in one sentence."""

from bot.computer.advice import Hint, Remark
from bot.computer.tribalance.reasons import Luck, Motive, PlacementReason
from bot.locale import N_, _, decimal, ngettext

_SENTENCES = {
    Motive.LAST_PIECE: N_(
        "If your last piece stays, the endgame begins and one touch knocks an opponent out."
    ),
    Motive.DENIES: N_("If it stays, it spoils the next player’s best-scoring placement."),
    Motive.GIVES_LESS: N_("Going for more points now would hand the next player a better placement."),
    Motive.SAVES_HEAVY: N_("It spends a light piece and saves your heavy ones for later."),
}


def explain(hint: Hint) -> str:
    reason = hint.reason
    assert isinstance(reason, PlacementReason)
    if reason.motive is not Motive.SCORES:
        return _(_SENTENCES[reason.motive])
    if reason.odds == 1:
        return ngettext(
            "It scores {points} point and is sure to stay.",
            "It scores {points} points and is sure to stay.",
            reason.points,
        ).format(points=reason.points)
    return ngettext(
        "It scores {points} point if it stays, and the chance of that is {chances} in {total}.",
        "It scores {points} points if it stays, and the chance of that is {chances} in {total}.",
        reason.points,
    ).format(points=reason.points, chances=reason.odds.numerator, total=reason.odds.denominator)


def tell_remark(remark: Remark) -> str:
    assert isinstance(remark, Luck)
    return _("Luck: of {placements} placements, {expected} were expected to stay, and {stayed} did.").format(
        placements=remark.placements, expected=decimal(remark.expected), stayed=remark.stayed
    )
