"""One game in two places: the channel's board and the page."""

import pytest

from bot.sessions.limits import REPLAY_STEPS_A_MINUTE
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import labels, pick, pick_under_more, text_of, told
from tests.e2e.players import from_home, past_the_opening, type_steps, won_by_first_player
from tests.web.sockets import address_in, link_of

_PACE = 2.01


async def test_every_board_has_the_button_and_a_move_in_either_place_shows_in_both(world, game, connect):
    first, second = world.players[:2]
    await world.start(game)
    await past_the_opening(world, game)
    mine = await connect(address_in(await pick(first, world.board(), "Open the board")))
    theirs = await connect(await link_of(world, second))
    assert [(seat["name"], seat["isToMove"], seat["isMe"]) for seat in theirs.screen["seats"]] == [
        ("@player1", True, False),
        ("@player2", False, True),
    ]
    assert theirs.screen["deadline"] - theirs.screen["now"] == pytest.approx(86400, abs=5)

    await mine.tap(*game.taps_on_page(game.third_round[0]))
    await theirs.sees("Your turn")
    await world.wait(_PACE)
    assert world.mover() is second
    await type_steps(world, game, game.third_round[1:])
    await mine.sees("Your turn")


async def test_without_an_address_nothing_is_offered(world, game):
    world.settings.clear()
    await world.restart()
    await world.start(game)
    assert "Open the board" not in labels(world.board())
    assert "has not set up" in told(await world.players[0].slash(world.channel, "games open"))


async def test_picking_up_is_private_and_stores_nothing(world, connect):
    await world.start(TRIBALANCE)
    mine, theirs = [await connect(await link_of(world, player)) for player in world.players[:2]]
    revision, my_parts, their_parts = world.sql("SELECT revision FROM games"), mine.parts, theirs.parts
    await mine.tap("Piece 3")
    assert (mine.parts == my_parts, theirs.parts == their_parts) == (False, True)
    assert world.sql("SELECT revision FROM games") == revision

    # What is picked up stays through a change that is no move.
    await world.players[1].slash(world.channel, "games abandon")
    await mine.sees("Ready to abandon")
    assert any(label.startswith("D2, 3 points") for label in mine.controls)
    await mine.tap("Agree to abandon")
    assert "agreed to abandon" in mine.text


async def test_quick_play_is_one_request_to_discord_and_pings_nobody_who_is_looking(world, connect):
    await world.start(TRIBALANCE)
    pages = [await connect(await link_of(world, player)) for player in world.players[:2]]
    asked, pinged = len(world.env.http_requests), world.pings()
    for page, step in zip(pages * 2, TRIBALANCE.opening, strict=True):
        await page.sees("Your turn")
        await page.tap(*TRIBALANCE.taps_on_page(step))
    await world.wait(_PACE)

    assert [request.method for request in world.env.http_requests[asked:]] == ["PATCH"]
    assert "on F4" in text_of(world.board())
    assert world.pings() == pinged


@pytest.mark.parametrize("how", ["hides the page", "closes it", "walks away", "only watches"])
async def test_someone_who_is_not_looking_is_pinged(world, connect, how):
    first, second = world.players[:2]
    await world.start(TRIBALANCE)
    address = await link_of(world, second)
    if how == "only watches":
        address = address_in(await pick(second, world.private(second), "Get a link for watchers"))
    page = await connect(address)
    if how == "hides the page":
        await page.socket.send_json({"looking": False, "press": "nothing"})
        await page.until(lambda: page.screen["presses"])
    elif how == "closes it":
        await page.socket.close()
    await world.wait(121 if how == "walks away" else 1)
    await TRIBALANCE.type(first, world.channel, TRIBALANCE.first_step)
    assert world.pings()[-1] == second.id


async def test_the_reminder_pings_even_someone_who_is_looking(world, connect):
    await world.start(TRIBALANCE, clock="2 minutes")
    await connect(await link_of(world, world.players[0]))
    pinged = world.pings()
    await world.wait(95)
    assert world.pings() == [*pinged, world.players[0].id]


async def test_a_flipped_tile_is_laid_with_one_tap_and_a_step_can_be_undone(world, connect):
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    page = await connect(await link_of(world, world.players[0]))
    await page.tap("D4")
    assert not world.log()[-1].startswith("flip")
    await page.tap("D4")
    log = world.log()
    await page.tap("↻ 1")
    assert world.log() == [*log, "turn D4 1"]

    await page.tap("F6, 🎯", "H8")
    assert world.log()[-1] == "catch saboteur F6 H8"
    await page.tap("Undo")
    assert world.log()[-1] == "turn D4 1"


async def test_a_hint_can_be_played_on_and_resigning_asks_first(world, connect):
    player = world.players[0]
    await player.slash(world.channel, "tribalance start", computer="easy", first="me")
    page = await connect(await link_of(world, player))
    await page.tap("Hint")
    assert "Hint:" in page.text
    await page.tap("Piece 1", "D2")
    assert "is thinking" in page.text

    await page.tap("Resign", "Keep playing")
    assert world.sql("SELECT ended_at FROM games") == [(None,)]
    await page.tap("Resign", "Yes, resign")
    assert "You have resigned" in page.text
    await page.tap("Rematch")
    assert page.screen["isMyTurn"] or "is thinking" in page.text
    assert world.sql("SELECT rematch_of FROM games WHERE ended_at IS NULL") == [(1,)]


async def test_an_offered_rematch_leaves_the_result_in_sight_and_can_be_declined(world, game, connect):
    first, second = world.players[:2]
    await world.start(game)
    await past_the_opening(world, game)
    page = await connect(await link_of(world, first))
    await second.slash(world.channel, f"{game} resign")
    await second.slash(world.channel, f"{game} rematch")
    await page.sees("A rematch is offered")
    assert "@player1 wins!" in page.text
    await page.tap("Decline")
    assert "@player1 wins!" in page.text
    assert "Rematch" in page.controls


async def test_a_lobby_can_be_begun_there_and_a_closed_one_says_so(world, connect):
    host = world.players[0]
    await host.slash(world.channel, "tribalance start", first="me")
    page = await connect(await link_of(world, host))
    await page.tap("Begin")
    assert "at least 2 players" in page.text
    await page.tap("Computer (easy)", "Begin")
    assert "Your turn" in page.text

    channel = await world.new_channel()
    await host.slash(channel, "tribalance start")
    page = await connect(await link_of(world, host, channel))
    await page.tap("More", "Cancel")
    assert "closed" in page.text or "no longer exists" in page.text
    assert "Begin" not in page.controls


async def test_the_page_follows_a_game_that_is_started_through_it(world, connect):
    player = world.players[0]
    await world.start(TRIBALANCE)
    address = await link_of(world, player)
    await player.slash(world.channel, "tribalance resign")
    page = await connect(address)
    await page.tap("Rules", "Play the easy computer")
    assert "Your turn" in page.text
    assert "Your turn" in (await connect(address, spot=page.screen["spot"])).text


async def test_every_lesson_can_be_passed_on_the_picture(world, game, connect):
    await world.start(game)
    page = await connect(await link_of(world, world.players[0]))
    for number, solution in enumerate(game.lesson_solutions_on_page):
        await page.tap("Next lesson" if number else "Tutorial", *solution)
        assert "✅" in page.text, page.text
    assert "Next lesson" not in page.controls


async def test_home_opens_there_and_starts_a_game(world, game, connect):
    address = address_in(await from_home(world, world.players[0], "Play in the browser"))
    page = await connect(address)
    await page.tap("Play the computer", f"{game.title}: easy")
    assert (page.screen["title"], page.screen["isMyTurn"]) == (game.title, True)


async def test_a_review_can_be_tried_again_there_but_not_shared(world, connect):
    player = world.players[0]
    await world.start(TRIBALANCE)
    page = await connect(await link_of(world, player))
    await type_steps(world, TRIBALANCE, TRIBALANCE.whole_game)
    await page.sees("A draw")
    await page.tap("Review")
    assert "Share" not in page.controls
    for _step in range(REPLAY_STEPS_A_MINUTE + 1):
        await page.scrub_to(0)
    await page.tap("Try a move", "Piece 1", "D2", "Play on")
    assert "You are Red" in page.text
    await page.tap("Back to the review")
    assert page.screen["scrubber"]["at"] == 0
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_walking_and_undoing_cannot_hold_up_the_clock(world, connect):
    await world.start(PIPELINE, clock="2 minutes")
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    page = await connect(await link_of(world, world.players[0]))
    for _step in range(130):
        if "Undo" in page.controls:
            await page.tap("Undo")
        elif page.screen["isMyTurn"]:
            await page.tap("B2")
            await page.tap(*[label for label in page.controls if "move the guard here" in label][:1])
        await world.wait(1.9)
    assert world.log()[-1] == "timeout 1"


async def test_whoever_reads_the_rules_is_told_of_their_turn_and_an_old_hint_goes(world, connect):
    player = world.players[0]
    await player.slash(world.channel, "tribalance start", computer="easy", first="me")
    page = await connect(await link_of(world, player))
    await page.tap("Hint")
    await TRIBALANCE.type(player, world.channel, TRIBALANCE.first_step)
    await page.sees("is thinking")
    await page.tap("Rules")
    await world.wait(1.01)
    await page.sees("Your turn")
    assert "Back to the game" in page.controls


async def test_a_finished_game_can_be_opened_and_an_empty_channel_says_what_to_do(world, game, connect):
    player = world.players[0]
    assert "no game in this channel" in told(await player.slash(world.channel, "games open"))
    await won_by_first_player(world, game)
    by_button = address_in(await pick(player, world.board(), "Open the board"))
    for address in (by_button, await link_of(world, player)):
        assert "Replay" in (await connect(address)).controls


async def test_one_colour_stands_out_alone_on_the_page_and_in_the_channel(world, connect):
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, [*PIPELINE.setting_up, "flip C4"])
    await pick(world.players[0], world.board(), "↻ 0")
    page = await connect(await link_of(world, world.players[1]))
    usual = page.parts["tile C4"]
    await page.tap("Blue, show it alone")
    assert "Only Blue is shown" in page.text
    assert page.parts["tile C4"] != usual
    await page.tap("Blue, show all")
    assert page.parts["tile C4"] == usual

    await pick_under_more(world.players[1], world.board(), "One colour")
    assert "Only Blue is shown" in text_of(world.private(world.players[1]))
    await pick(world.players[1], world.private(world.players[1]), "Red")
    assert "Only Red is shown" in text_of(world.private(world.players[1]))
