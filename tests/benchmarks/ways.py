"""The three ways to make a move. Each `move` returns how many commands or taps it took."""

from bot.rules.games import GAMES
from bot.views import ids
from bot.views.id_format import Control
from bot.views.table import read_step
from tests.process.stand_in import controls_of, is_private, until
from tests.process.table import Table
from tests.web.players import tap_once


class Typing(Table):
    async def move(self):
        await self.play()
        return 1


class Tapping(Table):
    """At random, but what is picked up is played."""

    async def move(self):
        stored = await self.next_turn()
        user_id = stored.people[self._position(stored).mover - 1]
        taps = 0
        while self._ledger.latest_at(self.place) == stored:
            offered = list(self._offered())
            playing = [each for is_move, each in offered if is_move and taps]
            await self._tap(user_id, *self._rng.choice(playing or [each for _is_move, each in offered]))
            taps += 1
        return taps

    async def _tap(self, user_id, control, *values):
        message, self._message = self._message, None
        exchange = await self._discord.click(self.place, user_id, message, control, *values)
        await until(lambda: self._message and exchange.reply)

    def _see(self, message):
        super()._see(message)
        if not is_private(message):
            self._message = message

    def _offered(self):
        for control in controls_of(self._message):
            for values in [[each["value"]] for each in control.get("options", ())] or [[]]:
                action, arguments = Control.read(control["custom_id"], values)
                if action == ids.FOR_ME:
                    yield True, (control,)
                is_step = action == ids.STEP and not control.get("disabled")
                if is_step and (meaning := read_step(GAMES[self.game], arguments[-1])):
                    yield not isinstance(meaning, str), (control, *values)


class OnThePage:
    """Both players have it open, and play rematch after rematch."""

    def __init__(self, host, place, rng, game, pages):
        self._latest = lambda: host.ledger.latest_at(place)
        self._rng = rng
        self._game = game
        self._pages = pages

    async def move(self):
        before, taps = self._latest(), 0
        while (now := self._latest()).id != before.id or now.log == before.log:
            if now.id != before.id:
                before = now
            page = await until(lambda: next(filter(_has_a_say, self._pages), None))
            taps += await tap_once(page, self._game, self._rng) is not None
        return taps


def _has_a_say(page):
    return page.screen["isMyTurn"] or {"Agree", "Rematch"} & set(page.controls)
