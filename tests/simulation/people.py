"""People who play game after game in one channel, going by what the channel shows them."""

from asyncio import sleep

from tests.drivers.typed import typable_moves
from tests.process.payloads import Mention
from tests.simulation.moves import type_move

_CLOCKS = {"2 minutes": 14, "15 minutes": 2, "1 day": 1}
_TIMES_OUT, _MOVES_AFTER_THE_REMINDER = 0.07, 0.04
"""Of turns. Set-up turns count too."""
_RESIGNS, _ASKS_FOR_THE_BOARD, _BLUNDERS, _TAPS_TWICE = 0.025, 0.02, 0.04, 0.04
"""Of steps."""


class Regulars:
    def __init__(self, world, home, people, rng, counts):
        self._world = world
        self._home = home
        self._people = people
        self._rng = rng
        self._counts = counts
        self._tapping = rng.choice([0.1, 0.5, 0.9])
        self._seats_wanted = 2
        self._moods = {}

    async def play(self):
        while True:
            await sleep(self._rng.choice([0.3, 2, 5, 9, 14]) * self._rng.uniform(0.5, 1.5))
            game = self._latest_game()
            is_open = game and game.is_open
            place = self._world.discord.channels[game.channel_id].place if is_open else self._home
            if not self._world.discord.lets_people_act(place):
                continue
            shown = [reading for reading in self._world.live(place) if game and reading.game_id == game.id]
            if not is_open:
                self._start(game)
            elif not shown:
                self._sometimes_ask_for_board(place, game, chance=0.2)
            elif shown[-1].is_lobby:
                self._gather(place, game, shown[-1])
            elif shown[-1].mover and self._is_ready_to_move(game, shown[-1]):
                await self._step(place, game, shown[-1])

    def _latest_game(self):
        """At home, or in a thread that the bot has opened there."""
        channels = self._world.discord.channels
        home = channels[self._home.channel_id]
        games = reversed(self._world.ledger.games.values())
        return next((each for each in games if home in (it := channels[each.channel_id], it.parent)), None)

    def _start(self, last):
        rng, world = self._rng, self._world
        results = (
            [result for result in world.results(self._home) if result.game_id == last.id] if last else []
        )
        if results and rng.random() < 0.25:
            self._seats_wanted = len(last.people)
            self._world.click(self._home, self._one_of(last), results[-1], *results[-1].offering("rematch"))
            return
        game = rng.choice(["tribalance", "pipeline"])
        host, guest = rng.sample(self._people, 2)
        options = {"clock": rng.choices(list(_CLOCKS), _CLOCKS.values())[0]}
        options |= rng.choice([{}, {}, {"opponent": Mention(guest)}, {"computer": "easy"}])
        if game == "pipeline":
            options |= rng.choice([{"rounds": 10}, {"length": 4}])
        self._seats_wanted = rng.choice([2, 2, 3])
        world.command(self._home, host, f"{game} start", **options)

    def _gather(self, place, game, lobby):
        if game.positions:
            self._sometimes_ask_for_board(place, game, chance=0.2)
            return
        rng, host = self._rng, game.people[0]
        outsiders = [person for person in self._people if person not in game.people]
        if len(game.people) >= self._seats_wanted:
            # Whoever has been invited has yet to join. For the others it is a harmless mistake.
            if lobby.offering("begin") and rng.random() < 0.6:
                self._ask(place, host, game, lobby, "begin")
            else:
                self._ask(place, self._one_of(game), game, lobby, "join")
        elif rng.random() < 0.05:
            self._world.command(place, host, f"{game.name} cancel")
        elif len(game.people) == 2 and rng.random() < 0.4:
            self._world.command(place, host, f"{game.name} invite", computer="easy")
        else:
            self._ask(place, rng.choice(outsiders), game, lobby, "join")

    def _is_ready_to_move(self, game, board):
        turn = game.id, game.turn_start(min(board.entries, len(game.log)))
        mood = self._moods.setdefault(turn, self._rng.random())
        if game.clock > 15 * 60 or mood > _TIMES_OUT + _MOVES_AFTER_THE_REMINDER:
            return True
        return mood > _TIMES_OUT and board.is_reminder

    async def _step(self, place, game, board):
        rng = self._rng
        if self._sometimes_ask_for_board(place, game, chance=_ASKS_FOR_THE_BOARD):
            return
        if rng.random() < _RESIGNS:
            self._world.command(place, self._one_of(game), f"{game.name} resign")
            return
        person = self._one_of(game) if rng.random() < _BLUNDERS else board.mover
        if rng.random() < self._tapping:
            await self._tap(place, person, board)
        else:
            state = game.positions[min(board.entries, len(game.log))]
            ends_turn = getattr(state, "die", None) and rng.random() < 0.4
            self._counts["steps typed"] += 1
            type_move(
                self._world,
                place,
                person,
                game.name,
                "end" if ends_turn else rng.choice(typable_moves(state)),
            )

    async def _tap(self, place, person, page):
        rng, world = self._rng, self._world
        if page.offering("secrets") and rng.random() < 0.6:
            exchange = self._world.click(place, person, page, *page.offering("secrets"))
            await sleep(2)
            page = next(iter(world.answers(exchange)), page)
        steps = page.offering("step") or page.offering("for_me")
        if steps and world.discord.lets_people_act(place):
            # Most buttons only pick something up.
            [control] = rng.choices(
                steps, [6 if each.values or "@" not in each.arguments[-1] else 1 for each in steps]
            )
            values = [rng.choice(control.values)] if control.values else []
            for _tap in range(2 if rng.random() < _TAPS_TWICE else 1):
                self._counts["steps tapped"] += 1
                self._world.click(place, person, page, control, *values)

    def _ask(self, place, person, game, lobby, action):
        if self._rng.random() < self._tapping:
            self._world.click(place, person, lobby, lobby.offering(action)[0])
        else:
            self._world.command(place, person, f"{game.name} {action}")

    def _sometimes_ask_for_board(self, place, game, *, chance):
        if self._rng.random() < chance:
            return self._world.command(place, self._one_of(game), f"{game.name} board")
        return None

    def _one_of(self, game):
        return self._rng.choice([person for person in game.people if person])
