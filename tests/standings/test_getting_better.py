"""The ladder, sharing, and looking back outside servers."""

from dataclasses import replace

import pytest

from bot.computer.levels import Level
from bot.rules.errors import Refusal
from bot.sessions.games.lobby import StartRequest
from bot.sessions.places import Caller, Place, PlaceKind
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import controls, files_of, labels, pick, text_of, told
from tests.e2e.players import type_steps, won_by_first_player
from tests.process.stock import open_services
from tests.standings.stock import short_game


async def beat(world, level, **request):
    """The computer resigns after the opening, and the player asks to see the result."""
    player, wish = world.players[0], StartRequest("tribalance", computer=Level(level), **request)
    async with open_services(world.path) as services:
        await short_game(
            services, [player.id], request=wish, loser=2, place=Place(world.guild.id, world.channel.id)
        )
    await player.slash(world.channel, "tribalance board")


async def play_badly(world):
    """The first player's piece falls twice."""
    await world.start(TRIBALANCE, wobble=False)
    await type_steps(world, TRIBALANCE, ["place 5 A1", "place 1 D2", "place 5 A1", "place 1 D3"])


async def reviewed(world):
    await play_badly(world)
    await world.players[0].slash(world.channel, "tribalance resign")
    return (await pick(world.players[0], world.board(), "Review")).response


async def test_beating_a_level_offers_the_next_with_the_same_options(world):
    player = world.players[0]
    await beat(world, "easy", options={"wobble": False})
    stats = (await player.slash(world.channel, "tribalance stats")).response
    assert "✅ easy ×1 → ⬜ casual → ⬜ medium → ⬜ hard → ⬜ expert\nNext to beat: casual." in text_of(stats)
    assert labels(stats)[:2] == ["Play the next level: casual", "Share"]
    assert (
        labels((await world.manager.slash(world.channel, "tribalance stats", player=player)).response)[0]
        == "Share"
    )

    await pick(player, world.board(), "Play the next level: casual")
    assert "Computer (casual)" in text_of(world.board())
    assert world.sql("SELECT DISTINCT options FROM games") == [('{"wobble": false}',)]
    await player.slash(world.channel, "tribalance resign")
    assert labels(world.board())[0] == "Rematch"


async def test_the_ladder_has_a_top_and_is_not_climbed_with_help(world):
    player = world.players[0]
    await beat(world, "easy", assist=True)
    assert labels(world.board())[0] == "Rematch"
    assert "Next to beat: easy" in told(await player.slash(world.channel, "tribalance stats"))
    await beat(world, "hard")
    assert "Next to beat: expert" in told(await player.slash(world.channel, "tribalance stats"))
    await beat(world, "expert")
    top = await player.slash(world.channel, "tribalance leaderboard", view="expert")
    assert player.mention in told(top)
    assert labels(world.board())[0] == "Rematch"
    assert "The top is reached" in told(await player.slash(world.channel, "tribalance stats"))


async def test_a_leaderboard_stats_and_a_review_can_be_shared(world):
    player, findings = world.players[0], await reviewed(world)
    pages = [
        (await player.slash(world.channel, f"tribalance {each}")).response
        for each in ("leaderboard", "stats")
    ]
    for page in (*pages, findings):
        pinged, count = world.pings(), len(world.public())
        await pick(player, page, "Share")
        [shared] = world.public()[count:]
        assert text_of(shared).splitlines()[:2] == text_of(page).splitlines()[:2]
        assert text_of(shared).endswith(f"Shared by {player.mention}")
        assert "Your place" not in text_of(shared)
        assert len(files_of(shared)) == len(files_of(page))
        assert (controls(shared), world.pings()) == ([], pinged)


async def test_what_is_shared_is_in_the_channels_language_and_cannot_flood_it(world):
    player = world.players[0]
    await won_by_first_player(world, TRIBALANCE)
    await player.slash(world.channel, "games settings", my_language="da")
    page = (await player.slash(world.channel, "tribalance stats")).response
    assert "Winning streak" not in text_of(page)
    count = len(world.public())
    for _press in range(8):
        await pick(player, page, "Del")
    assert "Winning streak" in text_of(world.board())
    assert len(world.public()) == count + 6


async def test_direct_messages_have_history_stats_replays_and_reviews_but_no_leaderboard(world):
    user = world.players[0].user
    assert "in this chat yet" in told(await user.slash("tribalance stats"))
    await user.slash("tribalance start", computer="easy", first="me")
    await user.slash("tribalance place", piece=5, space="A1")
    await user.slash("tribalance resign")
    assert "1 game · 0 wins · 1 loss" in told(await user.slash("tribalance stats"))
    assert "**Lost**" in told(await user.slash("tribalance history"))
    assert "Round 1" in told(await user.slash("tribalance replay"))
    assert "It can stay" in told(await user.slash("tribalance replay", view="review"))
    assert "only in servers" in told(await user.slash("tribalance leaderboard"))
    assert "No finished games" in told(await world.players[0].slash(world.channel, "tribalance history"))


async def test_games_outside_servers_can_be_read_only_where_they_were_played(tmp_path):
    home, chat, group = Place(None, 1, PlaceKind.DIRECT), *(Place(None, n, PlaceKind.GUEST) for n in (2, 3))
    async with open_services(tmp_path / "games.db") as services:
        archive = services.archive
        solo = await short_game(
            services, [1], request=StartRequest("tribalance", computer=Level.EASY), loser=2, place=home
        )
        duel = await short_game(services, [1, 2], loser=2, place=chat)
        for place, own in ((home, [solo.id]), (chat, [duel.id]), (group, []), (Place(7, 4), [])):
            for reader in (Caller(1, place), Caller(2, place)):
                stats = await archive.stats(reader, "tribalance", 1)
                history = await archive.history(reader, "tribalance", 1, 1)
                assert [each.id for each, _ in history.games] == own
                assert stats.career.fates.total() == len(own)
                assert (stats.ladder[Level.EASY], len(stats.career.rivalries)) == (
                    place == home,
                    place == chat,
                )
                for number in {solo.id, duel.id} - set(own):
                    with pytest.raises(Refusal, match=f"finished game number {number}"):
                        await archive.finished(reader, "tribalance", number)
        assert await archive.running_score(duel) == [1, 0]
        assert await archive.running_score(replace(duel, place=group)) == [0, 0]
