"""The picture as it moves in Chromium, under a finger and on a line that fails."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.async_api import expect

from bot.views.tappable import tappable_page
from bot.web import server
from rendering.beats import Sound
from rendering.scene import paint
from tests.demo.browser import PATIENCE_MS
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.players import past_the_opening, type_steps
from tests.web.relay import relaying
from tests.web.sockets import link_of

MOVING = {"reduced_motion": "no-preference"}
_FREEZE = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
    };
}"""
_RECORD = "() => { window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern) }"


@pytest.fixture
async def relay(world):
    async with relaying(world.settings["web_bind"]) as relay:
        yield relay


@pytest.mark.slow
async def test_the_resting_board_is_pillows_picture(world, game, phone):
    await world.start(game)
    page = await phone(await link_of(world, world.players[0]), device_scale_factor=3, **MOVING)
    await past_the_opening(world, game)
    await page.page.locator("#table.playing").wait_for()
    await type_steps(world, game, game.third_round)
    session = await world.env.bot.services.store.get(1)
    [image] = tappable_page(session, 1).images
    await expect(page.page.locator("#parts")).to_have_attribute(
        "aria-label", image.alt_text, timeout=PATIENCE_MS
    )
    await page.rests()

    painted = paint(image.scene).convert("RGB")
    shot = Image.open(BytesIO(await page.page.locator("#stage").screenshot())).convert("RGB")
    # The browser scales each part by itself, so edges may differ by a pixel.
    small = [
        each.resize((painted.width // 3, painted.height // 3), Image.Resampling.BOX)
        for each in (painted, shot)
    ]
    difference = ImageChops.difference(*small).convert("L").filter(ImageFilter.MinFilter(3))
    assert difference.getextrema()[1] < 24


async def test_the_words_wait_for_the_beats_and_a_tap_skips_them(world, phone):
    await world.start(TRIBALANCE)
    page = await phone(await link_of(world, world.players[1]), **MOVING)
    await page.page.evaluate(_FREEZE)
    await type_steps(world, TRIBALANCE, ["place 1 D2"])
    await page.page.locator("#table.playing").wait_for()
    assert "D2" not in await page.page.locator("main").inner_text()
    assert not await page.is_my_turn()

    await page.page.locator("#stage").tap()
    await page.sees("put a 1 on D2")
    assert await page.is_my_turn()


async def test_a_piece_can_be_dragged_and_is_felt_until_that_is_switched_off(world, phone):
    await world.start(TRIBALANCE)
    page = await phone(await link_of(world, world.players[0]))
    await page.page.evaluate(_RECORD)
    await page.tap("Menu", "Close")
    await page.drag("Piece 2", "E4")
    assert world.log()[0].startswith("place 2 E4")
    assert await page.page.evaluate("buzzes")

    await page.tap("Menu")
    await page.page.get_by_role("switch").tap()
    await page.page.reload()
    await page.page.evaluate(_RECORD)
    await page.tap("Show that again", "Menu")
    await expect(page.page.get_by_role("switch")).not_to_be_checked()
    assert await page.page.evaluate("buzzes") == []


def test_the_script_has_every_sound():
    script = Path(server.__file__).with_name("static").joinpath("sounds.js").read_text()
    assert [sound for sound in Sound if f"\n  {sound}: {{" not in script] == []


async def test_two_quick_taps_are_one_step(world, phone):
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    page, log = await phone(await link_of(world, world.players[0])), world.log()
    for label, then in (("D4", "Back"), ("End turn", "Yes, end")):
        await page.button(label).tap(trial=True)
        # In the page itself, so that the second comes as soon as the first is answered.
        await page.button(label).evaluate(
            """async (button) => {
                const {x, y, width, height} = button.getBoundingClientRect();
                button.click();
                while (document.querySelector("[aria-busy=true]")) await new Promise(requestAnimationFrame);
                document.elementFromPoint(x + width / 2, y + height / 2).click();
            }"""
        )
        await page.rests()
        assert world.log() == log
        await page.tap(then)
    assert "end" in world.log()


@pytest.mark.parametrize("lost", [("up", "down"), ("down",)], ids=["the move", "the answer"])
@pytest.mark.slow
async def test_a_move_on_a_dead_line_is_made_once(world, phone, relay, lost):
    await world.start(TRIBALANCE)
    page = await phone(relay.link(await link_of(world, world.players[0])))
    await page.tap("Piece 1")
    relay.go_silent(*lost)
    await page.tap("D2")
    await page.sees("put a 1 on D2")
    assert len(world.log()) == 1


@pytest.mark.slow
async def test_a_page_that_comes_back_to_a_dead_line_finds_out_and_reloads_after_an_upgrade(
    world, phone, relay, monkeypatch
):
    await world.start(TRIBALANCE)
    page = await phone(relay.link(await link_of(world, world.players[1])))
    relay.go_silent("up", "down")
    monkeypatch.setattr(server, "VERSION", "newer")
    await type_steps(world, TRIBALANCE, ["place 1 D2"])
    await page.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    await page.sees("Your turn")
    await expect(page.page.locator("body")).to_have_attribute("data-version", "newer")


async def test_an_address_without_its_key_says_what_to_do(world, phone):
    await world.start(TRIBALANCE)
    page = await phone(await link_of(world, world.players[0]))
    await page.page.evaluate("sessionStorage.clear(); localStorage.clear()")
    await page.page.reload()
    await page.sees("not signed in")
