"""People who hold a tournament in one channel, and what must be true of it."""

from asyncio import sleep
from collections import Counter

from tests.discord_model.payloads import Mention
from tests.simulation.people import Regulars, games_at

ORGANISER = 200
_HAS_THREADS = 0.8
_RESIGNS, _SURPRISES = 0.12, 0.02
"""Of the moments at which someone acts."""
_PAIRINGS = """
    SELECT round, game_id, result, cause, one.user_id, other.user_id FROM tournament_pairings
    JOIN people AS one ON one.id = first JOIN people AS other ON other.id = second
"""


class Entrants(Regulars):
    """They play as regulars do, but resign sooner, so that faults meet the changes of round."""

    async def play(self):
        rng, world = self._rng, self._world
        world.discord.set_permissions(self._home, create_public_threads=rng.random() < _HAS_THREADS)
        while True:
            await sleep(rng.uniform(0.2, 3))
            if not world.discord.lets_people_act(self._home):
                continue
            stored = world.ledger.rows("SELECT began_at, ended_at FROM tournaments")
            if not stored:
                self._create()
            elif stored[0][0] is None:
                self._enter()
            elif stored[0][1] is None and rng.random() < _SURPRISES:
                self._surprise()
            elif games := [game for game in games_at(world, self._home) if game.is_open]:
                await self._play_in(rng.choice(games))

    def _create(self):
        rng = self._rng
        game, system = (
            rng.choice(["tribalance", "pipeline"]),
            rng.choice(["swiss", "round-robin", "knockout"]),
        )
        starts = rng.choice([{}, {}, {"starts": "in 40 seconds"}])
        self._say(ORGANISER, "create", game=game, system=system, clock="2 minutes", **starts)

    def _enter(self):
        world = self._world
        entered = world.ledger.rows("SELECT user_id FROM tournament_entrants JOIN people ON id = person_id")
        if not (missing := [person for person in self._people if (person,) not in entered]):
            if not world.ledger.rows("SELECT * FROM tournaments WHERE is_scheduled"):
                self._say(ORGANISER, "begin")
        elif (shown := live_messages(world, self._home)) and self._rng.random() < self._tapping:
            world.click(self._home, self._rng.choice(missing), shown[-1], shown[-1].controls[0])
        else:
            self._say(self._rng.choice(missing), "join")

    def _surprise(self):
        rng, person = self._rng, self._rng.choice(self._people)
        if rng.random() < 0.5:
            self._say(person, rng.choice(["leave", "join"]))
        else:
            self._say(ORGANISER, "rule", player=Mention(person), result=rng.choice(["win", "draw", "replay"]))

    async def _play_in(self, game):
        place = self._world.discord.channels[game.channel_id].place
        boards = [board for board in self._world.live(place) if board.game_id == game.id and board.mover]
        if not (boards and game.positions and self._world.discord.lets_people_act(place)):
            return
        if self._rng.random() < _RESIGNS:
            self._world.command(place, self._one_of(game), f"{game.name} resign")
        elif self._is_ready_to_move(game, boards[-1]):
            await self._step(place, game, boards[-1])

    def _say(self, person, command, **options):
        self._world.command(self._home, person, f"tournament {command}", **options)


def live_messages(world, home):
    return [each for each in world.visible(home) if each.tournament_id]


def is_running(world):
    return bool(world.ledger.rows("SELECT * FROM tournaments WHERE began_at AND ended_at IS NULL"))


def lost_or_doubled_games(world):
    """Nobody starts a game of their own where a tournament is held."""
    for home in _homes(world):
        games = {game.id: game for game in games_at(world, home)}
        for number, game_id, result, cause, *people in world.ledger.rows(_PAIRINGS):
            what = f"The pairing of {people} in round {number}"
            if (game := games.pop(game_id, None)) is None:
                if cause not in ("forfeit", "ruling"):
                    yield f"{what} has no game."
            elif game.people != people or game.is_open != (result is None):
                yield f"{what} has the result {result}, which game {game_id} of {game.people} denies."
            elif cause == "play" and result != _result_of(game):
                yield f"{what} has the result {result}, but game {game_id} says {_result_of(game)}."
        if games:
            yield f"Games {list(games)} belong to no pairing."


def wrong_tournament_messages(world):
    for home in _homes(world):
        shown = live_messages(world, home)
        if len(shown) != 1:
            yield f"The tournament has {len(shown)} live messages: {[str(each) for each in shown]}."
            continue
        [(has_ended,)] = world.ledger.rows("SELECT ended_at IS NOT NULL FROM tournaments")
        threads = [f"<#{game.channel_id}>" for game in games_at(world, home) if game.is_open]
        linked = all(each in shown[0].text for each in threads if each != f"<#{home.channel_id}>")
        if not linked or has_ended != ("Organise another" in shown[0].text):
            yield f"The tournament's games are in {threads}, and this is not true of it: {shown[0].text}"


def miscounted_announcements(world):
    """A ruling is announced once, and a no-show at most once, unless a restore let it happen again."""
    for home in _homes(world):
        posted = Counter(each.subject for each in world.visible(home))
        for (act,) in world.ledger.rows("SELECT id FROM acts WHERE channel_id = ?", home.channel_id):
            if (times := posted[f"tournament_act{act}"]) != 1:
                yield f"Act {act} was announced {times} times."
        for game in games_at(world, home):
            if (times := posted[f"no_show{game.id}"]) > 1 and not game.put_back_at:
                yield f"The no-show in game {game.id} was announced {times} times."


def _homes(world):
    return [
        world.discord.channels[each].place
        for (each,) in world.ledger.rows("SELECT channel_id FROM tournaments")
    ]


def _result_of(game):
    outcome = game.positions[-1].outcome
    return "draw" if outcome.is_draw else {(1,): "first wins", (2,): "second wins"}[outcome.winners]
