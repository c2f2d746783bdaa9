from io import BytesIO

import pytest
from PIL import Image

from tests import limits
from tests.drivers.registry import DRIVERS, games_for
from tests.e2e.messages import (
    files_of,
    labels,
    pick,
    text_of,
    told,
)
from tests.e2e.players import by_commands, from_home, play_out, tiring, won_by_first_player


@games_for(has_lessons=True)
async def test_the_tutorial_from_its_first_lesson_to_a_game(world, game):
    learner, busy = world.players[2], await world.new_channel()
    await world.start(game, channel=busy)
    assert "Lesson 1" in told(await learner.slash(busy, f"{game} tutorial"))

    lesson = (await learner.slash(world.channel, f"{game} tutorial")).response
    for number, taps in enumerate(game.lesson_solutions, 1):
        assert f"Lesson {number} of {len(game.lesson_solutions)}" in text_of(lesson)
        for label in taps:
            assert "✅" not in text_of(lesson)
            await pick(learner, lesson, label)
        assert "✅" in text_of(lesson)
        assert world.public() == []
        await pick(
            learner,
            lesson,
            "Next lesson" if number < len(game.lesson_solutions) else "Play the easy computer",
        )

    assert world.mover() is learner
    assert "Computer (easy)" in text_of(world.board())


@games_for(has_lessons=True)
async def test_the_real_rules_judge_a_wrong_answer_and_it_can_be_tried_again(world, game):
    learner = world.players[0]
    lesson = (await learner.slash(world.channel, f"{game} tutorial")).response
    await world.restart()
    for label in game.wrong_answer:
        await pick(learner, lesson, label)
    assert "Not quite" in text_of(lesson)
    assert game.wrong_answer_words in text_of(lesson)
    await pick(learner, lesson, "Try again")
    assert "Skip this lesson" in labels(lesson)


async def test_the_rules_have_pictures_and_say_what_is_our_ruling(world, game):
    rules = (await world.players[0].slash(world.channel, f"{game} rules")).response
    pictures = len(files_of(rules))
    while "Next" in labels(rules):
        await pick(world.players[0], rules, "Next")
        pictures += len(files_of(rules))
    assert ("rulings" in text_of(rules)) == game.has_rulings
    assert pictures == game.rule_pictures


async def test_help_leads_to_the_privacy_policy(world):
    policy = told(await from_home(world, world.players[0], "More", "Privacy"))
    assert "stores nobody's name" in policy
    assert "/games forget" in policy


async def test_history_leads_to_a_replay_that_steps_through_the_game(world, game):
    player, onlooker = world.players[0], world.manager
    assert "no finished game" in told(await player.slash(world.channel, f"{game} replay"))
    await won_by_first_player(world, game)
    history = await onlooker.slash(world.channel, f"{game} history", player=player)
    assert "**Won**" in told(history)

    replay = history.response
    await pick(onlooker, replay, game.title)
    pictures = [await files_of(replay)[0].read()]
    while "Next" in labels(replay):
        await pick(onlooker, replay, "Next")
        pictures.append(await files_of(replay)[0].read())
    assert replay.ephemeral
    assert "wins!" in text_of(replay)
    assert len(pictures) == len(["start", *game.opening, "resign"])
    assert len(set(pictures)) == len(["start", *game.opening]) + game.pictures_resigning


async def test_history_has_pages(world):
    for _game in range(11):
        await world.players[0].slash(world.channel, "tribalance start", computer="easy")
        await world.players[0].slash(world.channel, "tribalance resign")
    history = (await world.players[0].slash(world.channel, "tribalance history")).response
    assert text_of(history).count("**Lost**") == 10
    await pick(world.players[0], history, "Next")
    assert text_of(history).count("**Lost**") == 1


async def test_another_servers_game_cannot_be_replayed(world, game):
    await won_by_first_player(world, game)
    elsewhere = await world.new_guild("Elsewhere")
    channel, stranger = elsewhere.create_text_channel("games"), elsewhere.add_member(world.players[0].user)
    assert "no finished game number 1" in told(await stranger.slash(channel, f"{game} replay", game=1))


async def test_a_replay_can_be_posted_as_an_animation(world, game):
    await won_by_first_player(world, game)
    replay = (await pick(world.manager, world.board(), "Replay")).response
    await pick(world.manager, replay, "Post as an animation")
    await world.manager.slash(world.channel, f"{game} replay", game=1, view="animation")

    for post in world.public()[1:3]:
        assert Image.open(BytesIO(await files_of(post)[0].read())).n_frames >= 6
    for message in (replay, *world.public()[1:3]):
        assert f"● Red: {world.players[0].mention} · ■ Blue: {world.players[1].mention}" in text_of(message)
    assert f"{world.players[1].mention} · Blue" in text_of(world.public()[0])
    assert len(world.public()) == 3
    assert not any(text_of(message) == "…" for message in world.channel.history(viewer=world.manager))


@pytest.mark.slow
async def test_an_onlookers_review_opens_on_a_moment_and_ends_with_the_luck(world, game):
    await world.start(game, **game.few_turns)
    await play_out(world, game, tiring(by_commands))
    page = (await pick(world.manager, world.board(), "Review")).response

    board, chart = files_of(page)
    assert board.description.startswith("Played: ")
    assert chart.description.startswith("Chance of winning: Red ")
    await pick(world.manager, page, "The end")
    assert text_of(page).count("were expected to stay") == (2 if game.reviews_luck else 0)


async def test_a_game_that_ended_at_once_can_still_be_looked_back_on(world, game):
    await world.start(game)
    await world.manager.slash(world.channel, "games end")
    assert "No turn stands out" in told(await pick(world.manager, world.board(), "Review"))
    assert "No result" in told(await pick(world.manager, world.board(), "Replay"))


@pytest.mark.features
async def test_the_commands_fit_discords_limits_and_are_sent_only_when_changed(world):
    await world.restart()
    [sync] = [request.json for request in world.env.http_requests if request.method == "PUT"]
    assert sorted(command["name"] for command in sync) == sorted(
        ["games", "manage", "play", "tournament", *map(str, DRIVERS)]
    )
    for command in sync:
        limits.check_command(command)
        assert all(
            option["description_localizations"]["da"] != option["description"]
            for option in command.get("options") or [command]
        )
