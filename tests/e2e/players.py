"""Simulated people who play whole games, knowing only what the bot shows them."""

from random import Random

import discord

from tests.e2e.messages import (
    controls,
    text_of,
)

_MOST_STEPS = 3000
_MOVES = (":step:", ":secrets:")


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
    async def suggested(command, option, **given):
        choices = await player.autocomplete(channel, f"{game} {command}", option, "", **given)
        return rng.choice(choices)["value"] if choices else None

    async def run(command, **options):
        return await player.slash(channel, f"{game} {command}", **options)

    if game == "tribalance":
        await run("place", piece=await suggested("place", "piece"), space=await suggested("place", "space"))
    elif square := await suggested("place", "square"):
        for role in ("worker", "saboteur", "guard", "saboteur2"):
            if "already placed" not in text_of((await run("place", role=role, square=square)).response):
                break
    elif (quarters := await suggested("turn", "quarters")) is not None:
        await run("turn", quarters=quarters)
    elif square := await suggested("work", "square"):
        await run("work", square=square)
    else:
        role = rng.choice(["saboteur", "guard"])
        if square := await suggested("catch", "square", role=role):
            await run("catch", role=role, square=square, corner=await suggested("catch", "corner"))
        elif square := await suggested("move", "square", role=(role := rng.choice([role, "worker"]))):
            await run("move", role=role, square=square)
        else:
            await run("end")


async def past_the_opening(world, game, channel=None):
    """Two quiet turns each for two players, after which the game counts."""
    channel = channel or world.channel
    if game == "tribalance":
        steps = [("place", {"piece": 1, "space": space}) for space in ("D2", "D3", "F3", "F4")]
    else:
        steps = [("place", options) for options in SETTING_UP] + [("end", {})] * 4
    for command, options in steps:
        await world.mover(channel).slash(channel, f"{game} {command}", **options)


async def won_by_first_player(world, game, channel=None, **options):
    await world.start(game, channel=channel, **options)
    await past_the_opening(world, game, channel)
    await world.players[1].slash(channel or world.channel, f"{game} resign")


async def _use(player, message, control, rng):
    if isinstance(control, discord.Button):
        await player.click(message, custom_id=control.custom_id)
    else:
        await player.select(message, [rng.choice(control.options).value], custom_id=control.custom_id)


SETTING_UP = [
    {"role": role, "square": square}
    for role, squares in (("worker", "C3 F6"), ("saboteur", "F5 B7"), ("guard", "B2 G2"))
    for square in squares.split()
]
"""For two seats. Seat 1's saboteur ends up beside seat 2's worker."""
