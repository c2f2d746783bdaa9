"""Who won, and that every page says the same."""

import re

from tests.drivers.pipeline import PIPELINE
from tests.drivers.registry import games_for
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import files_of, pick, pick_under_more, text_of, told
from tests.e2e.players import by_commands, past_the_opening, play_out, type_steps, won_by_first_player


async def asked(world, player, command, **options):
    return told(await player.slash(world.channel, command, **options))


async def play_rounds(world, game, rounds):
    """Until everyone who is still playing has had so many turns."""
    goal = {"is met": False}

    async def step(world, game, channel, player, rng):
        await by_commands(world, game, channel, player, rng)
        state = (await world.env.bot.services.store.get(1)).state
        goal["is met"] = all(state.turns_taken[seat - 1] >= rounds for seat in state.seats_after(1))

    await play_out(world, game, step, until=lambda: goal["is met"])


@games_for(seats=3)
async def test_whoever_leaves_before_a_second_turn_is_left_out_and_the_game_counts_for_the_rest(world, game):
    absent, second, third = world.players[:3]
    await world.start(game, 3, clock="2 minutes")
    await world.wait(121)
    assert "Rated game, but not for Red" in text_of(world.board())
    await play_rounds(world, game, 2)
    await third.slash(world.channel, f"{game} resign")

    assert re.search(rf"{second.mention}.*rating 1105", text_of(world.board()))
    assert re.search(rf"{third.mention}.*rating 895", text_of(world.board()))
    assert absent.mention not in await asked(world, second, f"{game} leaderboard")


async def test_a_game_that_begins_unrated_says_so_on_its_board(world, game):
    await world.players[0].slash(world.channel, f"{game} start", computer="easy", first="me")
    assert "Unrated, because the computer" in text_of(world.board())


@games_for(can_draw=True)
async def test_a_level_game_is_a_draw_everywhere(world, game):
    stronger, weaker = world.players[:2]
    await won_by_first_player(world, game)
    await world.start(game, **game.few_turns)
    await type_steps(world, game, game.drawn_game)

    result = text_of(world.board())
    assert f"## A draw between {stronger.mention} and {weaker.mention}" in result
    assert "win" not in result
    # A draw moves each rating towards the other. Pinned, since openskill's treatment of ties is fragile.
    assert re.findall(r"rating (\d+) \((.\d+)\)", result) == [("1085", "−20"), ("915", "+20")]
    for view in ("wins", "month"):
        listed = await asked(world, stronger, f"{game} leaderboard", view=view)
        assert f"{stronger.mention} · 1 win" in listed
        assert f"{weaker.mention} · 0 wins" in listed
    assert "2 games · 1 win · 1 draw" in await asked(world, stronger, f"{game} stats")
    assert "**Drawn**" in await asked(world, weaker, f"{game} history")
    replay = (await pick(weaker, world.board(), "Replay")).response
    await pick(weaker, replay, "The end")
    assert "A draw between" in text_of(replay)


async def test_resigning_asks_again_once_it_has_come_to_count(world, game):
    first = world.players[0]
    await world.start(game)
    question = (await pick_under_more(first, world.board(), "Resign")).response
    assert "will not change" in text_of(question)
    await past_the_opening(world, game)

    await pick(first, question, "Yes, resign")
    assert not world.is_over()
    assert "take a rated loss?" in text_of(question)
    await pick(first, question, "Yes, resign")
    assert "rating 895" in text_of(world.board())


@games_for(seats=3)
async def test_the_resign_question_knows_when_the_others_will_play_on(world, game):
    await world.start(game, 3)
    await world.players[2].slash(world.channel, f"{game} resign")
    await play_rounds(world, game, 2)
    assert "rated loss" in told(await pick_under_more(world.players[0], world.board(), "Resign"))


async def test_history_stats_and_the_leaderboard_count_the_same_games_or_say_why_not(world, game):
    first, second = world.players[:2]
    await world.start(game)
    await second.slash(world.channel, f"{game} resign")
    assert "**Won**" in await asked(world, first, f"{game} history")
    assert "1 game · 1 win" in await asked(world, first, f"{game} stats")

    await won_by_first_player(world, game)
    await world.start(game)
    await world.manager.slash(world.channel, "games end")
    history = await asked(world, first, f"{game} history")
    assert re.findall(r"\*\*(.+)\*\*.* (\w*rated)", history) == [
        ("No result", "unrated"),
        ("Won", "rated"),
        ("Won", "unrated"),
    ]
    stats = await asked(world, first, f"{game} stats")
    assert "3 games · 2 wins · 1 with no result" in stats
    assert f"{second.mention}: 2 ahead" in stats
    assert "1 rated game · 1 win" in await asked(world, first, f"{game} leaderboard")


@games_for(seats=3)
async def test_resigning_to_two_computers_is_a_loss_everywhere(world, game):
    player = world.players[0]
    await player.slash(world.channel, f"{game} start", first="me")
    for _computer in range(2):
        await player.slash(world.channel, f"{game} invite", computer="easy")
    if world.can_begin():
        await player.slash(world.channel, f"{game} begin")
    await player.slash(world.channel, f"{game} resign")

    assert f"## A loss for {player.mention}" in text_of(world.board())
    assert "**Lost**" in await asked(world, player, f"{game} history")
    assert "1 game · 0 wins · 1 loss" in await asked(world, player, f"{game} stats")


async def test_the_running_score_tells_computers_of_one_level_apart(world):
    player = world.players[0]
    await player.slash(world.channel, "pipeline start", computer="easy", teams=True, length=4, first="me")
    await play_out(world, PIPELINE, by_commands)
    await pick(player, world.board(), "Rematch")
    await play_out(world, PIPELINE, by_commands)

    wins = dict(
        re.findall(r"(\w+ computer|<@\d+>)[^*–]*\*\*(\d)\*\*", text_of(world.board()).partition("so far")[2])
    )
    assert wins[player.mention] == wins["Yellow computer"]
    assert wins["Blue computer"] == wins["Green computer"]
    assert sum(map(int, wins.values())) == 4


async def test_those_who_left_stand_in_one_order_in_the_text_and_the_picture(world):
    first, second, third = world.players[:3]
    await world.start(TRIBALANCE, 3)
    await type_steps(world, TRIBALANCE, ["place 1 D2", "place 2 F3"])
    for player in (first, second):
        await player.slash(world.channel, "tribalance resign")

    ranked = re.findall(r"^\S+ (<@\d+>) · ", text_of(world.board()), re.MULTILINE)
    assert ranked == [third.mention, second.mention, first.mention]
    assert files_of(world.board())
