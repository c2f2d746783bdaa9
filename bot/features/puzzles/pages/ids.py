"""What the puzzles' controls can ask for."""

from datetime import date

from bot.computer.levels import Level
from bot.views.id_format import FLAG, NUMBER, TEXT, Argument, action, page_action
from bot.views.ids import GAME_NAME, SHARE

_DAY = Argument(date.fromisoformat)
_REVISION = NUMBER
_LEVEL = Argument(Level)
_PLAYED = TEXT.optional("")
"""The try so far, as `bot.views.move_indexes` writes it."""

PUZZLES = page_action("puzzles")
PUZZLE = page_action("puzzle") / GAME_NAME / _DAY.optional(None)
PUZZLE_STEP = action("puzzle_step", on_page=True) / GAME_NAME / _DAY / _REVISION / TEXT
PUZZLE_UNDO = action("puzzle_undo", on_page=True) / GAME_NAME / _DAY / _REVISION
PUZZLE_DESCRIBE = page_action("puzzle_describe") / GAME_NAME / _DAY
PUZZLE_BOARD = action("puzzle_board") / GAME_NAME
PUZZLE_SHARE = action("puzzle_share") / GAME_NAME / _DAY
PUZZLE_LEADERS = page_action("puzzle_leaders") / SHARE
PUZZLE_POST = action("puzzle_post") / FLAG

PRACTICE_LEVELS = page_action("practice_levels") / GAME_NAME
PRACTICE_NEW = action("practice_new", on_page=True) / GAME_NAME / _LEVEL
PRACTICE = page_action("practice") / GAME_NAME / _LEVEL / NUMBER / _PLAYED / TEXT.optional("")
PRACTICE_DESCRIBE = page_action("practice_describe") / GAME_NAME / _LEVEL / NUMBER / _PLAYED
PRACTICE_SOLUTION = action("practice_solution", on_page=True) / GAME_NAME / _LEVEL / NUMBER
