"""What must hold after any run, once every fault has healed. Each check yields what it finds wrong."""

import logging
import re
from collections import Counter

from data.errors import StorageError
from tests.simulation.model.spans import seconds_outside
from tests.simulation.tournament import lost_or_doubled_games, wrong_tournament_messages

UNSHOWN_GRACE = 60
"""Time given back need not be shown if it is less than this."""
_UNNOTICED_LAG = 5
"""A board that follows its step within this many seconds has cost the player nothing."""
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
        reading, game = change.reading, world.ledger.games.get(change.reading.game_id)
        if reading.game_id is not None and not (game and _was_stored(game, reading, change.at)):
            yield f"This was shown before it was stored: {reading}."


def wrong_boards(world):
    """Only at a moment when no delivery is under way."""
    for channel in world.discord.channels.values():
        games, live = world.ledger.games, world.live(channel.place)
        expected = [game.id for game in games.values() if game.channel_id == channel.id and game.is_open]
        if sorted(reading.game_id for reading in live) != expected:
            yield f"Channel {channel.id} has open games {expected}, and shows {[str(each) for each in live]}."
            continue
        for reading in live:
            if not _is_true(reading, game := games[reading.game_id], world.time.wall()):
                yield (
                    f"At {world.time.wall():.0f}, game {game.id} has {len(game.log)} entries and seats "
                    f"{game.people}, and this is not true of it: {reading}."
                )


def overlong_turns(world):
    for game in world.ledger.games.values():
        for board in world.live(world.discord.channels[game.channel_id].place):
            is_turn = board.game_id == game.id and board.mover
            if is_turn and (left := board.deadline - world.time.wall()) > game.clock + _SLACK_SECONDS:
                yield f"A turn of {game.clock} s has {left:.0f} s left: {board}."


def unfair_timeouts(world):
    for game in world.ledger.games.values():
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
    """Nobody here abandons a game or removes the bot, so only a ruling or a lack of people may stop one."""
    for game_id, why in world.ledger.rows(
        "SELECT id, stopped FROM games WHERE stopped IS NOT NULL AND began_at IS NOT NULL"
        " AND NOT EXISTS (SELECT * FROM tournament_pairings WHERE game_id = id AND cause = 'ruling')"
    ):
        game = world.ledger.games[game_id]
        if any(person and seat not in game.positions[-1].left for seat, person in enumerate(game.people, 1)):
            yield f"Game {game_id} was stopped while people were playing it: {why}."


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
    unfair_timeouts,
    miscounted_results,
    stopped_games,
    lost_or_doubled_games,
    wrong_tournament_messages,
    public_secrets,
    wordless_pings,
    unexpected_tracebacks,
)


def _writings(world):
    return (change for change in world.changes if change.verb != "delete")


def _was_stored(game, reading, moment):
    if reading.is_result:
        return game.ended_at is not None and game.ended_at <= moment
    if reading.entries is not None:
        return reading.entries <= len(game.log) and game.reached_at[reading.entries] <= moment
    if reading.is_thinking:
        return any(
            at <= moment and not game.mover_after(entries) for entries, at in enumerate(game.reached_at)
        )
    return True


def _is_true(reading, game, wall_time):
    if not game.positions:
        return reading.is_lobby and all(f"<@{person}>" in reading.text for person in game.people if person)
    is_current = (reading.entries, reading.mover) == (len(game.log), game.mover)
    return is_current and reading.deadline + UNSHOWN_GRACE >= wall_time


def _judge_timeout(world, game, entries):
    first, lost_at, loser = game.turn_start(entries), game.reached_at[entries + 1], game.mover_after(entries)
    boards = [
        change
        for change in _writings(world)
        if change.reading.is_live and change.reading.game_id == game.id and change.reading.mover == loser
        if change.reading.entries >= first and change.at <= lost_at
    ]
    loss = f"{loser} lost game {game.id} on time after {entries} entries"
    if not boards:
        yield f"{loss}, in a turn that was never shown."
        return
    if not any(change.reading.is_reminder for change in boards):
        yield f"{loss}, without a reminder."
    shown_at, server = boards[0].at, world.discord.channels[game.channel_id].server
    obstacles = world.discord.obstacles.of(
        *("gateway down", "bot down", "host asleep", "writes failing"),
        *(f"{game.channel_id} locked", f"{server.id} unavailable"),
    )
    for step in range(first + 1, entries + 1):
        caught_up = next((change.at for change in boards if change.reading.entries >= step), lost_at)
        if caught_up - game.reached_at[step] > _UNNOTICED_LAG:
            obstacles.append((game.reached_at[step], caught_up, "step not shown"))
    obstacles = [(start, end, cause) for start, end, cause in obstacles if start < lost_at and end > shown_at]
    had = seconds_outside(obstacles, shown_at, lost_at)
    if had < game.clock - _SLACK_SECONDS - _SLACK_PER_OBSTACLE * len(obstacles):
        spans = [f"{cause} {start - shown_at:.0f} to {end - shown_at:.0f}" for start, end, cause in obstacles]
        yield f"{loss}, having had {had:.0f} s of {game.clock}. From the turn's showing: {spans}."


def _concerns_hidden_roles(world, change):
    return any(
        getattr(game.position_at(change.at), "setting_up", False)
        for game in world.ledger.games.values()
        if game.channel_id == change.reading.channel_id and change.reading.game_id in (game.id, None)
        if game.ended_at is None or game.ended_at > change.at
    )


def _is_expected(record):
    """discord.py logs a gateway that it cannot reach, and the bot may log a full disk that it has handled."""
    error = record.exc_info[1]
    if record.name == "discord.shard":
        return isinstance(error, OSError)
    return isinstance(error, StorageError) and record.name.startswith(("bot.", "data."))
