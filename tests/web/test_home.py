"""Finding the way on the page: home, lobbies, a first game, and coming back by a bookmark."""

import pytest
from playwright.async_api import expect

from bot.sessions.times import DAY
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import text_of
from tests.e2e.players import type_steps, won_by_first_player
from tests.web.sockets import home_link_of, link_of


@pytest.mark.slow
async def test_two_slow_games_go_on_from_a_bookmark_after_a_restart_and_a_week(world, phone):
    me, other = world.players[:2]
    channels = [world.channel, await world.new_channel()]
    for channel in channels:
        await world.start(TRIBALANCE, channel=channel, clock="3 days")
    link = await link_of(world, me)
    browser = await phone(link)
    bookmark = browser.page.url
    await browser.page.goto("about:blank")

    for number, step in enumerate(TRIBALANCE.opening[:4]):
        await world.wait(1.75 * DAY)
        for channel in channels:
            await TRIBALANCE.type((me, other)[number % 2], channel, step)
    await world.restart(down_for=60)

    tab = await browser.new_tab(bookmark)
    await tab.sees("Signed in as @player1")
    await tab.tap("Tribalance, game 1", "Piece 1", "E2", "Next: Tribalance, game 2", "Piece 1", "E2")
    assert "Next" not in " ".join(await tab.labels())
    assert world.sql("SELECT game_id FROM entries WHERE text LIKE 'place 1 E2%'") == [(1,), (2,)]

    await (await browser.new_tab(link)).sees("That link has ended, but this browser is still signed in")
    await tab.tap("Menu", "Home")
    await tab.button("Sign out").tap()
    await tab.sees("You are signed out")
    await tab.page.reload()
    await tab.sees("This browser is not signed in")


@pytest.mark.slow
async def test_back_goes_back_and_a_lobbys_form_is_filled_in(world, phone):
    browser = await phone(await home_link_of(world, world.players[0]))
    page = browser.page
    await browser.tap("Learn", "Learn Tribalance", "Piece 2")
    await page.go_back()
    await browser.sees("The lessons take a few minutes")
    await page.go_back()
    await browser.tap("Play someone", "New Pipeline lobby", "Options")
    await page.go_back()
    await browser.tap("Options")

    await page.get_by_label("The time for each turn").select_option(label="3 days")
    await page.get_by_role("textbox").first.fill("0")
    await browser.tap("Save")
    await expect(page.get_by_role("alert")).not_to_be_empty()
    await page.get_by_role("textbox").first.fill("")
    await browser.tap("Save")
    await browser.sees("Each turn may take 3 days")
    await page.wait_for_function("() => !history.state.isPassing")
    await page.go_back()
    await browser.sees("To join")


async def test_home_keeps_up_and_a_lobby_is_joined_from_it(world, connect):
    host, guest = world.players[:2]
    await host.slash(await world.new_channel(), "tribalance start", first="me")
    hosts, guests = [await connect(await home_link_of(world, each)) for each in (host, guest)]
    await guests.tap("Play someone", "Tribalance, game 1")
    assert {"Join", "Leave"} & set(guests.controls) == {"Leave"}
    await hosts.sees("ready to begin")
    await hosts.tap("Tribalance, game 1", "Begin")
    await guests.sees("Waiting for 🔴 @player1")


async def test_a_lobby_gets_a_thread_when_the_links_channel_is_busy(world, connect):
    await world.start(TRIBALANCE)
    page = await connect(await home_link_of(world, world.players[2]))
    await page.tap("Play someone", "New Pipeline lobby")
    assert "Begin" in page.controls
    assert world.sql("SELECT count(DISTINCT channel_id) FROM games") == [(2,)]


async def test_the_last_lessons_button_starts_a_game_in_a_busy_channel(world, game, connect):
    await world.start(game)
    await world.deny(create_public_threads=True)
    page = await connect(await link_of(world, world.players[0]))
    await page.tap("Tutorial")
    while "Skip this lesson" in page.controls:
        await page.tap("Skip this lesson")
    await page.tap("Play the easy computer")
    assert (page.screen["position"], page.screen["isMyTurn"]) == ("2 0", True)
    await page.tap("Home")
    assert "game 2 · with Computer (easy) · your turn" in page.text


async def test_only_a_first_game_has_help_and_it_follows_the_step(world, connect):
    await won_by_first_player(world, TRIBALANCE)
    await world.start(TRIBALANCE)
    assert "💡" not in text_of(world.board())
    await world.start(PIPELINE, channel=(channel := await world.new_channel()))
    assert "💡 Workers build" in text_of(world.board(channel))

    world.channel = channel
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    mine, theirs = [await connect(await link_of(world, each)) for each in world.players[:2]]
    assert "💡" not in theirs.text
    for label, words in (
        ("B2", "The die says"),
        ("B2", "Build a"),
        ("D4", "once it is flipped"),
        ("D4", "join"),
    ):
        await mine.tap(label)
        assert words in mine.text.partition("💡")[2]
