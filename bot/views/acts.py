"""What a manager or an organiser has done, in words."""

from collections.abc import Sequence

from bot.locale import N_, _
from bot.sessions.acts import Act, ActKind
from bot.views.page import lines
from bot.views.words import mention

_ACTS = {
    ActKind.VOID: N_("{manager} voided game {number}."),
    ActKind.END: N_("{manager} ended game {number}."),
    ActKind.BAR: N_("{manager} barred {player}."),
    ActKind.UNBAR: N_("{manager} lifted the bar on {player}."),
    ActKind.SEASON: N_("{manager} closed season {number}."),
    ActKind.REMOVAL: N_("{manager} removed {player} from the tournament in {channel}."),
    ActKind.CANCELLATION: N_("{manager} cancelled the tournament in {channel}."),
    ActKind.RULED_WIN: N_("{manager} ruled a win for {player} in round {round} in {channel}."),
    ActKind.RULED_LOSS: N_("{manager} ruled a loss for {player} in round {round} in {channel}."),
    ActKind.RULED_DRAW: N_("{manager} ruled a draw for {player} in round {round} in {channel}."),
    ActKind.RULED_BOTH_LOSE: N_(
        "{manager} ruled a loss for both {player} and their opponent in round {round} in {channel}."
    ),
    ActKind.RULED_REPLAY: N_("{manager} ruled a replay for {player} in round {round} in {channel}."),
}


def format_act(act: Act) -> str:
    words = _(_ACTS[act.kind])
    if act.is_own:
        words += " " + _("{manager} is one of its players.")
    return words.format(
        manager=_who(act.manager),
        player=_who(act.user_id),
        number=act.number,
        round=act.round,
        channel=f"<#{act.channel_id}>",
    )


def addressed(text: str, user_ids: Sequence[int]) -> str:
    """Add a line with whichever of these users the text does not mention, so that all are pinged."""
    return lines(text, " ".join(mention(each) for each in user_ids if mention(each) not in text))


def _who(user_id: int | None) -> str:
    return mention(user_id) if user_id else _("(deleted)")
