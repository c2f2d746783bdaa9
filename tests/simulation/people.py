"""People who play game after game in one channel, going by what the channel shows them."""

from asyncio import sleep

from tests.discord_model.payloads import Mention
from tests.drivers.typed import typable_moves
from tests.simulation.harness.network import Snag
from tests.simulation.ledger import turn_of
from tests.simulation.moves import type_move

_CLOCKS = {"2 minutes": 14, "15 minutes": 2, "1 day": 1}
_TIMES_OUT, _MOVES_AFTER_THE_REMINDER = 0.07, 0.04
"""Of turns. Set-up turns count too."""
_RESIGNS, _ASKS_FOR_THE_BOARD, _BLUNDERS, _TAPS_TWICE, _UNDOES = 0.025, 0.02, 0.04, 0.04, 0.05
"""Of steps."""
_PRESSES_AN_OLD_BUTTON = 0.2
"""Of the moments at which someone acts, if a restore has left any."""


class Regulars:
    pauses = (0.3, 2, 5, 9, 14)
    resigns = _RESIGNS
    ends_the_turn = 0.4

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
        while not self._has_had_enough():
            await sleep(self._rng.choice(self.pauses) * self._rng.uniform(0.5, 1.5))
            game = self._latest_game()
            is_open = game and game.is_open
            place = self._world.discord.channels[game.channel_id].place if is_open else self._home
            if not self._world.discord.lets_people_act(place):
                continue
            shown = [reading for reading in self._world.live(place) if game and reading.game_id == game.id]
            if (old := self._old_boards(place)) and self._rng.random() < _PRESSES_AN_OLD_BUTTON:
                board = self._rng.choice(old)
                control, *_others = board.offering("more") or board.offering("join")
                self._world.click(place, self._rng.choice(self._people), board, control)
            elif not is_open:
                self._start(game)
            elif not shown:
                self._sometimes_ask_for_board(place, game, chance=0.2)
            elif shown[-1].is_lobby:
                self._gather(place, game, shown[-1])
            elif shown[-1].mover and game.positions and self._is_ready_to_move(game, shown[-1]):
                await self._step(place, game, shown[-1])

    def _has_had_enough(self):
        return False

    def _old_boards(self, place):
        return [
            each for each in self._world.visible(place) if each.is_live and self._world.is_left_over(each)
        ]

    def _latest_game(self):
        return next(reversed(games_at(self._world, self._home)), None)

    def _start(self, last):
        rng, world = self._rng, self._world
        results = (
            [result for result in world.results(self._home) if result.game_id == last.id] if last else []
        )
        if results and rng.random() < 0.25:
            self._seats_wanted = len(last.people)
            self._world.click(self._home, self._one_of(last), results[-1], *results[-1].offering("rematch"))
            return
        host, guest = rng.sample(self._people, 2)
        game, options = self._choose_game(guest)
        world.command(self._home, host, f"{game} start", **options)

    def _choose_game(self, guest):
        rng = self._rng
        game = rng.choice(["tribalance", "pipeline"])
        options = {"clock": rng.choices(list(_CLOCKS), _CLOCKS.values())[0]}
        options |= rng.choice([{}, {}, {"opponent": Mention(guest)}, {"computer": "easy"}])
        if game == "pipeline":
            options |= rng.choice([{"rounds": 10}, {"length": 4}])
        self._seats_wanted = rng.choice([2, 2, 3])
        return game, options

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
        turn = game.id, turn_of(_position_on(board, game))
        mood = self._moods.setdefault(turn, self._rng.random())
        if game.clock > 15 * 60 or mood > _TIMES_OUT + _MOVES_AFTER_THE_REMINDER:
            return True
        return mood > _TIMES_OUT and board.is_reminder

    async def _step(self, place, game, board):
        rng = self._rng
        if self._sometimes_ask_for_board(place, game, chance=_ASKS_FOR_THE_BOARD):
            return
        if rng.random() < self.resigns:
            self._world.command(place, self._one_of(game), f"{game.name} resign")
            return
        person = self._one_of(game) if rng.random() < _BLUNDERS else board.mover
        if rng.random() < _UNDOES and game.name == "pipeline":
            self._world.command(place, person, "pipeline undo")
        elif rng.random() < self._tapping:
            await self._tap(place, person, board)
        else:
            self._counts["steps typed"] += 1
            type_move(self._world, place, person, game.name, self._choose_move(_position_on(board, game)))

    def _choose_move(self, state):
        ends_turn = getattr(state, "die", None) and self._rng.random() < self.ends_the_turn
        return "end" if ends_turn else self._rng.choice(typable_moves(state))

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


class Enthusiasts(Regulars):
    """They play a few games to the end, and keep them short, since every step costs the run its time."""

    pauses = (0.5, 1, 2)
    resigns = 0
    ends_the_turn = 0.9
    games_wanted = 4

    def __init__(self, *arguments):
        super().__init__(*arguments)
        # A step takes several taps.
        self._tapping = 0.05
        self._earlier = set(self._world.ledger.games)

    def _has_had_enough(self):
        games = (game for game in games_at(self._world, self._home) if game.id not in self._earlier)
        return sum(bool(game.positions) and not game.is_open for game in games) >= self.games_wanted

    def _choose_game(self, guest):
        game = self._rng.choices(["tribalance", "pipeline"], [3, 1])[0]
        options = {"clock": "2 minutes", "opponent": Mention(guest)}
        return game, options | ({"rounds": 10} if game == "pipeline" else {})

    def _is_ready_to_move(self, game, board):
        return board.position_number == game.position_number

    def _choose_move(self, state):
        if hasattr(state, "odds"):
            # Twelve pieces in a row that do not stay end the game.
            moves = self._rng.choices(typable_moves(state), k=40)
            return min(moves, key=lambda move: state.odds(move.piece, move.space))
        return super()._choose_move(state)


class Stallers(Enthusiasts):
    """They play one game, on a slow line, and its first real turn is spent on trying to stop the clock."""

    pauses = (2.5,)
    games_wanted = 1

    async def play(self):
        def is_theirs(request):
            exchanges, parts = self._world.discord.exchanges, request.path.split("/")
            places = (exchanges[part].place for part in parts if part in exchanges)
            return str(self._home.channel_id) in parts or self._home in places

        with self._world.network.suffering(Snag(is_theirs, delay_there=0.6, delay_back=0.6)):
            await super().play()

    def _choose_game(self, _guest):
        return self._rng.choice(["tribalance", "pipeline"]), {"clock": "2 minutes"}

    def _is_ready_to_move(self, _game, _board):
        return True

    async def _step(self, place, game, board):
        if getattr(game.positions[-1], "setting_up", False):
            await super()._step(place, game, board)
        elif game.mover:
            self._counts["attempts to stall"] += 1
            stall(self._world, place, game)


def games_at(world, home):
    """In the channel, or in its threads."""
    channels = world.discord.channels
    return [
        game
        for game in world.ledger.games.values()
        if channels[home.channel_id] in (channel := channels[game.channel_id], channel.parent)
    ]


def stall(world, place, game):
    """One request by the mover that gets them no further: in Pipeline, a step and its undoing in turn."""
    walks = [move for move in typable_moves(game.positions[-1]) if str(move).startswith("move")]
    if game.log and game.log[-1].startswith("move"):
        world.command(place, game.mover, "pipeline undo")
    elif walks:
        type_move(world, place, game.mover, game.name, walks[0])
    else:
        world.command(place, game.mover, f"{game.name} board")


def _position_on(board, game):
    step = game.numbered.get(board.position_number)
    return step.position if step else game.positions[-1]
