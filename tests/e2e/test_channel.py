"""The channel's board says little, and keeps the rest one tap away."""

from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import labels, pick, text_of, told
from tests.e2e.players import past_the_opening, type_steps


async def test_the_terms_are_told_at_the_start_and_then_only_under_more(world, game):
    await world.start(game)
    assert "Rated game" in text_of(world.board())
    await past_the_opening(world, game)
    assert "Rated game" not in text_of(world.board())
    assert "Rated game" in told(await pick(world.manager, world.board(), "More"))


async def test_a_game_that_stops_counting_for_someone_says_so_for_a_while(world):
    await world.start(TRIBALANCE, seats=3)
    await type_steps(world, TRIBALANCE, TRIBALANCE.opening[:3])
    await world.players[2].slash(world.channel, "tribalance resign")
    assert "Rated game, but not for Yellow" in text_of(world.board())
    await type_steps(world, TRIBALANCE, ["place 5 A1"] * 4)
    assert "Rated game" not in text_of(world.board())


async def test_more_offers_each_reader_what_they_can_use(world):
    await world.start(TRIBALANCE, assist=True)
    player, onlooker = [await pick(each, world.board(), "More") for each in (world.mover(), world.manager)]
    assert labels(player.response) == ["Hint", "Describe the board", "Rules", "Resign"]
    assert labels(onlooker.response) == ["Describe the board", "Rules"]


async def test_the_board_tells_the_last_turn_and_the_whole_story_is_one_tap_away(world):
    await world.start(TRIBALANCE)
    assert "Show that turn" not in labels(world.board())
    await type_steps(world, TRIBALANCE, ["place 5 A1", "place 1 D2"])
    first, second = (player.mention for player in world.players[:2])
    assert text_of(world.board()).splitlines()[0] == f"🔵 {second} put a 1 on D2: **+1**"
    assert "A1" not in text_of(world.board())
    story = told(await pick(world.manager, world.board(), "Show that turn"))
    assert f"{first} put a **5** on **A1**. The board stayed down" in story


async def test_a_game_by_feel_is_unrated_suggests_no_odds_and_stays_so_in_a_rematch(world):
    await world.start(TRIBALANCE, feel=True)
    assert "Unrated, because it is played by feel" in text_of(world.board())
    await world.restart()
    choices = await world.mover().autocomplete(world.channel, "tribalance place", "space", "", piece=5)
    assert [choice["name"] for choice in choices[:2]] == ["A1 · 25 points", "B1 · 20 points"]
    await type_steps(world, TRIBALANCE, TRIBALANCE.whole_game)
    assert (await world.record(TRIBALANCE)).options == {}
    for player in world.players[:2]:
        await player.slash(world.channel, "tribalance rematch")
    assert "By feel" in text_of(world.board())
