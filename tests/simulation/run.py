"""One seed: people play while things go wrong, everything heals, and the checks have their say."""

import asyncio
from asyncio import sleep
from collections import Counter
from random import Random
from typing import NamedTuple

from tests.simulation.checks import CHECKS, UNSHOWN_GRACE
from tests.simulation.faults import KINDS, Faults
from tests.simulation.harness.world import simulate
from tests.simulation.people import Enthusiasts, Regulars
from tests.simulation.tournament import Entrants, is_running

_PLAYING_SECONDS = 240
_OTHER_FAULTS = (1, 8)
_LAST_OUTAGE_SECONDS = 90
"""It outlasts the people. Otherwise their clicks would mend nearly every board before a retry had to."""
_HEALING_SECONDS = 200
"""For a rate limit and a reconnection to end, and then for two retries."""
_QUIET_SECONDS = 5
_EARLY_SECONDS = 2
_LONGEST_WAIT = 5 * 60
"""For a turn to run out at the end."""
_LONGEST_TOURNAMENT = 30 * 60
"""For one that everybody has walked away from."""
_MANAGER = 100
_WITH_PICTURES, _WITH_THREADS_ON = 0.02, 0.25


class Problem(NamedTuple):
    check: str
    text: str


class Report(NamedTuple):
    seed: int
    problems: list
    counts: Counter


def run_seed(seed, *, kinds=tuple(KINDS), trace=None):
    async def story(world):
        counts = await play(
            world,
            Random(seed),
            _plan(seed, kinds),
            with_tournament=seed % 2 == 0,
            with_last_outage=seed % 5 == 3 and "5xx" in kinds,
        )
        problems = await judge(world) or await _see_out_the_tournament(world)
        return Report(seed, problems, counts + _what_happened(world))

    return simulate(story, seed=seed, trace=trace)


def _plan(seed, kinds):
    """The kinds take turns to be certain, so that a short row of seeds meets them all."""
    if not kinds:
        return []
    rng, certain = Random(f"plan {seed}"), kinds[seed % len(kinds)]
    # A few kinds that keep meeting each other find more than a little of everything.
    pool = rng.sample(kinds, min(len(kinds), rng.choice([2, 4, 8, len(kinds)])))
    return [certain, certain, *rng.choices(pool, k=rng.randint(*_OTHER_FAULTS))]


async def play(world, rng, plan, *, with_tournament, with_last_outage):
    """Until every fault has healed and the bot has had time to catch up."""
    counts = Counter()
    homes = await _open_tables(world, rng, needs_threads="slow threads" in plan)
    crowds = rng.sample([Regulars, Regulars, Enthusiasts], len(homes))
    playing = [
        asyncio.create_task(crowd(world, home, [101, 102, 103, 104], Random(rng.random()), counts).play())
        for crowd, home in zip(crowds, homes, strict=True)
    ]
    if with_tournament:
        homes.append(hall := world.places[3])
        people = list(range(201, 201 + rng.randint(3, 6)))
        playing.append(
            asyncio.create_task(Entrants(world, hall, people, Random(rng.random()), counts).play())
        )
    faults = Faults(world, homes, Random(rng.random()), counts)
    planned = [faults.inject(kind, after=rng.uniform(10, _PLAYING_SECONDS)) for kind in plan]
    if with_last_outage:
        planned.append(
            faults.outage(after=_PLAYING_SECONDS - _LAST_OUTAGE_SECONDS / 3, seconds=_LAST_OUTAGE_SECONDS)
        )
    injecting = asyncio.gather(*planned)
    # People leave before the last faults heal, so that no click of theirs mends a board for the bot.
    for task in (await asyncio.wait(playing, timeout=_PLAYING_SECONDS))[0]:
        task.result()
    for task in playing:
        task.cancel()
    await injecting
    world.note("HEALED", "everything")
    await sleep(_HEALING_SECONDS)
    return counts


async def judge(world):
    await _quiet_moment(world)
    problems = _run_checks(world)
    promises = {
        game.id: (len(game.log), board.deadline - world.time.wall_error)
        for game in world.ledger.games.values()
        for board in world.live(world.discord.channels[game.channel_id].place)
        if game.is_open and board.game_id == game.id and board.mover
        if board.deadline - world.time.wall() <= _LONGEST_WAIT
    }
    if problems or not promises:
        return problems
    # A clock that stood for ever would pass every check, so the turns under way are left to run out.
    await sleep(max(deadline for _entries, deadline in promises.values()) + UNSHOWN_GRACE - world.now())
    await _quiet_moment(world)
    return [Problem("false_deadlines", text) for text in _false_deadlines(world, promises)] + _run_checks(
        world
    )


async def _see_out_the_tournament(world):
    if not is_running(world):
        return []
    await world.until(lambda: not is_running(world), within=_LONGEST_TOURNAMENT, what="the tournament to end")
    await _quiet_moment(world)
    return _run_checks(world)


async def _open_tables(world, rng, *, needs_threads):
    """A channel and a thread in one server, and a channel in another, where games may open in threads."""
    discord, (first, second, third, _fourth) = world.discord, world.places
    homes = [first, discord.add_thread(second), third]
    if rng.random() < _WITH_PICTURES:
        discord.set_permissions(rng.choice(homes), attach_files=True)
    await world.start()
    if rng.random() < _WITH_THREADS_ON or needs_threads:
        discord.servers[third.guild_id].managers.add(_MANAGER)
        world.command(third, _MANAGER, "games settings", threads=True)
    return homes


async def _quiet_moment(world):
    """Games go on ending by the clock, and no board is true in the instant after."""

    def is_quiet():
        stored = (game.reached_at[-1] for game in world.ledger.games.values() if game.positions)
        shown = (change.at for change in world.changes[-1:])
        return world.now() - max([*stored, *shown, world.ledger.tournament_changed_at]) >= _QUIET_SECONDS

    await world.until(is_quiet, within=_HEALING_SECONDS, what="the bot to come to rest")


def _run_checks(world):
    return [Problem(check.__name__, text) for check in CHECKS for text in check(world)]


def _false_deadlines(world, promises):
    for game_id, (entries, deadline) in promises.items():
        ran_out = world.ledger.games[game_id].reached_at[entries + 1 :]
        if not ran_out:
            yield f"The clock of game {game_id} did not run out when its board said."
        elif ran_out[0] < deadline - _EARLY_SECONDS:
            yield f"The clock of game {game_id} ran out {ran_out[0] - deadline:+.0f} s off its deadline."


def _what_happened(world):
    counts = Counter(
        {"interactions": len(world.discord.exchanges), "failed starts": world.host.failed_starts}
    )
    for game in world.ledger.games.values():
        if not game.positions:
            continue
        is_in_thread = world.discord.channels[game.channel_id].parent
        counts.update([f"games: {game.name}", f"games: {len(game.people)} seats"])
        counts["games: with a computer"] += None in game.people
        counts["games: in a thread"] += bool(is_in_thread)
        counts["games"] += 1
        counts["entries"] += len(game.log)
        counts["timeouts"] += sum(entry.startswith("timeout") for entry in game.log)
        counts["resignations"] += sum(entry.startswith("resign") for entry in game.log)
        counts["results"] += game.ended_at is not None
        if game.positions[-1].outcome and not game.log[-1].startswith(("timeout", "resign")):
            counts.update(["results: played out", f"results: played out, {game.name}"])
    [(counts["results: rated"],)] = world.ledger.rows(
        "SELECT count(DISTINCT game_id) FROM results WHERE rating_after IS NOT NULL"
    )
    counts.update(
        f"tournaments: {system}" for (system,) in world.ledger.rows("SELECT system FROM tournaments")
    )
    for cause, shares_the_channel in world.ledger.rows(
        "SELECT cause, tournament_pairings.channel_id = tournaments.channel_id"
        " FROM tournament_pairings JOIN tournaments ON id = tournament_id"
    ):
        counts[f"pairings: {cause}"] += 1
        counts["pairings: without a thread"] += bool(shares_the_channel)
    counts["pictures"] = sum(
        bool(change.reading.files) for change in world.changes if change.verb != "delete"
    )
    return counts
