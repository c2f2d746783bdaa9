"""What must hold after any run, once every fault has healed. Each check yields what it finds wrong."""

import logging
import re
from collections import Counter
from itertools import pairwise

from data.errors import StorageError
from tests.discord_model.reading import read
from tests.discord_model.spans import gaps
from tests.simulation.tournament import (
    lost_or_doubled_games,
    miscounted_announcements,
    wrong_tournament_messages,
)

UNSHOWN_GRACE = 60
"""Time given back need not be shown if it is less than this."""
_UNNOTICED_LAG = 10
"""A board that follows the mover's own step within this many seconds has cost them nothing."""
_AFTERMATH = 120
"""For how long after a fault the bot may still be reconnecting, or waiting to try again."""
_SHOWING_SECONDS = 15
"""What a turn may gain while it and its reminder are shown on a slow line."""
_LONG_ABSENCE = 20 * 3600
"""A day, less what a wrong clock can add."""
_SLACK_SECONDS = 2
_SLACK_PER_OBSTACLE = 0.5
"""The bot hears of each a moment after it began."""
_ROLE_AND_SQUARE = re.compile(r"\b(worker|saboteur2?|guard)\b[^.\n]{0,12}\b[A-H][1-8]\b", re.IGNORECASE)
_ROLE_IN_GRID = re.compile(r"^[1-8] .*\b[1-4][WSGs]\b", re.MULTILINE)


def lost_moves(world):
    for game in world.ledger.games.values():
        if world.ledger.log_on_disk(game.id) != game.log:
            yield f"The log of game {game.id} is not what was committed: {game.log}."
    for change in _writings(world):
        reading = change.reading
        games = (game for game in world.ledger.ever_played if game.id == reading.game_id)
        if reading.game_id is not None and not any(_was_stored(game, reading, change.at) for game in games):
            yield f"This was shown before it was stored: {reading}."


def wrong_boards(world):
    """Only at a moment when no delivery is under way."""
    for channel in world.discord.channels.values():
        games, live = world.ledger.games, world.live(channel.place)
        expected = [game.id for game in games.values() if game.channel_id == channel.id and game.is_open]
        if sorted(reading.game_id for reading in live) != expected:
            yield f"Channel {channel.id} has open games {expected}, and shows {[str(each) for each in live]}."
            continue
        for line in world.visible(channel.place):
            if line.is_ping_line and not world.is_left_over(line):
                yield f"A ping was never made into its board: {line}."
        for reading in live:
            if not _is_true(reading, game := games[reading.game_id], world.time.wall()):
                yield (
                    f"At {world.time.wall():.0f}, game {game.id} has position {game.position_number} "
                    f"and seats {game.people}, and this is not true of it: {reading}."
                )


def overlong_turns(world):
    for game in world.ledger.games.values():
        for board in world.live(world.discord.channels[game.channel_id].place):
            is_turn = board.game_id == game.id and board.mover
            if is_turn and (left := board.deadline - world.time.wall()) > game.clock + _SLACK_SECONDS:
                yield f"A turn of {game.clock} s has {left:.0f} s left: {board}."


def stalled_clocks(world):
    """While nothing is wrong, no turn outlasts its clock, whatever its player does."""
    for game in world.ledger.games.values():
        excuses = (*world.discord.obstacles.of("fault"), *_obstacles_to(world, game))
        faults = [(start, end + _AFTERMATH, cause) for start, end, cause in excuses]
        starts = [at for entries, at in enumerate(game.reached_at) if game.turn_start(entries) == entries]
        for start, end in pairwise([*starts, game.ended_at or world.now()]):
            if (longest := max(gaps(faults, start, end))) > game.clock + _SHOWING_SECONDS:
                yield f"A turn of {game.clock} s in game {game.id} went on for {longest:.0f} s, to {end:.0f}."


def unfair_timeouts(world):
    for game in world.ledger.ever_played:
        for entries, entry in enumerate(game.log):
            if entry.startswith("timeout"):
                yield from _judge_timeout(world, game, entries)


def miscounted_results(world):
    rows = world.ledger.rows
    for game in world.ledger.games.values():
        over = bool(game.positions) and game.ended_at is not None
        seats = [
            seat for (seat,) in rows("SELECT seat FROM results WHERE game_id = ? ORDER BY seat", game.id)
        ]
        if seats != (list(game.positions[0].all_seats) if over else []):
            yield f"Game {game.id} has results for seats {seats}."
        place = world.discord.channels[game.channel_id].place
        if (announced := sum(result.game_id == game.id for result in world.results(place))) != over:
            yield f"The channel holds {announced} results of game {game.id}."
    rated = rows(
        "SELECT games.guild_id, games.game, person_id FROM results JOIN games ON games.id = game_id"
        " WHERE rating_after IS NOT NULL"
    )
    counted = {
        tuple(key): games for *key, games in rows("SELECT guild_id, game, person_id, games FROM ratings")
    }
    if counted != Counter(rated):
        yield f"The ratings count {counted}, and the rated results are {dict(Counter(rated))}."


def stopped_games(world):
    """Nobody here abandons a game, so only a ruling, a lack of people or a day's absence may stop one."""
    for game_id, why in world.ledger.rows(
        "SELECT id, stopped FROM games WHERE stopped IS NOT NULL AND began_at IS NOT NULL"
        " AND NOT EXISTS (SELECT * FROM tournament_pairings WHERE game_id = id AND cause = 'ruling')"
    ):
        game = world.ledger.games[game_id]
        absences = world.discord.obstacles.of(
            f"{world.discord.channels[game.channel_id].server.id} without the bot"
        )
        if any(start + _LONG_ABSENCE <= min(end, game.ended_at) for start, end, _cause in absences):
            continue
        if any(person and seat not in game.positions[-1].left for seat, person in enumerate(game.people, 1)):
            yield f"Game {game_id} was stopped while people were playing it: {why}."


def reused_numbers(world):
    for game_id in world.ledger.removed.keys() & world.ledger.games.keys():
        yield f"The number {game_id} was given to a second game."


def old_controls_at_work(world):
    """A press on the board of a game that a restore removed must reach no game at all."""
    if not world.ledger.removed:
        return
    for change in _writings(world):
        pressed = change.exchange and change.exchange.clicked and read(change.exchange.clicked)
        is_old = (
            pressed
            and world.is_left_over(pressed)
            and change.exchange.made_at > world.ledger.removed[pressed.game_id]
        )
        if is_old and change.reading.game_id == pressed.game_id:
            yield f"{change.exchange.name}, made for an earlier game, was answered with {change.reading}."


def silent_restores(world):
    """The mover of a game that was put back must be pinged, unless they came of their own accord."""
    for game in world.ledger.games.values():
        if not (game.put_back_at and game.is_open_at(game.put_back_at + _AFTERMATH)):
            continue
        mover = game.people[game.position_at(game.put_back_at).mover - 1]
        since = [
            change
            for change in _writings(world)
            if change.at > game.put_back_at and change.reading.channel_id == game.channel_id
        ]
        pinged = {person for change in since if change.verb == "post" for person in change.reading.pinged}
        came = {change.exchange.user_id for change in since if change.exchange}
        if mover and mover not in pinged | came:
            yield f"Game {game.id} was put back, and {mover}, who was to move, was never pinged."


def empty_threads(world):
    """Without Manage Threads, the most that the bot can do is to archive one."""
    for channel in world.discord.channels.values():
        if (
            channel.is_made_by_bot
            and not channel.archived
            and not world.discord.public_messages(channel.place)
        ):
            yield f"The bot left thread {channel.id} empty: {channel.name}."


def public_secrets(world):
    for change in _writings(world):
        if (reading := change.reading).is_private:
            continue
        # Discord shows everyone the options of a command that is answered in public.
        if change.exchange and change.exchange.name == "pipeline place":
            yield f"A secret placement was answered in public: {reading}."
        if _concerns_hidden_roles(world, change):
            steps = (step for control in reading.controls for step in (*control.arguments, *control.values))
            words = "\n".join((reading.text, reading.alt_text, *steps))
            if leak := _ROLE_AND_SQUARE.search(words) or _ROLE_IN_GRID.search(words):
                yield f"A hidden role was public, in {leak[0]!r} of {reading}."


def wordless_pings(world):
    for change in world.changes:
        if change.verb == "post" and change.reading.pinged and not change.reading.notification:
            yield f"This pinged {change.reading.pinged} with no words for a notification: {change.reading}."


def unexpected_tracebacks(world):
    for record in world.logged:
        if record.exc_info and not _is_expected(record):
            yield f"{record.name} logged: {logging.Formatter().format(record)}"


CHECKS = (
    lost_moves,
    wrong_boards,
    overlong_turns,
    stalled_clocks,
    unfair_timeouts,
    miscounted_results,
    stopped_games,
    reused_numbers,
    old_controls_at_work,
    silent_restores,
    empty_threads,
    lost_or_doubled_games,
    wrong_tournament_messages,
    miscounted_announcements,
    public_secrets,
    wordless_pings,
    unexpected_tracebacks,
)


def _writings(world):
    return (change for change in world.changes if change.verb != "delete")


def _was_stored(game, reading, moment):
    if reading.is_result:
        return game.ended_at is not None and game.ended_at <= moment
    if reading.position_number is not None:
        return (
            reading.position_number in game.numbered and game.numbered[reading.position_number].at <= moment
        )
    if reading.is_thinking:
        return any(
            at <= moment and not game.mover_after(entries) for entries, at in enumerate(game.reached_at)
        )
    return True


def _is_true(reading, game, wall_time):
    if not game.positions:
        return reading.is_lobby and all(f"<@{person}>" in reading.text for person in game.people if person)
    is_current = (reading.position_number, reading.mover) == (game.position_number, game.mover)
    return is_current and reading.deadline + UNSHOWN_GRACE >= wall_time


def _obstacles_to(world, game):
    server = world.discord.channels[game.channel_id].server
    return world.discord.obstacles.of(
        *("gateway down", "bot down", "host asleep", "writes failing"),
        *(f"{game.channel_id} locked", f"{server.id} unavailable", f"{server.id} without the bot"),
    )


def _judge_timeout(world, game, entries):
    first, lost_at, loser = game.turn_start(entries), game.reached_at[entries + 1], game.mover_after(entries)
    began_at = max(game.reached_at[first], game.put_back_at if game.put_back_at < lost_at else 0)
    steps = {number: step.at for number, step in game.numbered.items() if began_at <= step.at < lost_at}
    boards = [
        change
        for change in _writings(world)
        if change.reading.is_live and change.reading.game_id == game.id and change.reading.mover == loser
        if change.reading.position_number in steps and began_at <= change.at <= lost_at
    ]
    loss = f"{loser} lost game {game.id} on time after {entries} entries"
    if not boards:
        yield f"{loss}, in a turn that was never shown."
        return
    if not any(change.reading.is_reminder for change in boards):
        yield f"{loss}, without a reminder."
    shown_at, obstacles = boards[0].at, _obstacles_to(world, game)
    for step, taken_at in steps.items():
        caught_up = next((change.at for change in boards if change.reading.position_number >= step), lost_at)
        # The bot counts afresh whenever it hears that an earlier board has arrived.
        if caught_up - taken_at > 2 * _UNNOTICED_LAG:
            obstacles.append((taken_at + _UNNOTICED_LAG, caught_up, "step not shown"))
    obstacles = [(start, end, cause) for start, end, cause in obstacles if start < lost_at and end > shown_at]
    had = sum(gaps(obstacles, shown_at, lost_at))
    if had < game.clock - _SLACK_SECONDS - _SLACK_PER_OBSTACLE * len(obstacles):
        spans = [f"{cause} {start - shown_at:.0f} to {end - shown_at:.0f}" for start, end, cause in obstacles]
        yield f"{loss}, having had {had:.0f} s of {game.clock}. From the turn's showing: {spans}."


def _concerns_hidden_roles(world, change):
    return any(
        getattr(game.position_at(change.at), "setting_up", False)
        for game in world.ledger.ever_played
        if game.channel_id == change.reading.channel_id and change.reading.game_id in (game.id, None)
        if game.put_back_at <= change.at and game.is_open_at(change.at)
    )


def _is_expected(record):
    """discord.py logs a gateway that it cannot reach, and the bot may log a full disk that it has handled."""
    error = record.exc_info[1]
    if record.name == "discord.shard":
        return isinstance(error, OSError)
    return isinstance(error, StorageError) and record.name.startswith(("bot.", "data."))
