"""The page itself, at the size of a small phone."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import text_of
from tests.e2e.players import by_commands, past_the_opening, type_steps
from tests.web.phone import DESKTOP
from tests.web.sockets import link_of, watchers_link_of
from tests.web.thumbs import thumb_for

_PACE = 2.01


async def take_turn(phone, game, rng):
    """Returns the labels that were tapped."""
    await phone.page.locator("#taps button").first.wait_for()
    tapped = []
    while await phone.is_my_turn():
        await phone.check_fit()
        tapped.append(thumb_for(game)(await phone.labels(), rng))
        await phone.tap(tapped[-1])
    return tapped


@pytest.mark.slow
async def test_tribalance_against_someone_in_the_channel_and_across_a_restart(world, phone):
    on_page, in_channel = world.players[:2]
    await world.start(TRIBALANCE, wobble=False)
    page, rng, turns = await phone(await link_of(world, on_page)), Random(1), 0
    assert "#" not in page.page.url

    while not world.is_over():
        if world.mover() is in_channel:
            await by_commands(world, TRIBALANCE, world.channel, in_channel, rng)
            continue
        tapped = await take_turn(page, TRIBALANCE, rng)
        assert tapped[0].startswith("Piece ")
        await world.wait(_PACE)
        turns += 1
        if turns == 3:
            await world.restart(down_for=30)
        elif turns == 4:
            await page.page.reload()

    assert turns > 5
    await page.sees("@player1 wins!")
    await page.check_fit()
    assert f"{on_page.mention} wins!" in text_of(world.board())
    await page.tap("Replay", "Next")
    await page.sees("Round 1")
    await page.tap("Review")
    await page.check_fit()
    for share, words in ((1, "The end"), (0, "Round 1 ")):
        await page.scrub(0.5, share)
        await page.sees(words)
    await page.tap("Try a move")
    await page.page.go_back()
    await page.sees("Round 1 ")
    await page.page.get_by_role("slider").press("End")
    await page.sees("The end")
    await page.page.wait_for_function("() => /replay:\\d+:\\d\\d/.test(history.state.resume)")
    await page.tap("Back to the game", "Rematch")
    await page.sees("The rematch waits")
    await in_channel.slash(world.channel, "tribalance rematch")
    await page.sees("Waiting for 🔵 @player2")


@pytest.mark.slow
async def test_pipeline_between_a_phone_and_a_danish_watcher_and_the_computer(world, phone):
    player, watcher = world.players[:2]
    world.locales[watcher.id] = "da"
    await player.slash(world.channel, "pipeline start", computer="easy", first="me", length=5, rounds=10)
    page, rng, tapped = await phone(await link_of(world, player)), Random(3), []
    watching = await phone(await link_of(world, watcher))
    await watching.sees("Venter på 🔴 @player1")

    while world.sql("SELECT ended_at FROM games") == [(None,)]:
        tapped += await take_turn(page, PIPELINE, rng)
        await world.wait(_PACE)

    for kind in ("place the", "a tile to flip", "flip it", "↻", "move the"):
        assert any(kind in label for label in tapped), kind
    await page.sees("Rematch")
    await watching.sees("Pipeline, spil 1")
    assert await watching.labels() == []


async def test_a_keyboard_can_play_and_is_told_what_each_choice_does(world, phone):
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    desk = await phone(await link_of(world, world.players[0]), **DESKTOP)
    keys, preview = desk.page.keyboard, desk.page.locator("#preview")

    await desk.page.get_by_role("button", name="F6, ").hover()
    await expect(preview).to_contain_text("Catch Blue's worker on F6")
    await desk.page.mouse.move(0, 0)
    while not (await preview.inner_text()).startswith("D4, a tile to flip"):
        await keys.press("Tab")
    await keys.press("Enter")
    await expect(preview).to_contain_text("D4, flip it")
    await expect(desk.button("D4")).to_be_enabled()
    await keys.press("Enter")
    await desk.sees("flipped D4")
    await desk.check_fit()


async def test_a_name_stays_text_and_a_revoked_link_says_so(world, phone):
    name = "<img src=x onerror=alert(1)>**`"
    world.players[0] = world.member("sly", nick=name)
    await world.start(TRIBALANCE)
    await world.players[0].slash(world.channel, "tribalance place", piece=1, space="D2")
    page = await phone(await watchers_link_of(world, world.players[1]))
    await page.sees(f"@{name} put a 1 on D2")
    assert await page.page.locator("img:not(#parts img)").count() == 0

    await world.players[1].click(world.private(world.players[1]), label="Sign out everywhere")
    await world.players[1].slash(world.channel, "tribalance place", piece=1, space="D3")
    await page.sees("this link has ended")
    await expect(page.page.get_by_role("main")).to_be_hidden()


@pytest.mark.slow
async def test_four_seats_in_danish_fit_a_phone(world, phone):
    world.locales[world.players[0].id] = "da"
    world.players[2] = world.member("w" * 32)
    await world.start(PIPELINE, seats=4, teams=True, steps="up-to")
    page, rng = await phone(await link_of(world, world.players[0])), Random(2)
    await page.check_fit()
    world.locales.clear()
    while len(world.log()) < 45 or world.mover() is not world.players[0]:
        await by_commands(world, PIPELINE, world.channel, world.mover(), rng)
    await page.sees("Din tur")
    await page.check_fit()


async def test_a_lesson_survives_a_restart_and_a_reload(world, phone):
    await world.start(TRIBALANCE)
    await past_the_opening(world, TRIBALANCE)
    page = await phone(await link_of(world, world.players[0]))
    await page.tap("Menu", "Tutorial", "Skip this lesson")
    await page.check_fit()
    await world.restart()
    await page.page.reload()
    await page.tap("Piece 5", "A1", "Place it anyway")
    await page.sees("Next lesson")
    assert len(world.log()) == len(TRIBALANCE.opening)
