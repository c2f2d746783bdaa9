"""Trying a move, or playing on against the computer, from a position of a finished game."""

import asyncio
from collections.abc import Sequence
from functools import reduce

from bot.actions.archive import check_over
from bot.actions.context import Context
from bot.rules.contract import Leave, Move, Seat, same_turn
from bot.sessions.games.session import Session
from bot.sessions.games.timeline import Variation, stops_of
from bot.views.id_format import UnknownControl
from bot.views.retry import forgotten, playing_page, verdict_page
from bot.views.table import read_step


async def try_out(ctx: Context, session: Session, number: int, seat: Seat, key: str, step: str) -> None:
    """Take a step in the variation with this key. Seat 0 tries one turn, and any other plays on."""
    check_over(session)
    services, can_tap = ctx.services, ctx.conversation.can_tap
    services.replay_steps.spend(ctx.caller.user_id)
    entries = services.variations.find(session, number, key)
    variation = await asyncio.to_thread(_resumed, session, number, seat, entries or ())
    meaning = [] if entries is None else read_step(session.rules, step)
    if not isinstance(meaning, str):
        variation = _taking(variation, seat, meaning)
    variation = await _until_next_choice(ctx, variation, seat)
    if not seat and variation.has_left_first_turn:
        turns = [variation.first_turn, *filter(None, [variation.stop.next_turn])]
        page = verdict_page(variation, *await services.computer.judge(ctx.caller, turns), can_tap=can_tap)
    else:
        page = playing_page(variation, seat, meaning if isinstance(meaning, str) else "", can_tap=can_tap)
    services.variations.keep(variation)
    await ctx.conversation.turn_to(forgotten(page) if entries is None else page)


async def _until_next_choice(ctx: Context, variation: Variation, seat: Seat) -> Variation:
    """Take the forced steps and the computer's turns. A turn that is only tried stops at its end."""
    while not (state := variation.state).outcome and (seat or not variation.has_left_first_turn):
        if forced := state.forced_move():
            variation = variation.choosing(forced)
        elif seat in (0, state.mover):
            break
        else:
            moves = await ctx.services.computer.reply(variation.session, state)
            variation = reduce(Variation.choosing, moves, variation)
    return variation


def _resumed(session: Session, number: int, seat: Seat, entries: Sequence[Move]) -> Variation:
    stop = next(iter(stops_of(session)[number:]), None)
    if not (stop and stop.can_be_played) or seat > stop.state.seats or seat in stop.state.left:
        raise UnknownControl
    return Variation(session, number, stop, stop.state).after(entries)


def _taking(variation: Variation, seat: Seat, moves: Sequence[Move]) -> Variation:
    """The moves must all be of one turn, which is the player's to take."""
    start = variation.state if seat else variation.stop.state
    for move in moves:
        if isinstance(move, Leave) or seat not in (0, start.mover) or not same_turn(start, variation.state):
            raise UnknownControl
        variation = variation.choosing(move)
    return variation
