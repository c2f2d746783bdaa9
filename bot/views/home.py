"""The home panel, and the pages that only lead on from it."""

from collections.abc import Sequence

from bot.computer.levels import Level
from bot.locale import _, listed
from bot.rules.games import GAMES
from bot.sessions.games.lobby import StartRequest
from bot.sessions.games.session import Session
from bot.sessions.places import Caller
from bot.views import ids, ways_in
from bot.views.controls import Button, Choice, Menu, Row, Style, button_rows
from bot.views.games import view_of
from bot.views.id_format import Stem
from bot.views.my_games import game_line, games_menu
from bot.views.page import Page, lines, paragraphs, small
from bot.views.result import game_label
from bot.views.tutorial import first_game, lesson_control
from bot.views.ways_in import WayIn, buttons_for
from bot.views.words import LEVELS

_WAITING_SHOWN = 5
_WAYS_TO_PLAY = ways_in.PLAY_SOMEONE, ways_in.PLAY_THE_COMPUTER


def home_page(
    caller: Caller,
    games: Sequence[Session],
    extras: Sequence[WayIn],
    *,
    on_page: bool,
    can_open: bool,
) -> Page:
    """Home for one person, who has these games open."""
    # On the page a game needs no channel of its own.
    waiting = [
        game for game in games if game.waits_for(caller.user_id) and (on_page or not game.is_set_aside)
    ]
    listing = [game_line(game, caller.user_id, on_page=on_page) for game in waiting[:_WAITING_SHOWN]]
    text = lines(
        "## " + _("Board games"),
        lines("**" + _("Waiting for you") + "**", *listing) if waiting else _invitation(),
    )
    # The page's list has no links to follow.
    to_waiting = [Button(game_label(game), ids.GAME(game.id), Style.GO) for game in waiting[:_WAITING_SHOWN]]
    rows = [
        *(button_rows(to_waiting) if on_page else ()),
        *games_menu(_("Go to one of my games"), games, caller),
        buttons_for(caller, _WAYS_TO_PLAY),
        *button_rows(buttons_for(caller, _others(extras, can_open=can_open and not on_page))),
        *([[ways_in.SIGN_OUT.button()]] if on_page else ()),
    ]
    return Page(text, rows)


def panel_page(extras: Sequence[WayIn], *, can_open: bool) -> Page:
    """Home for a whole channel. Nothing on it can go out of date."""
    note = small(_("Only you see the answers. `/play` opens this anywhere."))
    first_row = [entry.button() for entry in (*_WAYS_TO_PLAY, ways_in.MY_GAMES)]
    others = [entry.button() for entry in _others(extras, can_open=can_open)]
    return Page(lines("## " + _("Board games"), _invitation(), note), [first_row, *button_rows(others)])


def hello_page() -> Page:
    text = lines(
        _("Hello! I bring two board games, to play with each other or against the computer."),
        _blurbs(),
        small(_("Press **Play**, or type `/play` anywhere. Managers can press **Set up**, but need not.")),
    )
    return Page(text, [[ways_in.PLAY.button(), ways_in.SET_UP.button()]])


def more_page(caller: Caller, extras: Sequence[WayIn], contact: str | None, *, on_page: bool) -> Page:
    typing = _("All this can be typed too. The commands begin with {commands}.").format(
        commands=listed([f"`/{name}`" for name in (*GAMES, "games")])
    )
    own = [ways_in.SIGN_OUT_EVERYWHERE] if on_page else [ways_in.SETTINGS, ways_in.PRIVACY, ways_in.SET_UP]
    ways = ways_in.MY_GAMES, *extras, *own, ways_in.HOME
    text = lines("## " + _("More"), None if on_page else typing, contact)
    return Page(text, button_rows(buttons_for(caller, ways)))


def computers_page() -> Page:
    """Each game at the lowest level in one press, and at any other from a menu."""

    def levels(game: str) -> Row:
        title = view_of(game).title
        choices = [
            Choice(
                f"{title}: {_(LEVELS[level])}", ids.START(StartRequest(game, computer=level), False).as_choice
            )
            for level in Level
        ]
        variant = Choice(_("Choose the variant first…"), ids.START(StartRequest(game), False).as_choice)
        return Menu(_("{game}: choose a level").format(game=title), Stem(ids.START), [*choices, variant])

    first_games = [
        Button(
            f"{view_of(game).title}: {_(LEVELS[Level.EASY])}", ids.START(first_game(game), False), Style.GO
        )
        for game in GAMES
    ]
    text = lines("## " + _("Play the computer"), _("It begins at once, with no clock and no rating."))
    return Page(text, [first_games, *map(levels, GAMES), [ways_in.HOME.button()]])


def learn_page() -> Page:
    def row(game: str) -> Row:
        title = view_of(game).title
        return [
            Button(_("Learn {game}").format(game=title), lesson_control(game), Style.PRIMARY),
            Button(_("{game} rules").format(game=title), ids.RULES(game, 1)),
        ]

    text = paragraphs(
        lines("## " + _("Learn"), _blurbs()), _("The lessons take a few minutes, and only you see them.")
    )
    return Page(text, [*map(row, GAMES), [ways_in.HOME.button()]])


def _others(extras: Sequence[WayIn], *, can_open: bool) -> list[WayIn]:
    browser = [ways_in.IN_THE_BROWSER] if can_open else []
    return [ways_in.LEARN, *extras, ways_in.STANDINGS, *browser, ways_in.MORE]


def _invitation() -> str:
    titles = listed([view_of(game).title for game in GAMES])
    return _("{games}. New to them? Press **Learn**.").format(games=titles)


def _blurbs() -> str:
    return lines(*(f"**{view_of(game).title}**: {_(view_of(game).blurb)}" for game in GAMES))
