"""What a page is sent of a change of position."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.rules.contract import advance
from bot.views.games import view_of
from bot.views.motion import motion_of
from bot.views.table import Table
from bot.web import stage
from bot.web.connection import AGAIN, Close
from rendering.beats import Beat
from rendering.filming import film
from rendering.scene import paint
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import files_of, pick
from tests.e2e.players import past_the_opening, type_steps, won_by_first_player
from tests.web.sockets import HungUp, link_of

MOVES = ["place 1 D2", "place 1 F4", "place 1 D3", "place 1 F3"]


def sounds(page):
    return [beat["sound"] for beat in page.screen["beats"] if beat["sound"]]


def art_in(frames):
    return [frame[5:] for frame in frames if frame.startswith(stage.ART_FRAME)]


async def test_a_move_is_played_on_both_pages_and_ends_on_what_a_newcomer_gets(world, game, connect):
    await world.start(game)
    await past_the_opening(world, game)
    addresses = [await link_of(world, player) for player in world.players[:2]]
    pages = [await connect(address) for address in addresses]
    await type_steps(world, game, game.third_round[:1])
    for page, address in zip(pages, addresses, strict=True):
        await page.until(lambda page=page: page.screen["position"] == f"1 {len(world.log())}")
        assert sum(beat["ms"] for beat in page.screen["beats"])
        assert page.parts == (await connect(address)).parts


async def test_art_is_sent_once_until_there_is_too_much_of_it(world, connect, monkeypatch):
    await world.start(TRIBALANCE)
    page = await connect(await link_of(world, world.players[0]))
    await page.tap("Piece 3", "Piece 3")
    sent, parts = art_in(page.heard), page.parts
    await page.tap("Piece 3", "Piece 3")
    assert art_in(page.heard) == sent
    assert not page.screen["beats"]

    monkeypatch.setattr(stage, "MOST_ART_BYTES", 1000)
    await page.press("nothing")
    assert (page.screen["isFresh"], page.parts) == (True, parts)
    assert len(art_in(page.heard)) > len(sent)


async def test_whoever_returns_sees_the_others_turns_in_order_and_can_see_them_again(world, connect):
    await world.start(TRIBALANCE, seats=3, wobble=False)
    addresses = [await link_of(world, player) for player in world.players[:3]]
    await type_steps(world, TRIBALANCE, MOVES[:3])
    pages = [await connect(address) for address in addresses]
    # The last has only their own move to see.
    assert [sounds(page).count("place") for page in pages] == [2, 1, 1]
    assert "@player2 put" in str(pages[0].screen["story"])

    await pages[0].tap("Piece 2")
    assert not sounds(pages[0])
    await pages[0].press(AGAIN)
    assert sounds(pages[0]).count("place") == 2
    assert not sounds(await connect(addresses[0], seen=pages[0].screen["position"]))


async def test_what_happens_behind_the_rules_is_played_on_coming_back(world, connect):
    await world.start(TRIBALANCE)
    page = await connect(await link_of(world, world.players[1]))
    await page.tap("Rules")
    await type_steps(world, TRIBALANCE, MOVES[:1])
    await page.sees("Your turn")
    await page.tap("Back to the game")
    assert "place" in sounds(page)


async def test_a_replay_and_a_lesson_move_forwards_only(world, game, connect):
    await won_by_first_player(world, game)
    page, moved = await connect(await link_of(world, world.players[0])), []
    for label in ("Replay", "Next", "Previous", "Next", "Tutorial"):
        await page.tap(label)
        moved.append(bool(page.screen["beats"]))
        assert not any("picture 1" in name for beat in page.screen["beats"] for name in beat["gone"])
    assert moved == [False, True, False, True, False]
    await page.tap(*game.lesson_solutions_on_page[0])
    assert page.screen["beats"]


async def test_a_press_that_was_cut_off_is_made_once_or_is_said_to_be_in_doubt(world, connect):
    await world.start(TRIBALANCE)
    address = await link_of(world, world.players[0])
    page = await connect(address)
    await page.tap("Piece 1")
    [move] = [custom_id for label, custom_id in page.controls.items() if label.startswith("D2")]
    for _time in range(2):
        assert not (await connect(address, unanswered=move)).screen["notice"]
        assert len(world.log()) == 1
    await page.tap("Resign")
    assert "may not have counted" in (await connect(address, unanswered=page.controls["Yes, resign"])).text
    assert len(world.log()) == 1


async def test_a_press_that_was_cut_off_cannot_reach_another_game(world, connect):
    await world.start(TRIBALANCE)
    address = await link_of(world, world.players[0])
    await world.start(TRIBALANCE, channel=await world.new_channel())
    await connect(address, unanswered="1:step:2:0:place 1 D2#0")
    assert world.log() == []


async def test_a_page_from_other_files_is_told_to_reload(world, connect):
    await world.start(TRIBALANCE)
    with pytest.raises(HungUp) as hung_up:
        await connect(await link_of(world, world.players[0]), version="older")
    assert hung_up.value.code == Close.OUTDATED


async def test_what_stands_in_front_of_the_game_gets_the_news(world, connect):
    first, second = world.players[:2]
    await world.start(TRIBALANCE)
    address = await link_of(world, first)
    describing, resigning, reading = [await connect(address) for _page in range(3)]
    for page, label in ((describing, "Describe"), (resigning, "Resign"), (reading, "Rules")):
        await page.tap(label)
    assert "will not change" in resigning.text
    await type_steps(world, TRIBALANCE, MOVES)
    await describing.sees("put a 1 on F3")
    await resigning.sees("rated loss")

    await second.slash(world.channel, "tribalance resign")
    await reading.sees("The game is over")
    for page in (describing, resigning):
        await page.sees("wins!")
        assert "Keep playing" not in page.controls

    await resigning.tap("Rematch")
    await pick(second, world.board(), "Decline")
    await resigning.sees("There will be no rematch")
    assert "Rematch" in resigning.controls


async def test_an_offer_to_abandon_moves_no_button(world, connect):
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    page = await connect(await link_of(world, world.players[0]))
    rows = page.screen["rows"]
    await world.players[1].slash(world.channel, "games abandon")
    await page.sees("To agree, open the menu")
    assert page.screen["rows"] == rows


async def test_the_channel_shows_a_turn_as_a_private_film(world, game):
    await world.start(game)
    await past_the_opening(world, game)
    await pick(world.players[0], world.board(), "Show that turn")
    [upload] = files_of(world.private(world.players[0]))
    with Image.open(BytesIO(await upload.read())) as animation:
        assert animation.n_frames > 3
        assert max(animation.size) >= 900


def test_a_film_begins_and_ends_on_pillows_pictures(game):
    start, view = game.rules.start(2), view_of(str(game))
    end, entries = advance(start, [game.rules.parse(game.opening[0])], Random(1))
    table = Table(end.seen_by(1), ("red", "blue"), viewer=1)
    motion = motion_of(view, table, start, entries)
    data = film(motion._replace(beats=[*motion.beats, Beat(view.scene(table))]), most_frames=8).data
    with Image.open(BytesIO(data)) as animation:
        for frame, scene in ((0, motion.start), (animation.n_frames - 1, view.scene(table))):
            animation.seek(frame)
            difference = ImageChops.difference(animation.convert("RGB"), paint(scene).convert("RGB"))
            assert sum(difference.convert("L").histogram()[40:]) < 100
