"""What the computer has to say about Tribalance, in one sentence."""

from collections.abc import Sequence

from bot.computer.advice import Hint, Remark
from bot.computer.tribalance.reasons import Comparison, Edge, Luck, Motive, PlacementReason
from bot.locale import N_, _, decimal, ngettext
from bot.rules.contract import Move
from bot.rules.tribalance.state import Placed, PlacePiece, TribalanceState
from bot.views.table import Table
from bot.views.words import percent

_SENTENCES = {
    Motive.LAST_PIECE: N_(
        "If your last piece stays, the endgame begins and one touch knocks an opponent out."
    ),
    Motive.DENIES: N_("If it stays, it spoils the next player’s best-scoring placement."),
    Motive.GIVES_LESS: N_("Going for more points now would hand the next player a better placement."),
    Motive.SAVES_HEAVY: N_("It spends a light piece and saves your heavy ones for later."),
}
_EDGES = {
    Edge.CAN_STAY: N_("It can stay, and the piece that was played could not."),
    Edge.AVOIDS_KNOCK_OUT: N_("It lowers the risk of being knocked out from {played} to {better}."),
    Edge.SAFER: N_("It is likelier to stay: {better} against {played}."),
    Edge.RICHER: N_("It scores more: {better} against {played}."),
    Edge.OFFERS_LESS: N_(
        "It leaves less for the next player, whose best placement then scores about {better}, not {played}."
    ),
    Edge.SHEDS_HEAVY: N_("It places a {better} while there is room. Pieces left in hand count against you."),
    Edge.KEEPS_HEAVY: N_("It spends a {better}, and saves the {played} for a better moment."),
}


def explain(hint: Hint) -> str:
    reason = hint.reason
    if isinstance(reason, Comparison):
        if reason.edge is Edge.PAYS_LATER:
            return ""
        figure = percent if reason.edge in (Edge.AVOIDS_KNOCK_OUT, Edge.SAFER) else str
        return _(_EDGES[reason.edge]).format(better=figure(reason.better), played=figure(reason.played))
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


def format_luck(before: Table[TribalanceState], played: Sequence[Move], *, is_good: bool) -> str:
    state, (move,) = before.state, played
    assert isinstance(move, PlacePiece)
    placed = next(event for event in reversed(state.play(move).events) if isinstance(event, Placed))
    if placed.stayed:
        words = _("{player} risked a {piece} on {space} ({chance} to stay), and it stayed.")
    elif placed.knocked_out:
        words = _("{player} risked a {piece} on {space} ({chance} to stay), and was knocked out.")
    else:
        words = _("{player} risked a {piece} on {space} ({chance} to stay), and it fell.")
    chance = percent(state.odds(move.piece, move.space))
    return words.format(player=before.name(state.mover), piece=move.piece, space=move.space, chance=chance)


def format_remark(remark: Remark) -> str:
    assert isinstance(remark, Luck)
    return _("Luck: of {placements} placements, {expected} were expected to stay, and {stayed} did.").format(
        placements=remark.placements, expected=decimal(remark.expected), stayed=remark.stayed
    )
