"""`/play`, the hello and the Set up form."""

import pytest

from tests.drivers.tribalance import TRIBALANCE
from tests.e2e import simulator
from tests.e2e.messages import controls, fields_of, fill_in, labels, pick, text_of, told
from tests.e2e.players import from_home, won_by_first_player


async def test_two_presses_begin_a_game_against_the_computer(world, game):
    player = world.players[0]
    await from_home(world, player, "Play the computer", f"{game.title}: easy")
    assert world.mover() is player
    assert "Computer (easy)" in text_of(world.board())


@pytest.mark.parametrize("has_threads", [True, False])
async def test_a_button_begins_a_game_in_a_busy_channel_too(world, has_threads):
    await world.start(TRIBALANCE)
    await world.deny(create_public_threads=not has_threads)
    player = world.players[2]
    await from_home(world, player, "Learn", "Pipeline rules", "Play the easy computer")
    assert world.mover(world.channel.threads[0] if has_threads else world.channel) is player
    assert world.sql("SELECT count(*) FROM games WHERE ended_at IS NULL") == [(2,)]


async def test_home_lists_the_games_that_wait_and_leads_to_them(world):
    first, second = world.players[:2]
    await world.start(TRIBALANCE)
    assert "Waiting for you" not in told(await second.slash(world.channel, "games help"))
    home = await from_home(world, first)
    assert (
        f"/{world.board().id}>) {world.channel.mention} · game 1 · with {second.mention} · **your turn**"
        in told(home)
    )
    assert len(controls(home.response)) <= 10

    old = world.board()
    await from_home(world, first, "Tribalance, game 1", "Post it again")
    assert [message.id > old.id for message in world.public()] == [True]
    assert world.pings() == []


@pytest.mark.features
async def test_home_offers_only_what_works_in_direct_messages(world):
    user = world.players[0].user
    home = (await user.slash("play")).response
    assert labels(home) == ["Play the computer", "Learn", "Today's puzzles", "Standings", "More"]
    await pick(user, home, "More")
    assert labels(home) == ["My games", "Settings", "Privacy and my data", "Home"]


async def test_a_lobby_in_another_channel_is_joined_from_home(world):
    host, guest = world.players[:2]
    elsewhere = await world.new_channel()
    await from_home(world, host, "Play someone", "New Pipeline lobby", channel=elsewhere)
    await from_home(world, guest, "Play someone", "Pipeline, game 1")
    assert guest.mention in text_of(world.board(elsewhere))
    assert controls(world.private(guest))[0].url.endswith(f"/{world.board(elsewhere).id}")


async def test_dead_ends_have_a_button(world):
    player = world.players[0]
    for command in ("games mine", "games live", "pipeline board", "pipeline leaderboard", "pipeline history"):
        answer = await player.slash(world.channel, command)
        assert labels(answer.response), command
        assert "`" not in told(answer), command

    await won_by_first_player(world, TRIBALANCE)
    assert "Learn" in labels((await pick(player, world.board(), "Play something else")).response)
    stale = world.send_click(player, simulator.snapshot(world.env, world.board()), "1:nonsense")
    await world.env.settle()
    assert labels(stale.response) == ["Home"]


@pytest.mark.features
async def test_a_tournament_is_organised_and_entered_from_home(world):
    organiser, entrant = world.players[:2]
    form = await from_home(world, organiser, "More", "Tournaments", "Organise")
    await fill_in(
        organiser, form, game="Pipeline", clock="15 minutes", name="Cup: a&b #1", starts="in 2 hours"
    )
    await world.wait(1)
    await from_home(world, entrant, "More", "Tournaments", "Cup: a&b #1", "Join")
    await world.wait(60)
    assert all(words in text_of(world.board()) for words in ("Pipeline", "15 minutes", entrant.mention))


async def test_a_server_that_adds_the_bot_is_greeted_once_where_the_bot_may_write(world):
    second = await world.new_channel()
    await world.deny(send_messages=True)
    # The server had no channel when the simulator made it.
    world.sql("DELETE FROM guilds")
    for _time in range(2):
        with simulator.bot_removed(world.env, world.guild.id):
            await world.env.settle()
        await world.wait(1)
        await world.restart()
        await world.wait(1)

    [hello] = world.public(second)
    assert (world.public(), labels(hello)) == ([], ["Play", "Set up"])
    assert "Manage Server" in told(await pick(world.players[0], hello, "Set up"))
    assert "Learn" in labels((await pick(world.players[0], hello, "Play")).response)


@pytest.mark.parametrize(("days", "hellos"), [(0, 1), (2, 0)])
async def test_a_server_that_added_the_bot_while_it_was_down_is_greeted_if_that_is_news(world, days, hellos):
    await world.restart(down_for=days * 86400, meanwhile=lambda: world.sql("DELETE FROM guilds"))
    await world.wait(1)
    assert len(world.public()) == hellos


@pytest.mark.features
async def test_set_up_is_one_form_and_its_panel_keeps_working(world):
    manager, player, games = world.manager, world.players[0], await world.new_channel()
    form = await from_home(world, manager, "More", "Set up")
    assert len(fields_of(form)) == 5
    await fill_in(
        manager, form, channel=games, threads="in their own", clock="15 minutes", puzzle="posted in"
    )
    assert "every permission" in text_of(world.private(manager))
    await world.wait(1)
    assert world.sql("SELECT channel_id FROM puzzle_posts") == [(games.id,)]

    await world.restart(down_for=600)
    [panel] = [each for each in world.public(games) if "Play someone" in labels(each)]
    await pick(player, (await pick(player, panel, "Play someone")).response, "New Tribalance lobby")
    assert "15 minutes" in text_of(world.board(games.threads[0]))

    await fill_in(manager, await from_home(world, manager, "More", "Set up"), channel=games, language="Dansk")
    await world.wait(1)
    assert [each.id for each in world.public(games) if "## Brætspil" in text_of(each)] == [panel.id]
    assert world.sql("SELECT clock, threads FROM guilds") == [(900, 1)]


async def test_set_up_names_what_is_missing_and_posts_the_panel_once_it_may(world):
    manager, office = world.manager, await world.new_channel()
    await world.deny(send_messages=True, create_public_threads=True)
    await fill_in(
        manager, await from_home(world, manager, "More", "Set up", channel=office), channel=world.channel
    )
    await world.wait(1)
    assert "permissions: Send Messages, Attach Files and Create Public Threads" in text_of(
        world.private(manager, office)
    )
    assert world.public() == []
    await world.deny()
    await world.wait(60)
    assert "Play someone" in labels(world.board())


async def test_buttons_start_games_in_the_games_channel_if_they_can_and_commands_where_they_are_typed(world):
    manager, lounge = world.manager, await world.new_channel()
    first, second, third, _ = world.players
    await fill_in(manager, await from_home(world, manager, "More", "Set up"), channel=world.channel)
    await world.wait(1)
    await from_home(world, first, "Play the computer", "Tribalance: easy", channel=lounge)
    assert (world.mover(), world.public(lounge)) == (first, [])
    assert world.channel.mention in text_of(world.private(first, lounge))

    await second.slash(lounge, "pipeline start")
    await second.slash(lounge, "pipeline cancel")
    await world.deny(send_messages=True)
    await from_home(world, third, "Play the computer", "Tribalance: easy", channel=lounge)
    assert (world.mover(lounge), len(world.public(lounge))) == (third, 2)


async def test_a_guest_offers_no_clock_no_leaderboard_and_nothing_to_set_up(world):
    manager = world.manager
    with simulator.bot_removed(world.env, world.guild.id):
        await world.env.settle()
        await from_home(world, manager, "More")
        assert labels(world.private(manager)) == ["My games", "Settings", "Privacy and my data", "Home"]
        await from_home(world, manager, "Standings")
        assert "Leaderboard" not in labels(world.private(manager))
        await from_home(world, manager, "Play someone", "New Tribalance lobby")
        lobby = next(each for each in world.public() if "Options" in labels(each))
        form = await pick(manager, lobby, "Options")
        assert "The time for each turn" not in fields_of(form)
        await fill_in(manager, form, order="You first")
        assert any("order above" in text_of(each) for each in world.public())
