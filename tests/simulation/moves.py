"""How a person makes a move by typing."""

from bot.rules.pipeline.moves import Turn

_COMMANDS = {
    ("tribalance", "place"): ("place", "piece", "space"),
    ("pipeline", "place"): ("place", "role", "square"),
    ("pipeline", "move"): ("move", "role", "square"),
    ("pipeline", "flip"): ("work", "square"),
    ("pipeline", "turn"): ("turn", None, "quarters"),
    ("pipeline", "catch"): ("catch", "role", "square", "corner"),
    ("pipeline", "end"): ("end",),
}


def typable_moves(state):
    """Those that take one command. Turning a tile that was already face up takes two."""
    return [move for move in state.legal_moves() if not isinstance(move, Turn) or state.flipped is not None]


def type_move(world, place, user_id, game, move):
    verb, *words = str(move).split()
    name, *keys = _COMMANDS[game, verb]
    options = {
        key: int(word) if word.isdigit() else word for key, word in zip(keys, words, strict=True) if key
    }
    return world.command(place, user_id, f"{game} {name}", **options)
