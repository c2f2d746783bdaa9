"""`selfplay`: games between computer players, and a summary of them."""

import argparse
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bot.failure import MISCONFIGURED, Failure
from bot.rules.errors import Refusal, excerpt
from bot.rules.games import GAMES
from bot.rules.options import OneOf, Option, Switch

if TYPE_CHECKING:
    from bot.computer.selfplay import Played

_OPTIONS = {option.name: option for game in GAMES.values() for option in game.options}
_SWITCH_WORDS = {"true": True, "false": False}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(GAMES))
    parser.add_argument(
        "--levels",
        default="hard,easy",
        help="one for each seat, with commas: easy, casual, medium, hard, expert, or a baseline: beginner "
        "(default: %(default)s); they move one seat on after each game",
    )
    parser.add_argument("--games", type=int, default=10, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed plays the same games")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write a record of each game here")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="games to play at once (default: 1)")

    rules = parser.add_argument_group("rule options")
    for option in _OPTIONS.values():
        _add_option(rules, option)


def run(arguments: argparse.Namespace) -> int:
    try:
        _play_series(arguments)
    except Refusal as refusal:
        raise Failure(str(refusal), MISCONFIGURED) from refusal
    except OSError as error:
        raise Failure(f"Cannot write {error.filename or 'the results'}: {error.strerror}.") from error
    return 0


def _add_option(group: argparse._ArgumentGroup, option: Option) -> None:
    games = " and ".join(
        name for name, game in GAMES.items() if option.name in (each.name for each in game.options)
    )
    flags = dict.fromkeys(f"--{name}" for name in (option.name.replace("_", "-"), option.name))
    add = partial(group.add_argument, *flags, help=f"{games}: {option.description}")
    if not isinstance(option, Switch):
        add(type=option.kind, metavar="|".join(option.choices) if isinstance(option, OneOf) else "N")
        return
    add(nargs="?", const=True, type=_switch, metavar="true|false")
    if option.default:
        group.add_argument(
            f"--no-{option.name}",
            dest=option.name,
            action="store_const",
            const=False,
            help=f"--{option.name} false",
        )


def _switch(text: str) -> bool | str:
    """Anything but true or false is passed on, for the rules to refuse in their own words."""
    return _SWITCH_WORDS.get(text.lower(), text)


def _play_series(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from bot.computer.selfplay import play_game
    from bot.computer.summary import Summary

    game = arguments.game.strip().lower()
    levels = tuple(level.strip().lower() for level in arguments.levels.split(","))
    options = {name: value for name in _OPTIONS if (value := getattr(arguments, name)) is not None}
    _check(game, levels, options)
    if min(arguments.games, arguments.jobs) < 1:
        raise Failure("--games and --jobs must be at least 1.", MISCONFIGURED)
    if arguments.out:
        arguments.out.mkdir(parents=True, exist_ok=True)

    summary = Summary(levels)
    series = _games(
        partial(play_game, game, options, levels, arguments.seed), arguments.games, arguments.jobs
    )
    for number, played in enumerate(tqdm(series, total=arguments.games, unit="game", leave=False), 1):
        summary.add(played)
        if arguments.out:
            name = f"{game}-{number:0{len(str(arguments.games))}}.json"
            (arguments.out / name).write_text(played.record.to_json(), encoding="utf-8")
    print(f"{game}: {', '.join(levels)}; games: {arguments.games}; seed: {arguments.seed}")
    print(*summary.lines(), sep="\n")


def _check(game: str, levels: tuple[str, ...], options: dict[str, object]) -> None:
    from bot.computer.selfplay import players_of

    if game not in GAMES:
        raise Failure(f"`{excerpt(game)}` is not one of the games: {', '.join(GAMES)}.", MISCONFIGURED)
    known = players_of(game)
    for level in levels:
        if level not in known:
            raise Failure(
                f"`{excerpt(level)}` is not one of the levels in {game}: {', '.join(known)}.", MISCONFIGURED
            )
    GAMES[game].start(len(levels), options)


def _games(play: Callable[[int], "Played"], count: int, jobs: int) -> Iterator["Played"]:
    from bot.computer.process_pool import ProcessPool

    if jobs == 1:
        yield from map(play, range(count))
        return
    pool = ProcessPool(min(jobs, count))
    try:
        games = deque(pool.submit(play, number) for number in range(count))
        while games:
            yield games.popleft().result()
    finally:
        pool.kill()
