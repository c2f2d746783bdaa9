"""The daily puzzles, put together."""

from functools import partial

from bot.cogs.feature import Core, Feature
from bot.features.puzzles.actions import PuzzleActions
from bot.features.puzzles.channel import find_owed
from bot.features.puzzles.commands import puzzle_command
from bot.features.puzzles.pages import ids
from bot.features.puzzles.practice import PracticeActions
from bot.features.puzzles.service.daily import DailyPuzzles
from bot.features.puzzles.service.faults import PuzzleFault
from bot.features.puzzles.service.posts import POST_TIMER, DailyPosts
from bot.features.puzzles.service.solving import Solving
from bot.features.puzzles.set_up import DailyPostSetting
from bot.locale import N_
from bot.sessions.services import Services
from bot.views.ways_in import WayIn

_DEAD_ENDS = PuzzleFault.NO_SUCH_PUZZLE, PuzzleFault.NOTHING_TO_SHARE, PuzzleFault.ONLY_IN_A_SERVER


class PuzzlesFeature(Feature):
    def __init__(self, services: Services) -> None:
        self._daily = DailyPuzzles(services.database, services.workers, services.time)
        self._solving = Solving(services.database, self._daily, services.rng)
        self._posts = DailyPosts(services.database, self._daily, services.timers, services.time)

    async def install(self, core: Core) -> None:
        actions, route = PuzzleActions(self._daily, self._solving, self._posts), core.registry.route
        route(ids.PUZZLES, actions.overview)
        route(ids.PUZZLE, actions.show)
        route(ids.PUZZLE_STEP, actions.take_step)
        route(ids.PUZZLE_UNDO, actions.take_back)
        route(ids.PUZZLE_DESCRIBE, actions.describe)
        route(ids.PUZZLE_BOARD, actions.open_board)
        route(ids.PUZZLE_SHARE, actions.share_result)
        route(ids.PUZZLE_LEADERS, actions.leaders)
        route(ids.PUZZLE_POST, actions.switch_post)
        practice = PracticeActions()
        route(ids.PRACTICE_LEVELS, practice.levels)
        route(ids.PRACTICE_NEW, practice.new)
        route(ids.PRACTICE, practice.play)
        route(ids.PRACTICE_DESCRIBE, practice.describe)
        route(ids.PRACTICE_SOLUTION, practice.solution)
        entry = WayIn(N_("Today's puzzles"), ids.PUZZLES())
        core.registry.on_home.append(entry)
        core.registry.ways_on |= dict.fromkeys(_DEAD_ENDS, entry)
        core.registry.set_up_parts.append(DailyPostSetting(self._posts))
        find = partial(find_owed, self._daily, self._posts, core.services.timers)
        core.posts.keep(POST_TIMER, find, self._posts.note_channel_gone)
        core.games_command.add_command(puzzle_command(core.responder, actions))
