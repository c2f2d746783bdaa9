"""Pipeline's rules, as `/pipeline rules` tells them."""

from bot.locale import _
from bot.views.page import Image, Page
from bot.views.pipeline.diagrams import rules_diagrams


def rules() -> list[Page]:
    join, crossing, move, catch = (Image(*diagram) for diagram in rules_diagrams())
    goal = _(
        "## Pipeline\n"
        "Two to four players flip and turn tiles to build a pipeline in their own colour. The first to join "
        "**12 tiles** wins, or 10 with three or four players. Branches count.\n\n"
        "Two tiles are joined where your pipe on one meets your pipe on the other, at a side or at a corner. "
        "Pipes may cross where four tiles meet, neither broken nor joined."
    )
    turn = _(
        "## A turn\n"
        "You have a **worker**, a **saboteur** and a **guard**. First everyone places them, one at a time "
        "and face down. Then the roles are revealed.\n\n"
        "Each turn opens with a roll of the die. Each of your pieces may **move** once and **act** once, in "
        "any order. Nothing is compulsory.\n\n"
        "A piece moves exactly as many steps as the die shows: up, down, left or right, never over a piece, "
        "and never into a square twice."
    )
    actions = _(
        "## Actions\n"
        "- The **worker** works on a free square among the 8 around it. It flips a face-down tile and lays "
        "it any way round, or turns a face-up one. That can break an opponent's pipeline.\n"
        "- The **saboteur** catches an opposing worker directly above, below, left or right of it.\n"
        "- The **guard** catches an opposing saboteur in the same way.\n\n"
        "The catcher sends the piece to a free corner, the naughty corner, from where it plays on as usual. "
        "With no corner free, there is no catch."
    )
    variants = _(
        "## Variants and rulings\n"
        "The printed variants are among a new game's options:\n"
        "- `length`: another length to reach.\n"
        "- `goal: across`: build from one side of the board to the opposite side.\n"
        "- `teams`: seats 1 and 3 against 2 and 4. Partners win together and cannot catch each other.\n"
        "- `extra_saboteur`: a second saboteur each, for two players.\n\n"
        "These are our rulings, where the printed rules are silent:\n"
        "- The faces of the tiles, and that a flipped tile stays face up.\n"
        "- Exact steps, and any order of moves and actions. `steps: up-to` allows fewer steps.\n"
        "- After 60 `rounds` the best progress wins. If several reach the goal at once, the mover comes "
        "first.\n"
        "- Until your turn ends you may **undo** your steps, as far as the roll or your flip.\n"
        "- If you resign or run out of time, your pieces leave the board and your pipes cannot win."
    )
    return [
        Page(goal, images=[join, crossing]),
        Page(turn, images=[move]),
        Page(actions, images=[catch]),
        Page(variants),
    ]
