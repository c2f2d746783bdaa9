"""What players are told where the bot cannot speak unasked."""

from bot.locale import N_, _
from bot.sessions.places import Obstacle
from bot.views.page import Page

_CAUSES = {
    Obstacle.NOT_A_MEMBER: N_(
        "I am not a member of this server, so I cannot post by myself. A manager can add me as a bot."
    ),
    Obstacle.CANNOT_VIEW: N_(
        "To post here by myself, I need the View Channel and Send Messages permissions."
    ),
    Obstacle.CANNOT_SEND: N_("To post here by myself, I need the Send Messages permission."),
    Obstacle.CANNOT_SEND_IN_THREADS: N_(
        "To post here by myself, I need the Send Messages in Threads permission."
    ),
    Obstacle.PRIVATE_THREAD: N_("To post here by myself, I need to be added to this private thread."),
}


def format_obstacle(obstacle: Obstacle, game: str) -> str:
    advice = _(
        "Until then, use `/{game} board` to see the latest. Nobody runs out of time without a reminder."
    )
    return f"⚠️ {_(_CAUSES[obstacle])} {advice.format(game=game)}"


def guest_page(invite_link: str) -> Page:
    words = _(
        "I am only a guest here and not a member, so games have no clocks or ratings, and I can only answer. "
        "Anyone here can join and play by the buttons, and come back whenever they like. "
        "For the rest, [add me to a server](<{link}>)."
    )
    return Page(words.format(link=invite_link))


def muted_page() -> Page:
    return Page(
        _(
            "This server shows my answers to you alone, so nobody else can join or watch. "
            "You can play the computer. To play others, you need the Use External Apps permission here."
        )
    )
