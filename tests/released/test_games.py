"""Games, ratings and settings go on from where each release left them."""

import re

import pytest

from tests.data.files import query
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import labels, text_of, told, whole_text
from tests.e2e.players import by_commands, by_controls, past_the_opening, play_out, tiring
from tests.released.rows import check_rows_kept

DAY = 24 * 3600


async def leaderboard(world, game):
    return told(await world.manager.slash(world.channel, f"{game} leaderboard"))


def recorded(world, game):
    """Each user's rating and number of games in the present season, best first."""
    rows = world.sql(
        "SELECT user_id, value, games FROM standings JOIN ratings USING (guild_id, game, season, person_id)"
        " JOIN people ON id = person_id WHERE guild_id = ? AND game = ? AND board = 'rating'"
        " AND season > (SELECT count(*) FROM seasons) AND user_id != ? ORDER BY value DESC",
        *(world.guild.id, game.name, world.barred.id if world.barred else 0),
    )
    return {user_id: (rating, games) for user_id, rating, games in rows}


@pytest.mark.parametrize(("case", "take_step"), [("set-up", by_commands), ("picked up", by_controls)])
@pytest.mark.slow
async def test_a_running_game_is_played_to_its_end(world, release, game, case, take_step):
    channel, before = world.channel_of(game, case), world.log_of(release.game_id(game, case))
    was_rated = "Unrated" not in text_of(world.board(channel))
    await play_out(world, game, tiring(take_step), channel)

    record = await world.record(game, channel)
    assert record.replay().outcome
    assert list(record.log[: len(before)]) == before
    [result] = world.public(channel)
    assert ("Rated game" in text_of(result)) == was_rated


async def test_what_was_owed_is_done_after_the_start(world, release, game):
    """The computer moves, and a board that never got through is shown."""
    await world.wait(60)
    for case, mover in (("computer to move", world.players[0]), ("never shown", world.players[2])):
        assert world.mover(world.channel_of(game, case)) is mover
        assert len(world.public(world.channel_of(game, case))) == 1
    assert len(world.log_of(release.game_id(game, "computer to move"))) == 2


async def test_a_reminded_player_has_the_rest_of_their_time_and_no_more(world, release, original):
    number = release.game_id(TRIBALANCE, "reminded")
    [(deadline,)] = query(original, "SELECT deadline FROM games WHERE id = ?", [number])
    channel = world.channel_of(TRIBALANCE, "reminded")
    await world.wait(deadline - release.discord["stopped_at"] - 5)
    assert world.log_of(number)[-1] != "timeout 1"
    [board] = world.public(channel)
    assert board.id in world.as_posted, "nobody is reminded twice"
    await world.wait(300)
    assert world.log_of(number)[-1] == "timeout 1"


@pytest.mark.slow
async def test_a_new_game_builds_on_the_old_ratings(world, release, game, original):
    before = recorded(world, game)
    check_rows_kept(original, world.path, ["results", "ratings", "standings"])
    listed = re.findall(r"<@(\d+)>\D+(\d+)", await leaderboard(world, game))
    assert [(int(user), int(rating)) for user, rating in listed] == [
        (user, rating) for user, (rating, _games) in before.items()
    ]

    # The first two have had their day's rated games.
    world.players.append(world.players.pop(0))
    await world.start(game, **game.few_turns)
    await play_out(world, game, tiring(by_commands))

    result, board = text_of(world.board()), await leaderboard(world, game)
    assert f"game {release.game_id(TRIBALANCE, 'deleted lobby') + 1} " in result
    for player in world.players[:2]:
        old, games = before[player.id]
        new, change = re.search(rf"{player.mention}.*rating (\d+) \((.*?)\)", result).groups()
        assert int(new) == old + int(change.replace("−", "-"))
        assert re.search(rf"{player.mention}\D+{new}\b.* {games + 1} rated games", board)


async def test_every_finished_game_can_be_replayed(world, original):
    finished = query(original, "SELECT id, game FROM games WHERE ended_at AND guild_id = ?", [world.guild.id])
    assert len(finished) > 25
    for number, name in finished:
        assert f"game {number}" in told(
            await world.manager.slash(world.channel, f"{name} replay", game=number)
        )


async def test_someone_forgotten_stays_forgotten(world, release, game):
    number = release.game_id(game, "against someone forgotten")
    history = whole_text(await world.players[0].slash(world.channel, f"{game} history"))
    assert re.search(rf"`{number}`.*A former player", history)
    assert world.sql("SELECT * FROM people WHERE user_id = ?", release.discord["forgotten_user"]) == []


async def test_pings_stay_off(world):
    quiet = world.players[3]
    world.players.insert(1, world.players.pop())
    assert "Turn pings on" in labels((await quiet.slash(world.channel, "games settings")).response)
    await world.start(TRIBALANCE)
    await past_the_opening(world, TRIBALANCE)
    assert world.players[0].id in world.pings()
    assert quiet.id not in world.pings()


async def test_a_servers_settings_still_hold(world):
    channel = world.channels["settings"]
    await world.member_in(channel, world.players[0].id).slash(channel, "tribalance start")
    [thread] = channel.threads
    assert "15 minutter" in text_of(world.board(thread))


async def test_a_removed_servers_data_is_still_deleted_on_time(world, release):
    number = release.game_id(TRIBALANCE, "in the removed server")
    for days, is_kept in ((28, True), (2, False)):
        await world.restart(down_for=days * DAY)
        await world.wait(60)
        assert bool(world.log_of(number)) == is_kept
    assert world.log_of(release.game_id(TRIBALANCE, "resigned"))
