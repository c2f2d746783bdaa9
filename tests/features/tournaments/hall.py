"""A tournament under simcord, followed through its export as anyone could follow it."""

import json
import re

from bot.features.tournaments.model.progress import BREAK
from tests.drivers.registry import DRIVERS
from tests.e2e.messages import controls, files_of, pick, text_of, told
from tests.e2e.players import type_steps


class Hall:
    def __init__(self, world):
        self.world = world
        self.channel = world.channel
        self.players = world.players
        self.organiser = world.member("organiser")
        self.game = DRIVERS[0]

    async def say(self, person, command, channel=None, **options):
        """The private answer, once the bot has done all that follows."""
        answer = await person.slash(channel or self.channel, f"tournament {command}", **options)
        await self.pause()
        return told(answer)

    async def press(self, person, label, message=None):
        answer = await pick(person, message or self.live, label)
        await self.pause()
        return answer

    async def pause(self):
        await self.world.wait(0.01)

    async def take_the_break(self):
        await self.world.wait(BREAK + 1)

    async def gather(self, size=4, **options):
        await self.say(self.organiser, "create", game=self.game.name, **options)
        for player in self.players[:size]:
            await self.press(player, "Join")

    async def begin(self, size=4, **options):
        await self.gather(size, **options)
        await self.say(self.organiser, "begin")

    @property
    def live(self):
        [message] = [
            each
            for each in self.world.public()
            if any(re.search(r"#\d+-tournament\d", control.custom_id or "") for control in controls(each))
        ]
        return message

    @property
    def text(self):
        return text_of(self.live)

    async def export(self):
        answer = await self.world.manager.slash(self.channel, "tournament export")
        [file] = files_of(answer.response)
        assert file.filename.endswith(".json")
        return json.loads(await file.read())

    async def points(self):
        """Of the first players, in their order."""
        listed = {line["player"]: line["points"] for line in (await self.export())["standings"]}
        return [listed.get(str(player.id)) for player in self.players]

    async def running(self):
        """Each game that has no result: its players in seat order, and its channel."""
        by_id = {str(each.id): each for each in (*self.players, self.channel, *self.channel.threads)}
        games = (game for games in (await self.export())["rounds"] for game in games)
        return [
            (*map(by_id.get, game["players"]), by_id[game["channel"]])
            for game in games
            if game["winners"] is None
        ]

    async def resign(self, loser, channel, *, rated=False):
        if rated:
            await type_steps(self.world, self.game, self.game.opening, channel)
        await loser.slash(channel, f"{self.game} resign")
        await self.pause()

    async def finish_round(self):
        """Whoever entered first wins."""
        for *players, channel in await self.running():
            await self.resign(max(players, key=self.players.index), channel)

    def open_games(self):
        return self.world.sql("SELECT count(*) FROM games WHERE ended_at IS NULL")[0][0]

    async def stats(self, player):
        return told(await player.slash(self.channel, f"{self.game} stats"))
