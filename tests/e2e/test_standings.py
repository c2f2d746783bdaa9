import asyncio
import re

from bot.cli import main
from bot.computer.levels import Level
from bot.sessions.games.lobby import StartRequest
from bot.sessions.places import Place
from bot.sessions.times import DAY
from tests.drivers.pipeline import PIPELINE
from tests.drivers.registry import DRIVERS
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import (
    files_of,
    pick,
    text_of,
    told,
)
from tests.e2e.players import by_commands, past_the_opening, play_out, won_by_first_player
from tests.process.stock import open_services
from tests.standings.stock import short_game

DERIVED = ["SELECT * FROM ratings", "SELECT * FROM standings", "SELECT * FROM results"]


async def board_of(world, game, view, asker=None):
    return told(await (asker or world.players[0]).slash(world.channel, f"{game} leaderboard", view=view))


async def test_leaving_after_the_opening_is_a_rated_loss_with_each_change_shown(world, game):
    first, second = world.players[:2]
    await won_by_first_player(world, game)
    assert re.search(rf"{first.mention}.*rating 1105 \(\+105\)", text_of(world.board()))
    assert re.search(rf"{second.mention}.*resigned · rating 895 \(−105\)", text_of(world.board()))
    assert f"`#1` {first.mention} · 1 win" in await board_of(world, game, "wins")
    assert f"`#1` {first.mention} · 1 win" in await board_of(world, game, "month")

    await world.restart(down_for=31 * DAY)
    assert "Nobody is listed" in await board_of(world, game, "month")
    listed = [each for each in DRIVERS if "Nobody is listed" not in await board_of(world, each, "rating")]
    assert listed == [game]


async def test_starting_and_resigning_at_once_gains_nothing(world, game):
    for _game in range(20):
        await world.start(game)
        await world.players[1].slash(world.channel, f"{game} resign")
    assert "before everyone had had two turns" in text_of(world.board())
    assert [world.sql(query) for query in DERIVED[:2]] == [[], []]


async def test_beating_the_computer_has_its_own_list_and_leaves_the_rating_alone(world):
    player = world.players[0]

    async def greedily(world, game, channel, player, rng):
        state = (await world.record(game)).replay()
        move = max(
            state.legal_moves(),
            key=lambda m: state.odds(m.piece, m.space) ** 2 * m.piece * (m.space.value + 1),
        )
        await player.slash(channel, "tribalance place", piece=move.piece, space=move.space.name)

    for _game in range(10):
        await player.slash(world.channel, "tribalance start", computer="easy")
        await play_out(world, TRIBALANCE, greedily)
        if player.mention in re.search(r"## .*", text_of(world.board()))[0]:
            break
    request, place = StartRequest("tribalance", computer=Level.EASY), Place(world.guild.id, world.channel.id)
    async with open_services(world.path) as services:
        for _win in range(19):
            await short_game(services, [player.id], request=request, loser=2, place=place)

    assert f"`#1` {player.mention} · 20 wins" in await board_of(world, TRIBALANCE, "easy")
    assert "Nobody is listed" in await board_of(world, TRIBALANCE, "hard")
    assert "Nobody is listed" in await board_of(world, TRIBALANCE, "rating")


async def test_the_same_players_earn_rating_from_ten_games_a_day(world):
    for _game in range(11):
        await won_by_first_player(world, TRIBALANCE)
    assert "10 rated games today" in text_of(world.board())
    assert world.sql("SELECT games FROM ratings") == [(10,), (10,)]
    assert "provisional" not in await board_of(world, TRIBALANCE, "rating")

    await won_by_first_player(world, PIPELINE)
    assert "10 rated games today" in text_of(world.board())

    await world.wait(DAY + 1)
    await won_by_first_player(world, TRIBALANCE)
    assert world.sql("SELECT games FROM ratings") == [(11,), (11,)]


async def test_assist_shows_the_running_score_and_makes_a_game_unrated(world):
    await world.start(TRIBALANCE, assist=True)
    assert "Red **−35** · Blue **−35**" in text_of(world.board())
    await past_the_opening(world, TRIBALANCE)
    await world.players[1].slash(world.channel, "tribalance resign")
    assert "assist is on" in text_of(world.board())
    assert world.sql("SELECT * FROM standings") == []


async def test_records_come_from_standard_games_only(world):
    await world.start(TRIBALANCE, wobble=False)
    await play_out(world, TRIBALANCE, by_commands)
    assert "Nobody is listed" in await board_of(world, TRIBALANCE, "records")

    await world.start(TRIBALANCE)
    await play_out(world, TRIBALANCE, by_commands)
    best = max((await world.record(TRIBALANCE)).replay().scores)
    assert f"· {best} point" in (await board_of(world, TRIBALANCE, "records")).splitlines()[1]


async def test_teams_are_rated_as_teams(world):
    await world.start(PIPELINE, 4, teams=True)
    for _piece in range(12):
        await pick(world.mover(), world.board(), "Place for me")
    for _turn in range(8):
        await world.mover().slash(world.channel, "pipeline end")
    for player in world.players[1::2]:
        await player.slash(world.channel, "pipeline resign")
    first, second, third, fourth = (mu for (mu,) in world.sql("SELECT mu FROM ratings ORDER BY person_id"))
    assert first == third > 25 > second == fourth


async def test_five_hundred_ranked_players_come_in_pages_with_my_own_place(world, game):
    await won_by_first_player(world, game)
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < 500)"
        " INSERT INTO people (id, user_id) SELECT i, 9000000000000000000 + i FROM n"
    )
    others = "FROM people WHERE id > 2"
    world.sql(f"INSERT INTO ratings SELECT ?, ?, 1, id, 30, 2, 1000, 999 {others}", world.guild.id, game.name)
    world.sql(
        f"INSERT INTO standings SELECT ?, ?, 1, 'rating', id, 2000 - id, NULL {others}",
        world.guild.id,
        game.name,
    )

    loser = world.players[1]
    board = (await loser.slash(world.channel, f"{game} leaderboard")).response
    assert f"Your place: `#500` {loser.mention}" in text_of(board)
    await pick(loser, board, "Next")
    assert re.findall(r"#(\d+)", text_of(board)) == [*map(str, range(11, 21)), "500"]
    await pick(loser, board, "Wins")
    assert f"## {game.title}: Wins" in text_of(board)


async def test_stats(world, game):
    first, second = world.players[:2]
    assert "No finished games" in told(await first.slash(world.channel, f"{game} stats"))
    await world.start(game)
    await past_the_opening(world, game)
    await first.slash(world.channel, f"{game} resign")
    for _game in range(2):
        await won_by_first_player(world, game)

    answer = await second.slash(world.channel, f"{game} stats", player=first)
    assert "3 games · 2 wins · 1 loss\nWinning streak: 2" in told(answer)
    assert f"{second.mention}: 2 ahead, 0 level, 1 behind" in told(answer)
    assert "Opponents left: 2 · Resigned: 1" in told(answer)
    assert "first 1000, lowest 895" in files_of(answer.response)[0].description


async def test_rebuilt_ratings_equal_the_running_ones(world, monkeypatch):
    await won_by_first_player(world, PIPELINE)
    for seats in (3, 2):
        await world.start(TRIBALANCE, seats)
        await play_out(world, TRIBALANCE, by_commands, seed=seats)
    await pick(
        world.players[1], (await world.players[1].slash(world.channel, "games forget")).response, "Delete"
    )
    running = [sorted(world.sql(query)) for query in DERIVED]
    world.sql("UPDATE ratings SET mu = 0")

    world.sql("UPDATE results SET rating_after = 1 WHERE rating_after IS NOT NULL")
    monkeypatch.chdir(world.path.parent)
    monkeypatch.setenv("DATABASE_PATH", str(world.path))
    assert await asyncio.to_thread(main, ["rebuild-ratings"]) == 0
    assert [sorted(world.sql(query)) for query in DERIVED] == running


async def test_a_rematch_keeps_the_options_rotates_the_seats_and_waits_for_everyone(world):
    first, second, onlooker, _ = world.players
    await won_by_first_player(world, PIPELINE, steps="up-to", clock="3 days")
    result = world.board()
    assert "for those who played" in told(await pick(onlooker, result, "Rematch"))
    await pick(first, result, "Rematch")
    assert f"{second.mention} **0** – {first.mention} **1**" in text_of(world.board())
    assert world.pings()[-1] == second.id
    assert "same players" in told(await onlooker.slash(world.channel, "pipeline join"))
    assert "same players" in told(await first.slash(world.channel, "pipeline invite", player=onlooker))
    assert "everyone has agreed" in told(await first.slash(world.channel, "pipeline begin"))

    await pick(second, result, "Rematch")
    assert world.mover() is second
    assert world.sql("SELECT DISTINCT options, clock FROM games") == [('{"steps": "up-to"}', 3 * DAY)]
    await past_the_opening(world, PIPELINE)
    await world.mover().slash(world.channel, "pipeline resign")
    assert f"{second.mention} **0** – {first.mention} **2**" in text_of(world.board())


async def test_a_rematch_can_be_declined_and_against_the_computer_begins_at_once(world, game):
    first, second = world.players[:2]
    await won_by_first_player(world, game)
    await first.slash(world.channel, f"{game} rematch")
    await pick(second, world.board(), "Decline")
    assert "was declined" in text_of(world.board())

    await first.slash(world.channel, f"{game} start", computer="easy", first="me")
    await first.slash(world.channel, f"{game} resign")
    await pick(first, world.board(), "Rematch")
    assert "is thinking" in text_of(world.board())
