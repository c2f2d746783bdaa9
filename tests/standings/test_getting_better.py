"""The ladder, reviews with their retries, sharing, and looking back outside servers."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.computer.levels import Level
from bot.computer.review import judge, review, turn_at
from bot.computer.selfplay import play_game
from bot.rules.contract import Leave
from bot.rules.errors import Refusal
from bot.sessions.games.lobby import Request
from bot.sessions.places import Caller, Place, PlaceKind
from bot.views.retry import Retry, attempt_page, verdict_page
from tests.data.files import dump
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import controls, files_of, labels, pick, text_of, told
from tests.e2e.players import type_steps, won_by_first_player
from tests.process.stock import open_services
from tests.standings.stock import begin, finish, short_game


async def beat(world, level, **request):
    """The computer resigns after the opening, and the player asks to see the result."""
    player, wish = world.players[0], Request("tribalance", computer=Level(level), **request)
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


async def test_a_turning_point_is_explained_and_can_be_tried_again_for_nothing(world):
    player, findings = world.players[0], await reviewed(world)
    piece, space = re.search(
        r"\*\*Turn 1\*\*.*\n.*5 on A1.\n.*choice: (\d) on (\w+)\. It can stay", text_of(findings)
    ).groups()
    stored, public = dump(world.path), len(world.public())

    page = (await pick(player, findings, "Try it again: Red, turn 1")).response
    assert page.ephemeral
    for taps, verdict in (
        (["5", "A1", "Place it anyway"], "That is what was played"),
        (["Try it again", "1", "D2"], "**Better.**"),
        (["Show the computer's choice"], f"{piece} on {space}. It can stay"),
        (["Try it again", piece, space], "Well found"),
    ):
        for label in taps:
            await pick(player, page, label)
        assert verdict in text_of(page)
    assert "Review:" in text_of(findings)
    assert (dump(world.path), len(world.public())) == (stored, public)


@pytest.mark.parametrize(("name", "options"), [("tribalance", {}), ("pipeline", {"length": 5})])
async def test_retries_fall_as_the_game_did_and_can_be_played_by_their_controls(tmp_path, name, options):
    record, rng = play_game(name, options, ("easy", "easy"), 0, 0).record, Random(0)
    async with open_services(tmp_path / "games.db") as services:
        session = await begin(services, Request(name, options), [1, 2])
        session = await finish(services, session, list(map(session.rules.parse, record.log)))
    slips = [moment for moment in review(record).moments if moment.is_slip]
    assert len(slips) > 2
    for slip in slips:
        original = turn_at(record, slip.entry)
        undrawn = (re.sub(r"^(flip \w+|place \d \w+) \d+$", r"\1", str(move)) for move in slip.played)
        assert Retry.resumed(session, original, "", ";".join(undrawn)).played == slip.played

        attempt = Retry.resumed(session, original, "", "")
        while not attempt.is_over:
            rows = attempt_page(attempt, can_tap=False).rows[:-1]
            steps = [
                control
                for row in rows
                for control in (
                    [row.control.plus(choice.value) for choice in row.choices]
                    if hasattr(row, "choices")
                    else [button.control for button in row if not button.disabled]
                )
            ]
            assert max(len(each.custom_id(39)) for each in steps) <= 90
            attempt = Retry.resumed(session, original, *rng.choice(steps).arguments[2:])
        (now,) = judge([attempt.turn])
        assert "**" in verdict_page(attempt, now, slip, can_tap=False).text
        with pytest.raises(Refusal):
            Retry.resumed(session, original, "", str(Leave(1)))
        with pytest.raises(Refusal):
            Retry.resumed(session, original, f"{attempt.indexes}.0", "")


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
    assert "turn 0 of" in told(await user.slash("tribalance replay"))
    assert "It can stay" in told(await user.slash("tribalance replay", view="review"))
    assert "only in servers" in told(await user.slash("tribalance leaderboard"))
    assert "No finished games" in told(await world.players[0].slash(world.channel, "tribalance history"))


async def test_games_outside_servers_can_be_read_only_where_they_were_played(tmp_path):
    home, chat, group = Place(None, 1, PlaceKind.DIRECT), *(Place(None, n, PlaceKind.GUEST) for n in (2, 3))
    async with open_services(tmp_path / "games.db") as services:
        archive = services.archive
        solo = await short_game(
            services, [1], request=Request("tribalance", computer=Level.EASY), loser=2, place=home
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
