"""People who hold one tournament after another in a channel, and what must be true of those."""

import asyncio
from collections import Counter
from typing import NamedTuple

from tests.discord_model.reading import read
from tests.process.stand_in import until
from tests.process.table import Table

_ORGANISER = 3 * 10**17
_FORMATS = [
    (3, "tribalance", "knockout"),
    (4, "pipeline", "swiss"),
    (4, "tribalance", "round-robin"),
    (5, "pipeline", "knockout"),
    (5, "tribalance", "swiss"),
    (3, "pipeline", "round-robin"),
]
_LATEST = """
    SELECT id, began_at IS NOT NULL, ended_at IS NOT NULL,
        (SELECT count(*) FROM tournament_entrants WHERE tournament_id = id)
    FROM tournaments ORDER BY id DESC LIMIT 1
"""
_PAIRINGS = "SELECT tournament_id, number, round, first, second, game_id, result FROM tournament_pairings"
_FAULTS = {
    "Games in a tournament's threads that belong to no pairing": """
        SELECT id FROM games WHERE channel_id IN ({channels})
        AND id NOT IN (SELECT game_id FROM tournament_pairings WHERE game_id)
    """,
    "Pairings whose game is missing, or has other players or another result": """
        SELECT tournament_id, number FROM tournament_pairings AS pairing
        LEFT JOIN seats AS one ON (one.game_id, one.seat, one.person_id) = (pairing.game_id, 1, first)
        LEFT JOIN seats AS two ON (two.game_id, two.seat, two.person_id) = (pairing.game_id, 2, second)
        LEFT JOIN results ON (results.game_id, results.seat) = (pairing.game_id, 1)
        WHERE second AND (pairing.game_id OR result IS NOT NULL) AND (
            one.seat IS NULL OR two.seat IS NULL OR result IS NOT
            CASE WHEN fate = 'won' THEN 'first wins' WHEN fate = 'lost' THEN 'second wins'
                 WHEN fate IS NOT NULL THEN 'draw' END)
    """,
    "People who were paired twice in a round, other than after a draw in a knockout": """
        SELECT tournament_id, round, person_id FROM tournament_pairings
        JOIN tournament_entrants USING (tournament_id)
        JOIN (SELECT id, system FROM tournaments) ON id = tournament_id
        WHERE person_id IN (first, second) AND NOT (system = 'knockout' AND result IS 'draw')
        GROUP BY tournament_id, round, person_id HAVING count(*) > 1
    """,
    "Tournaments that ended without all their rounds and results, or without one champion": """
        SELECT id FROM tournaments WHERE ended_at AND (
            (SELECT count(DISTINCT round), total(result IS NULL) FROM tournament_pairings
             WHERE tournament_id = id) IS NOT (rounds, 0)
            OR (SELECT count(*) FROM titles WHERE contest = 'tournament' AND number = id) != 1)
    """,
}


class _Latest(NamedTuple):
    number: int
    has_begun: bool
    is_over: bool
    entrants: int


_NONE_YET = _Latest(0, has_begun=True, is_over=True, entrants=0)


class _Thread(Table):
    """It has one game, which the bot begins."""

    def __init__(self, host, place, *arguments, **options):
        super().__init__(host, place, *arguments, **options)
        for message in host.discord.public_messages(place):
            self._see(message)

    @property
    def awaits_a_move(self):
        return self.board is not None and not self.board.is_result

    async def play(self):
        stored = self._ledger.latest_at(self.place)
        if self._shows_a_turn_in(stored):
            await self.type_a_step(stored)
        else:
            await self._board_other_than(self.board)


class Circuit:
    def __init__(self, host, place, rng, *, resigning):
        self.place = place
        self._host = host
        self._discord = host.discord
        self._ledger = host.ledger
        self._rng = rng
        self._resigning = resigning
        self._threads = {}
        self._pairings = set()

    @property
    def tables(self):
        """One for each thread that has been made."""
        home = self._discord.channel_at(self.place)
        for channel in home.server.channels:
            if channel.parent is home and channel.id not in self._threads:
                _players, game, _system = _format_of(self._latest().number)
                self._threads[channel.id] = _Thread(
                    self._host, channel.place, self._rng, game, resigning=self._resigning
                )
        return list(self._threads.values())

    async def play(self):
        """One step of organising, or one in each running game."""
        latest = number, has_begun, is_over, entrants = self._latest()
        if is_over:
            _players, game, system = _format_of(number + 1)
            await self._say(latest, _ORGANISER, "create", game=game, system=system)
        elif has_begun:
            await until(lambda: self._waiting() or self._latest() != latest, pause=0.05)
            await asyncio.gather(*(table.play() for table in self._waiting()))
        elif entrants < _format_of(number)[0]:
            await self._say(latest, _ORGANISER + entrants, "join")
        else:
            await self._say(latest, _ORGANISER, "begin")

    async def finish(self):
        """Play the present tournament out, and wait until the channel has one message for each."""
        while (latest := self._latest()) == _NONE_YET or not latest.is_over:
            await self.play()
        await until(lambda: not self._waiting())
        await until(lambda: self._messages() == Counter(range(1, latest.number + 1)))

    def faults(self):
        channels = ",".join(str(each.place.channel_id) for each in (self, *self.tables))
        found = {what: self._ledger.rows(query.format(channels=channels)) for what, query in _FAULTS.items()}
        # A pairing gains its game and then its result, and nothing that it has had may change.
        facts = {fact for row in self._ledger.rows(_PAIRINGS) for fact in (row[:5], row[:6], row) if fact[-1]}
        found["Pairings that have changed or gone"] = self._pairings - facts
        if not any(found.values()):
            self._pairings = facts
        return [f"{what}: {rows}" for what, rows in found.items() if rows]

    def _latest(self):
        return next((_Latest(*row) for row in self._ledger.rows(_LATEST)), _NONE_YET)

    def _waiting(self):
        return [table for table in self.tables if table.awaits_a_move]

    def _messages(self):
        messages = map(read, self._discord.public_messages(self.place))
        return Counter(each.tournament_id for each in messages if each.tournament_id)

    async def _say(self, latest, person, command, **options):
        await self._discord.command(self.place, person, f"tournament {command}", **options)
        await until(lambda: self._latest() != latest)


def _format_of(number):
    return _FORMATS[(number - 1) % len(_FORMATS)]
