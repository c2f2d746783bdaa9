"""Nobody decides their own result, and whoever a decision concerns is told."""

import pytest

from bot.sessions.times import MINUTE
from tests.e2e import simulator
from tests.e2e.messages import controls, labels, text_of, told
from tests.e2e.players import type_steps
from tests.features.tournaments.test_unreliable_people import forget, void


async def manage(hall, command, **options):
    answer = await hall.world.manager.slash(hall.channel, f"manage {command}", **options)
    await hall.pause()
    return told(answer)


def announced(hall, words):
    """The one public message with these words, and whom it pinged."""
    [message] = [each for each in hall.world.public() if each.content and words in text_of(each)]
    return message, {user.id for user in message.mentions}


async def test_an_organiser_who_plays_cannot_rule_remove_or_cancel_even_after_leaving(hall):
    hall.organiser, opponent = hall.players[:2]
    await hall.begin(rounds=3)
    for _before_and_after_leaving in range(2):
        for command, options in [
            ("rule", {"player": hall.organiser, "result": "win"}),
            ("remove", {"player": opponent}),
            ("cancel", {}),
        ]:
            assert "cannot decide its results" in await hall.say(hall.organiser, command, **options)
        await hall.say(hall.organiser, "leave")
    assert hall.world.sql("SELECT * FROM acts") == []


async def test_an_organiser_who_has_entered_is_warned_and_can_cancel_before_it_begins(hall):
    await hall.gather(2)
    assert "only if they are a server manager" in await hall.say(hall.organiser, "join")
    await hall.say(hall.organiser, "cancel")
    assert announced(hall, "cancelled the tournament")[1] == {each.id for each in hall.players[:2]}
    assert f"{hall.organiser.mention} cancelled the tournament" in await manage(hall, "log")


async def test_an_organiser_cannot_clear_the_field_and_then_enter(hall):
    await hall.begin(rounds=3)
    await hall.say(hall.organiser, "remove", player=hall.players[0])
    assert "so you cannot enter" in await hall.say(hall.organiser, "join")


async def test_a_barred_organiser_can_do_nothing(hall):
    await hall.begin()
    await manage(hall, "bar", player=hall.organiser)
    assert "barred" in await hall.say(hall.organiser, "rule", player=hall.players[0], result="win")
    assert "barred" in await hall.say(hall.organiser, "remove", player=hall.players[0])
    assert "barred" in await hall.say(hall.organiser, "cancel")
    assert hall.open_games() == 2


async def test_a_managers_ruling_on_their_own_game_is_logged_and_told(hall):
    manager = hall.players[0] = hall.world.manager
    await hall.begin(3)
    await hall.say(manager, "rule", player=manager, result="win")
    words = (
        f"ruled a win for {manager.mention} in round 1 in {hall.channel.mention}. {manager.mention} is one of"
    )
    assert words in await manage(hall, "log")
    message, pinged = announced(hall, words)
    assert pinged == {hall.players[1].id}
    assert "**1.**" in told(await hall.press(hall.players[1], "Standings", message))


async def test_a_removal_is_unrated_and_called_a_removal(hall):
    await hall.begin()
    (removed, _opponent, thread), _second = await hall.running()
    await type_steps(hall.world, hall.game, hall.game.opening, thread)
    await hall.say(hall.organiser, "remove", thread, player=removed)
    result = text_of(hall.world.board(thread))
    assert "was removed from the tournament" in result
    assert "resigned" not in result
    assert hall.world.sql("SELECT * FROM ratings") == []
    assert "(by removal)" in hall.text
    assert announced(hall, f"removed {removed.mention}")[1] == {removed.id}
    assert f"removed {removed.mention} from the tournament in {hall.channel.mention}" in await manage(
        hall, "log"
    )


async def test_a_bar_ends_the_game_as_a_removal(hall):
    await hall.begin(3)
    [(barred, _opponent, thread)] = await hall.running()
    await type_steps(hall.world, hall.game, hall.game.opening, thread)
    await manage(hall, "bar", player=barred)
    assert "was removed from the tournament" in text_of(hall.world.board(thread))


async def test_neither_a_lifted_bar_nor_deleting_ones_data_undoes_a_removal(hall):
    removed = hall.players[0]
    await hall.begin(rounds=3)
    await hall.say(hall.organiser, "remove", player=removed)
    await manage(hall, "bar", player=removed)
    await manage(hall, "unbar", player=removed)
    assert "cannot enter it again" in await hall.say(removed, "join")
    copy = await forget(hall, removed)
    assert "cannot enter it again" in await hall.say(removed, "join")
    assert copy["removed_from_tournaments"] == [{"number": 1}]
    await hall.say(hall.organiser, "cancel")
    assert hall.world.sql("SELECT user_id FROM tournament_removals") == []


async def test_voiding_warns_of_what_it_does_to_the_tournament_and_is_told(hall):
    await hall.begin(3, system="knockout")
    await hall.finish_round()
    assert "played again" in await manage(hall, "void", game=1)
    await hall.take_the_break()
    assert "score for neither" in await manage(hall, "void", game=1)
    await hall.finish_round()
    assert "title will change hands or go to nobody" in await manage(hall, "void", game=2)
    await void(hall, 2)
    message, pinged = announced(hall, "voided game 2")
    assert "Nobody is left to be champion" in text_of(message)
    assert pinged == {each.id for each in hall.players[:2]}


@pytest.mark.parametrize("system", ["swiss", "round-robin", "knockout"])
async def test_there_is_no_champion_if_nobody_ever_moves(hall, system):
    await hall.begin(system=system, clock="2 minutes")
    await hall.world.wait(15 * MINUTE)
    document = await hall.export()
    assert (document["finished"], document["champion"], hall.open_games()) == (True, None, 0)
    assert "Nobody played" in hall.text
    assert hall.world.sql("SELECT * FROM titles") == []


async def test_one_move_is_enough_for_there_to_be_a_champion(hall):
    await hall.begin(4, clock="2 minutes", rounds=1)
    (present, _absent, thread), _unplayed = await hall.running()
    await type_steps(hall.world, hall.game, [hall.game.first_step], thread)
    await hall.world.wait(3 * MINUTE)
    assert (await hall.export())["champion"] == str(present.id)


async def test_entering_turns_on_its_pings_and_each_of_them_has_words(hall):
    quiet = hall.players[0]
    await quiet.slash(hall.channel, "games settings", pings=False)
    await hall.say(hall.organiser, "create", game="tribalance", name="Cup *1*", rounds=1)
    assert "will ping you all the same" in await hall.say(quiet, "join")
    for player in hall.players[1:4]:
        assert "all the same" not in await hall.say(player, "join")
    await hall.say(hall.organiser, "begin")
    (_quiet, _other, thread), _second_game = await hall.running()
    assert r"Cup \*1\* · Round 1 of 1" in text_of(hall.world.board(thread))
    await hall.finish_round()
    assert r"Cup \*1\* · Round 1 of 1" in text_of(hall.world.board(thread))
    posts = [each.json for each in hall.world.env.http_requests if each.method == "POST" and each.json]
    lines = [
        each.get("content") or "" for each in posts if str(quiet.id) in str(each.get("allowed_mentions"))
    ]
    assert ["your turn" in lines[0], "is the champion" in lines[-1]] == [True, True]
    assert all("Cup" in line for line in lines)
    assert "Final standings" in hall.text


@pytest.mark.parametrize(("system", "label"), [("swiss", "Come back"), ("knockout", "Standings")])
async def test_a_no_show_is_told_with_the_way_back(hall, system, label):
    await hall.begin(3, system=system, clock="2 minutes")
    [(absent, _present, _thread)] = await hall.running()
    await hall.world.wait(2 * MINUTE + 1)
    message, pinged = announced(hall, "you missed your game")
    assert (pinged, labels(message)) == ({absent.id}, [label])
    await hall.press(absent, label, message)
    await hall.take_the_break()
    paired = [player for game in (await hall.export())["rounds"][-1] for player in game["players"]]
    assert (str(absent.id) in paired) == (system == "swiss")


@pytest.mark.parametrize("system", ["swiss", "round-robin", "knockout"])
async def test_whoever_has_left_the_server_is_withdrawn_before_pairing(hall, system):
    await hall.gather(system=system, clock="3 days")
    hall.world.guild.remove_member(gone := hall.players[3])
    await hall.say(hall.organiser, "begin")
    assert [gone in game for game in await hall.running()] == [False]
    await hall.finish_round()
    hall.world.guild.remove_member(gone := hall.players[0])
    await hall.take_the_break()
    assert not any(gone in game for game in await hall.running())
    assert sum(line["left"] for line in (await hall.export())["standings"]) == 2


@pytest.mark.parametrize("label", ["Join", "Begin"])
async def test_a_tournaments_button_does_nothing_in_another_server(hall, label):
    await hall.gather(3)
    world, before = hall.world, await hall.export()
    guild = await world.new_guild("Elsewhere")
    channel, away = guild.create_text_channel("games"), guild.add_member(hall.organiser.user)
    await world.env.settle()
    await hall.say(away, "create", channel, game=hall.game.name)
    [button] = [each for each in controls(hall.live) if each.label.startswith(label)]
    answer = world.send_click(away, simulator.snapshot(world.env, world.board(channel)), button.custom_id)
    await hall.pause()
    assert await hall.export() == before
    assert "There is no tournament" in told(answer)
