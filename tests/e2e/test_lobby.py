import pytest

from tests.drivers.registry import games_for
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import (
    controls,
    fields_of,
    fill_in,
    labels,
    menu,
    pick,
    pick_under_more,
    text_of,
    told,
    whole_text,
)


@games_for(seats=3)
async def test_a_lobby_by_controls_alone(world, game):
    host, guest, invited, _ = world.players
    await host.slash(world.channel, f"{game} start")
    assert "Rated game" in text_of(world.board())
    assert "at least 2" in told(await pick(host, world.board(), "Begin"))

    await host.select(world.board(), [invited], custom_id=menu(world.board(), "Invite").custom_id)
    assert world.pings() == [invited.id]
    await pick_under_more(host, world.board(), "Yellow")
    await pick(guest, world.board(), "Join")
    assert len(controls(world.board())) <= 8
    await fill_in(host, await pick(host, world.board(), "Options"), order="🟡 Yellow, 🔴 Red")
    await pick(host, world.board(), "Begin")

    assert world.mover() is host
    assert f"Yellow: {host.mention}" in text_of(world.board())
    assert invited.mention not in text_of(world.board())
    assert len(world.public()) == 1


async def test_the_host_sets_clock_variant_teams_and_order_in_one_form(world):
    host, second, third, fourth = world.players
    await host.slash(world.channel, "pipeline start")
    for player in (second, third):
        await pick(player, world.board(), "Join")
    assert "host" in told(await pick(second, world.board(), "Options"))

    form = await pick(host, world.board(), "Options")
    await world.restart()
    order = "🔵 Blue, 🟡 Yellow, 🔴 Red · in teams, Red and Blue together"
    await fill_in(
        host, form, clock="15 minutes", variant=["Two against", "Move up"], order=order, length="14"
    )
    lobby = text_of(world.board())
    assert all(words in lobby for words in ("15 minutes", "up to", "length 14", "order above"))
    assert all(
        f"{who.mention} · {colour} · team 1" in lobby for who, colour in ((host, "Red"), (second, "Blue"))
    )

    # The host is the same, and the form opens as it was left.
    await fill_in(host, await pick(host, world.board(), "Options"))
    assert text_of(world.board()).split("This lobby closes")[0] == lobby.split("This lobby closes")[0]
    await pick(fourth, world.board(), "Join")
    assert world.mover() is second
    assert world.sql("SELECT clock, options FROM games") == [
        (900, '{"teams": true, "steps": "up-to", "length": 14}')
    ]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"length": "x"}, "from 4 to 32"),
        ({"length": "12", "variant": "Win by reaching"}, "no meaning"),
        ({"variant": "A second saboteur"}, "for 2 players, and the lobby has 3"),
    ],
)
async def test_an_impossible_form_changes_nothing(world, changes, reason):
    host = world.players[0]
    await host.slash(world.channel, "pipeline start")
    for _computer in range(2):
        await pick(host, world.board(), "Computer (easy)")
    before = world.sql("SELECT * FROM games")
    assert reason in told(await fill_in(host, await pick(host, world.board(), "Options"), **changes))
    assert world.sql("SELECT * FROM games") == before


async def test_a_challenge_is_offered_only_slow_clocks_and_a_closed_lobby_opens_again(world):
    host = world.players[0]
    await host.slash(world.channel, "tribalance start", challenge=True)
    form = await pick(host, world.board(), "Options")
    assert [each["label"] for each in fields_of(form)["The time for each turn"]["options"]] == [
        "1 day",
        "3 days",
    ]
    await fill_in(host, form, clock="3 days", variant=["Play by feel"])
    await pick(host, world.board(), "Leave")
    await pick(host, world.board(), "Open a new lobby")
    await pick_under_more(host, world.board(), "Only by invitation")
    assert all(words in text_of(world.board()) for words in ("3 days", "By feel", "By invitation"))


async def test_a_full_lobby_begins_by_itself(world):
    await world.players[0].slash(world.channel, "tribalance start")
    for player in world.players[1:3]:
        await player.slash(world.channel, "tribalance join")

    assert world.mover()
    assert "already begun" in told(await world.players[3].slash(world.channel, "tribalance join"))


async def test_join_offers_only_the_games_own_colours(world, game):
    [sync] = [request.json for request in world.env.http_requests if request.method == "PUT"]
    [group] = [each for each in sync if each["name"] == game.name]
    [join] = [each for each in group["options"] if each["name"] == "join"]
    assert len(join["options"][0]["choices"]) == game.seat_counts[-1]


async def test_the_first_player_is_drawn_by_lot(world):
    starters = set()
    for _game in range(8):
        await world.players[0].slash(world.channel, "tribalance start")
        await world.players[1].slash(world.channel, "tribalance join")
        await world.players[1].slash(world.channel, "tribalance begin")
        starters.add(world.mover().id)
        await world.manager.slash(world.channel, "games end")
    assert starters == {player.id for player in world.players[:2]}


@games_for(seats=3)
async def test_an_invitation_binds_nobody(world, game):
    host, invited, other, _ = world.players
    await host.slash(world.channel, f"{game} start", opponent=invited)
    assert "you are invited" in told(await invited.slash(world.channel, "games mine"))
    await invited.slash(world.channel, f"{game} leave")
    await pick(host, world.board(), "Open to all")
    await other.slash(world.channel, f"{game} join", colour="yellow")

    assert invited.mention not in text_of(world.board())
    assert world.sql("SELECT count(*) FROM people WHERE user_id = ?", invited.id) == [(0,)]
    assert f"{other.mention} · Yellow" in text_of(world.board())


async def test_inviting_yourself_or_a_bot_and_joining_twice_are_refused(world, game):
    host = world.players[0]
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    assert "yourself" in told(await host.slash(world.channel, f"{game} start", opponent=host))
    assert "Bot accounts" in told(await host.slash(world.channel, f"{game} start", opponent=robot))
    assert world.public() == []

    await host.slash(world.channel, f"{game} start", colour="red")
    invite = menu(world.board(), "Invite").custom_id
    assert "Bot accounts" in told(await host.select(world.board(), [robot], custom_id=invite))
    assert "yourself" in told(await host.slash(world.channel, f"{game} invite", player=host))
    assert "either" in told(await host.slash(world.channel, f"{game} invite"))
    assert "already joined" in told(await pick(host, world.board(), "Join"))
    assert "has that colour" in told(
        await world.players[1].slash(world.channel, f"{game} join", colour="red")
    )


@games_for(seats=3)
async def test_only_the_host_or_a_manager_cancels(world, game):
    host, guest = world.players[:2]
    for canceller in (host, world.manager):
        await host.slash(world.channel, f"{game} start")
        await guest.slash(world.channel, f"{game} join")
        assert "host" in told(await guest.slash(world.channel, f"{game} cancel"))
        await pick_under_more(canceller, world.board(), "Cancel")
        assert "was closed" in text_of(world.board())
        assert labels(world.board()) == ["Open a new lobby", "Home"]


@games_for(seats=3)
async def test_the_lobby_passes_to_the_next_player_and_closes_with_the_last(world, game):
    host, guest = world.players[:2]
    await host.slash(world.channel, f"{game} start")
    await pick(guest, world.board(), "Join")
    await pick(host, world.board(), "Leave")
    await pick(guest, world.board(), "Computer (hard)")
    assert "Unrated, because the computer" in text_of(world.board())
    await pick(guest, world.board(), "Leave")
    assert "was closed" in text_of(world.board())


async def test_an_unused_lobby_expires_and_frees_the_channel(world, game):
    await world.players[0].slash(world.channel, f"{game} start")
    await world.wait(3601)
    assert "expired" in text_of(world.board())
    await world.players[1].slash(world.channel, f"{game} start")
    assert "Join" in labels(world.board())


async def test_a_busy_channel_offers_a_thread_that_keeps_every_option(world):
    await world.start(TRIBALANCE)
    options = {
        "length": 32,
        "goal": "length",
        "teams": False,
        "extra_saboteur": True,
        "steps": "up-to",
        "rounds": 200,
    }
    player, invited = world.players[2:]
    refusal = await player.slash(
        world.channel,
        "pipeline start",
        opponent=invited,
        colour="yellow",
        clock="3 days",
        first="me",
        **options,
    )
    assert "already has a game" in told(refusal)
    await pick(player, refusal.response, "Start in a thread")

    [thread] = world.channel.threads
    lobby = text_of(world.board(thread))
    for words in ("length 32", "200 rounds", "extra saboteur", "up to", "3 days", "Yellow", "order above"):
        assert words in lobby
    await pick(invited, world.board(thread), "Join")
    assert world.mover(thread) is player


async def test_without_thread_permissions_none_is_offered_and_an_earlier_offer_names_them(world, game):
    await world.start(game)
    refusal = await world.players[2].slash(world.channel, f"{game} start")
    await world.deny(create_public_threads=True)
    assert "Start in a thread" not in labels(
        (await world.players[2].slash(world.channel, f"{game} start")).response
    )
    assert "Create Public Threads" in told(
        await pick(world.players[2], refusal.response, "Start in a thread")
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"goal": "across", "length": 8}, "no meaning"),
        ({"teams": True, "extra_saboteur": True}, "needs 4 players"),
        ({"length": 3}, "from 4 to 32"),
        ({"rounds": 201}, "from 10 to 200"),
    ],
)
async def test_impossible_options_are_refused(world, options, reason):
    assert reason in told(await world.players[0].slash(world.channel, "pipeline start", **options))
    assert world.sql("SELECT * FROM games") == []


async def test_open_games_are_limited(world):
    for _game in range(20):
        await world.players[0].slash(await world.new_channel(), "tribalance start")
    assert "limit" in told(await world.players[0].slash(world.channel, "pipeline start"))
    answer = await world.players[0].slash(world.channel, "games mine")
    assert whole_text(answer).count("in the lobby") == 20
