"""Each case that docs/tournaments.md settles. None may leave a tournament stuck."""

import json

import pytest

from bot.sessions.times import DAY, HOUR, MINUTE
from tests.e2e import simulator
from tests.e2e.messages import files_of, pick, text_of, told
from tests.e2e.players import type_steps


async def forget(hall, person):
    answer = await person.slash(hall.channel, "games forget")
    await hall.press(person, "Delete", answer.response)
    return json.loads(await files_of(answer.followups[-1])[0].read())


async def void(hall, game_id):
    manager = hall.world.manager
    await hall.press(
        manager, "Void", (await manager.slash(hall.channel, "manage void", game=game_id)).response
    )


async def test_a_no_show_loses_and_is_not_paired_until_they_come_back(hall):
    await hall.begin(clock="2 minutes", rounds=3)
    (absent, present, _thread), (_one, other, thread) = await hall.running()
    await hall.resign(other, thread)
    await hall.world.wait(2 * MINUTE + 1)
    assert f"{absent.mention} **0–1** {present.mention} (by forfeit)" in hall.text
    await hall.take_the_break()
    assert all(absent not in game for game in await hall.running())
    assert "You missed a game" in told(await hall.press(absent, "My game"))
    await hall.say(absent, "join")
    await hall.finish_round()
    await hall.take_the_break()
    assert any(absent in game for game in await hall.running())


async def test_someone_who_has_played_a_turn_and_runs_out_of_time_stays_in(hall):
    await hall.begin(3, clock="2 minutes")
    [(slow, _other, thread)] = await hall.running()
    await type_steps(hall.world, hall.game, hall.game.opening, thread)
    await hall.world.wait(2 * MINUTE + 1)
    assert "next round begins" in told(await hall.press(slow, "My game"))


async def test_both_absent_can_be_ruled_a_loss_for_both_and_the_next_opponent_gets_a_bye(hall):
    await hall.begin(system="knockout")
    (one, _other, _thread), _second = await hall.running()
    assert "**0–0**" in await hall.say(hall.organiser, "rule", player=one, result="both-lose")
    assert hall.open_games() == 1
    await hall.finish_round()
    assert f"{hall.players[1].mention} is the champion" in hall.text


async def test_a_late_entry_to_a_swiss_is_paired_from_the_next_round(hall):
    late = hall.players[3]
    await hall.begin(3)
    assert "You play in the next round" in told(await hall.press(late, "Join"))
    await hall.finish_round()
    await hall.take_the_break()
    assert any(late in game for game in await hall.running())
    assert "have closed" in await hall.say(hall.organiser, "join")


@pytest.mark.parametrize("system", ["round-robin", "knockout"])
async def test_the_other_systems_take_no_late_entry(hall, system):
    await hall.begin(3, system=system)
    assert "have closed" in await hall.say(hall.players[3], "join")


async def test_a_withdrawal_resigns_the_game_as_rated_and_forfeits_the_rest_of_a_round_robin(hall):
    await hall.begin(system="round-robin")
    (leaver, opponent, thread), _second = await hall.running()
    await type_steps(hall.world, hall.game, hall.game.opening, thread)
    question = (await hall.press(leaver, "Leave")).response
    assert "resigns the game" in text_of(question)
    assert hall.open_games() == 2
    await hall.press(leaver, "Leave the tournament", question)
    result = text_of(hall.world.board(thread))
    assert f"{opponent.mention} wins" in result
    assert "Rated game" in result
    for _round in range(3):
        await hall.finish_round()
        await hall.take_the_break()
    points = dict(zip(hall.players, await hall.points(), strict=True))
    assert (points.pop(leaver), list(points.values())) == (0, [3, 2, 1])
    assert hall.world.sql("SELECT count(*) FROM games") == [(4,)]


async def test_a_barred_player_forfeits_and_cannot_enter_until_the_bar_is_lifted(hall):
    await hall.begin(3, rounds=3)
    [(barred, opponent, _thread)] = await hall.running()
    await hall.world.manager.slash(hall.channel, "manage bar", player=barred)
    await hall.pause()
    assert f"{barred.mention} **0–1** {opponent.mention} (by forfeit)" in hall.text
    assert hall.open_games() == 0
    assert "barred" in await hall.say(barred, "join")
    await hall.world.manager.slash(hall.channel, "manage unbar", player=barred)
    assert "next round" in await hall.say(barred, "join")


async def test_a_removed_player_cannot_come_back(hall):
    await hall.begin(3)
    await hall.say(hall.organiser, "remove", player=hall.players[0])
    assert "cannot enter it again" in await hall.say(hall.players[0], "join")
    assert (await hall.points(), hall.open_games()) == ([0, 1, 1, None], 0)


async def test_a_player_who_deletes_their_data_forfeits_and_is_named_nowhere(hall):
    await hall.begin(3)
    [(gone, opponent, _thread)] = await hall.running()
    copy = await forget(hall, gone)
    assert [each["seed"] for each in copy["tournaments_entered"]] == [1]
    assert f"A former player **0–1** {opponent.mention}" in hall.text
    await hall.take_the_break()
    await hall.finish_round()
    document = await hall.export()
    assert document["finished"]
    assert str(gone.id) not in json.dumps(document) + hall.text
    assert hall.world.sql("SELECT * FROM people WHERE user_id = ?", gone.id) == []


async def test_it_goes_on_without_its_organiser_and_a_manager_can_rule(hall):
    await hall.gather(3, starts="in 1 hour")
    await forget(hall, hall.organiser)
    assert "managers run this tournament" in hall.text
    await hall.world.wait(HOUR)
    await hall.say(hall.world.manager, "rule", player=hall.players[0], result="loss")
    assert await hall.points() == [0, 1, 1, None]


async def test_a_stopped_game_is_played_again_once_and_is_then_a_draw(hall):
    await hall.begin(3)
    for _stop in range(2):
        [(*players, thread)] = await hall.running()
        assert players == hall.players[:2]
        await hall.world.manager.slash(thread, "games end")
        await hall.pause()
    assert await hall.points() == [0.5, 0.5, 1, None]


async def test_a_game_whose_thread_is_deleted_begins_again_in_another(hall):
    await hall.begin(3)
    [(one, other, thread)] = await hall.running()
    hall.world.env.backend.delete_channel(thread.id)
    await hall.pause()
    await hall.pause()
    [(*players, new_thread)] = await hall.running()
    assert players == [one, other]
    assert hall.world.mover(new_thread) == one


@pytest.mark.logs_errors
async def test_a_damaged_game_that_is_set_aside_is_played_again(hall):
    await hall.begin(3, clock="3 days")
    [(one, _other, thread)] = await hall.running()
    await hall.world.restart(meanwhile=lambda: hall.world.sql("UPDATE games SET options = '['"))
    await one.slash(thread, "games end")
    await hall.world.wait(HOUR + 1)
    assert [game[2].id != thread.id for game in await hall.running()] == [True]


async def test_a_deleted_channel_ends_it(hall):
    await hall.gather(3, starts="in 1 hour")
    hall.world.env.backend.delete_channel(hall.channel.id)
    await hall.world.wait(HOUR + MINUTE)
    assert hall.world.sql("SELECT called_off FROM tournaments") == [("channel gone",)]
    assert hall.world.sql("SELECT id FROM games UNION SELECT kind FROM timers WHERE kind LIKE 'tourn%'") == []


async def test_without_threads_the_games_share_the_channel(hall):
    await hall.gather()
    await hall.world.deny(create_public_threads=True)
    await hall.say(hall.organiser, "begin")
    for _round in range(2):
        assert [channel.id for *_players, channel in await hall.running()] == [hall.channel.id] * 2
        await hall.finish_round()
        await hall.take_the_break()
    assert await hall.points() == [2, 1, 1, 0]


async def test_a_voided_game_is_played_again_in_its_round_and_later_scores_for_neither(hall):
    await hall.begin(3)
    await hall.finish_round()
    await void(hall, 1)
    assert await hall.points() == [0, 0, 1, None]
    await hall.finish_round()
    await hall.take_the_break()
    assert await hall.points() == [1, 1, 1, None]
    await void(hall, 2)
    assert await hall.points() == [0, 1, 1, None]
    await hall.say(hall.organiser, "rule", player=hall.players[1], result="win", round=1)
    assert await hall.points() == [0, 2, 1, None]


async def test_the_title_follows_a_void_and_a_ruling_after_the_end(hall):
    cheat, victim = hall.players[:2]
    await hall.begin(3, system="knockout", name="Spring cup")
    await hall.finish_round()
    await hall.take_the_break()
    await hall.finish_round()
    assert "Spring cup" in await hall.stats(cheat)
    await void(hall, 2)
    assert "Spring cup" not in await hall.stats(cheat)
    assert "Nobody is left" in hall.text
    assert "moved on" in await hall.say(hall.organiser, "rule", player=victim, result="loss", round=1)
    assert "cannot be played again" in await hall.say(hall.organiser, "rule", player=victim, result="replay")
    await hall.say(hall.organiser, "rule", player=victim, result="win")
    assert "Spring cup" in await hall.stats(victim)


async def test_a_ruling_to_replay_stops_the_game_and_opens_one_more(hall):
    await hall.begin(3)
    [(one, other, thread)] = await hall.running()
    await hall.say(hall.organiser, "rule", thread, player=one, result="replay")
    assert "organiser" in text_of(hall.world.board(thread))
    assert [game[:2] for game in await hall.running()] == [(one, other)]
    assert hall.open_games() == 1
    assert "no game" in await hall.say(hall.organiser, "rule", player=hall.players[2], result="win")


async def test_a_rematch_in_a_games_thread_is_no_part_of_the_tournament(hall):
    await hall.begin()
    (winner, loser, thread), _second = await hall.running()
    await hall.resign(loser, thread)
    before = await hall.export()
    await pick(loser, hall.world.board(thread), "Rematch")
    await pick(winner, hall.world.board(thread), "Agree")
    await hall.resign(winner, thread)
    assert hall.world.sql("SELECT count(*) FROM results") == [(4,)]
    assert await hall.export() == before


async def test_it_waits_for_a_server_that_has_removed_the_bot(hall):
    await hall.begin(3)
    with simulator.bot_removed(hall.world.env, hall.world.guild.id):
        await hall.world.wait(20 * MINUTE)
        assert hall.open_games() == 1
        await hall.world.wait(DAY)
        assert hall.open_games() == 0
    await hall.pause()
    await hall.pause()
    assert [players for *players, _thread in await hall.running()] == [hall.players[:2]]


async def test_it_is_deleted_with_its_server_and_so_are_its_people(hall):
    await hall.begin(3)
    with simulator.bot_removed(hall.world.env, hall.world.guild.id):
        await hall.pause()
        hall.world.sql("UPDATE guilds SET removed_at = removed_at - 31 * 86400")
        hall.world.sql("UPDATE timers SET due_at = set_at WHERE kind = 'removal'")
        await hall.world.wait(HOUR + MINUTE)
        assert hall.world.sql("SELECT id FROM people UNION SELECT id FROM tournaments") == []
