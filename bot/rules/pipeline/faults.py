"""Why a Pipeline step or a mix of options can be refused."""

from enum import Enum

from bot.locale import N_


class PipelineFault(Enum):
    LENGTH_WITH_ACROSS = N_("`length` has no meaning when the goal is `across`. Choose one of them.")
    TEAMS_WITH_EXTRA = N_("`teams` needs 4 players and `extra_saboteur` needs 2. Choose one of them.")
    NO_SUCH_SQUARE = N_("`{text}` is not a square. They run from A1 to H8.")
    NO_SUCH_ROLE = N_("`{text}` is not a role. The roles are worker, saboteur, guard and saboteur2.")
    NO_EXTRA_SABOTEUR = N_("This game has no second saboteur.")
    ALREADY_PLACED = N_("You have already placed {role}.")
    STILL_SETTING_UP = N_("The pieces are still being placed.")
    SETTING_UP_IS_OVER = N_("All the pieces have been placed.")
    NOT_ROLLED = N_("The turn must open with a roll of the die.")
    ALREADY_ROLLED = N_("The die has already been rolled this turn.")
    IMPOSSIBLE_ROLL = N_("A die cannot show {pips}.")
    TURN_FIRST = N_("The tile on {square} was just flipped and must be turned first.")
    ALREADY_MOVED = N_("You have already moved {role} this turn.")
    ALREADY_ACTED = N_("You have already used the action of {role} this turn.")
    NOT_EXACTLY = N_("{square} is not exactly {steps} steps away along free squares.")
    NOT_ONE_STEP = N_("{square} is not exactly 1 step away.")
    TOO_FAR = N_("{square} is not within {steps} steps along free squares.")
    NOT_BESIDE_WORKER = N_("{square} is not one of the 8 squares around the worker.")
    STOOD_ON = N_("A piece stands on {square}, so its tile cannot be worked on.")
    ALREADY_FACE_UP = N_("The tile on {square} is already face up.")
    FACE_DOWN = N_("The tile on {square} is face down. It must be flipped first.")
    BLANK = N_("The tile on {square} is blank, so there is nothing to turn.")
    IMPOSSIBLE_TILE = N_("Tile {tile} is not among the face-down tiles.")
    IMPOSSIBLE_QUARTERS = N_("This tile can be turned by {low} to 3 quarters.")
    NO_TILE_CHOSEN = N_("No tile is chosen. Choose one with `/pipeline work` first.")
    WORKER_CANNOT_CATCH = N_("A worker catches nothing. Saboteurs catch workers, and guards catch saboteurs.")
    NOT_BESIDE_CATCHER = N_("{square} is not directly above, below, left or right of {role}.")
    NO_WORKER_THERE = N_("There is no opposing worker on {square}. A saboteur catches nothing else.")
    NO_SABOTEUR_THERE = N_("There is no opposing saboteur on {square}. A guard catches nothing else.")
    NOT_A_CORNER = N_("{square} is not a corner. The corners are A1, H1, A8 and H8.")
    CORNERS_FULL = N_("All four corners are taken, so nothing can be caught.")
