"""How a person makes a move by typing."""

from tests.drivers.typed import command_for


def type_move(world, place, user_id, game, move):
    name, options = command_for(game, move)
    return world.command(place, user_id, f"{game} {name}", **options)
