"""Simulated people who play whole games, knowing only what the bot shows them."""

from itertools import count
from random import Random

import discord

from tests.e2e.messages import (
    controls,
    pick,
)
from tests.effort import either

_MOST_STEPS = 3000
_KEEN_STEPS = either(quick=36, thorough=_MOST_STEPS)
_MOVES = (":step:", ":secrets:", ":undo:")


async def play_out(world, game, take_step, channel=None, until=None, seed=1):
    rng, channel = Random(seed), channel or world.channel
    for _step in range(_MOST_STEPS):
        if world.is_over(channel) or (until and until()):
            return
        if player := world.mover(channel):
            await take_step(world, game, channel, player, rng)
        else:
            await world.wait(1.01)
    raise AssertionError("The game did not end.")


async def by_controls(world, game, channel, player, rng):
    message = world.board(channel)
    if any(":secrets:" in control.custom_id for control in controls(message)):
        await _use(player, message, controls(message)[0], rng)
        message = world.private(player, channel)
    moves = [control for control in controls(message) if any(kind in control.custom_id for kind in _MOVES)]
    # Buttons are tried in proportion to menus' options, or most clicks would only change the selection.
    weights = [1 if isinstance(control, discord.Button) else 4 for control in moves]
    await _use(player, message, rng.choices(moves, weights)[0], rng)


async def by_commands(world, game, channel, player, rng):
    await game.type_any_step(world, channel, player, rng)


def tiring(take_step):
    """The same players, who after a while pass whenever they can, so that a long game ends sooner."""
    steps = count()

    async def or_pass(world, game, channel, player, rng):
        entries = len(world.log())
        if game.passing_step and next(steps) >= _KEEN_STEPS:
            await game.type(player, channel, game.passing_step)
        if len(world.log()) == entries:
            await take_step(world, game, channel, player, rng)

    return or_pass


async def type_steps(world, game, steps, channel=None):
    """Each is typed by whoever is to move."""
    channel = channel or world.channel
    for step in steps:
        await game.type(world.mover(channel), channel, step)


async def tap(world, player, taps):
    """Each label in turn, on the channel's board as it then is."""
    for label in taps:
        await pick(player, world.board(), label)


async def from_home(world, player, *path, channel=None):
    """Type `/play` and press each label in turn. Gives the last answer."""
    channel = channel or world.channel
    answer = await player.slash(channel, "play")
    for label in path:
        answer = await pick(player, world.private(player, channel), label)
    return answer


async def past_the_opening(world, game, channel=None):
    await type_steps(world, game, game.opening, channel)


async def won_by_first_player(world, game, channel=None, **options):
    await world.start(game, channel=channel, **options)
    await past_the_opening(world, game, channel)
    await world.players[1].slash(channel or world.channel, f"{game} resign")


async def _use(player, message, control, rng):
    if isinstance(control, discord.Button):
        await player.click(message, custom_id=control.custom_id)
    else:
        await player.select(message, [rng.choice(control.options).value], custom_id=control.custom_id)
