"""`/manage`, and what players then see."""

import asyncio
import json

import discord
import pytest
from simcord import SetupError

from bot.cli import main
from bot.features.moderation import service as moderation
from bot.sessions.times import DAY
from data import titles
from tests.data.files import dump
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import controls, files_of, pick, raw_text_of, text_of, told
from tests.e2e.players import past_the_opening, won_by_first_player
from tests.e2e.test_privacy import traces


async def manage(world, command, **options):
    return await world.manager.slash(world.channel, f"manage {command}", **options)


async def confirm(world, command, **options):
    question = (await manage(world, command, **options)).response
    yes = controls(question)[0]
    assert question.ephemeral
    assert yes.style is discord.ButtonStyle.danger
    await pick(world.manager, question, yes.label)
    return text_of(question)


async def see(world, player, command, **options):
    return told(await player.slash(world.channel, f"tribalance {command}", **options))


async def won_by_second_player(world):
    await world.start(TRIBALANCE)
    await past_the_opening(world, TRIBALANCE)
    await world.players[0].slash(world.channel, "tribalance resign")


async def forget(world, person):
    await pick(person, (await person.slash(world.channel, "games forget")).response, "Delete")


async def test_it_is_hidden_from_and_refused_to_everyone_else(world):
    group = world.env.bot.tree.get_command("manage")
    assert group.guild_only
    await won_by_first_player(world, TRIBALANCE)
    player = world.players[0]
    with pytest.raises(SetupError, match="not visible"):
        await player.slash(world.channel, "manage log")

    shown = next(each for each in await world.env.bot.tree.fetch_commands() if each.name == "manage")
    world.guild.set_command_permissions(shown.id, {player: True})
    options = {"void": {"game": 1}, "bar": {"player": player}, "unbar": {"player": player}}
    for command in group.commands:
        answer = await player.slash(world.channel, f"manage {command.name}", **options.get(command.name, {}))
        assert "Manage Server" in told(answer)
    assert world.sql("SELECT * FROM acts") == []


async def test_a_void_asks_first_and_takes_the_game_out_of_all_but_the_history(world):
    first, second = world.players[:2]
    await won_by_second_player(world)
    await won_by_first_player(world, TRIBALANCE)
    question = (await manage(world, "void", game=1)).response
    assert f"{second.mention} wins" in text_of(question)
    await pick(world.manager, question, "No")
    assert "2 rated games" in await see(world, first, "leaderboard")

    stale = (await manage(world, "void", game=1)).response
    assert "Game 1 is void" in await confirm(world, "void", game=1)
    assert "void already" in told(await pick(world.manager, stale, "Void"))
    assert f"{first.mention} · **1105** (provisional) · 1 rated game" in await see(
        world, first, "leaderboard"
    )
    stats = await see(world, first, "stats")
    assert "1 game · 1 win · 1 void game, not counted" in stats
    assert "1 ahead, 0 level, 0 behind" in stats
    assert (await see(world, first, "history")).count("**Voided**") == 1
    assert "Round 1" in await see(world, first, "replay", game=1)
    assert f"{world.manager.mention} voided game 1." in told(await manage(world, "log"))


async def test_a_manager_who_voids_their_own_game_is_marked_in_the_log_and_the_opponent_is_told(world):
    manager = world.players[0] = world.manager
    await won_by_second_player(world)
    await confirm(world, "void", game=1)
    words = f"voided game 1. {manager.mention} is one of its players."
    assert words in told(await manage(world, "log"))
    assert words in text_of(world.board())
    assert [user.id for user in world.board().mentions] == [world.players[1].id]


async def test_only_this_servers_finished_games_can_be_voided(world):
    await won_by_first_player(world, TRIBALANCE)
    await world.start(TRIBALANCE)
    assert "`/games end`" in told(await manage(world, "void", game=2))
    world.sql("UPDATE results SET guild_id = 5")
    for number in (1, 3, -1):
        assert f"no finished game number {number}" in told(await manage(world, "void", game=number))


@pytest.mark.logs_errors
async def test_a_void_needs_no_readable_game_and_survives_a_failure_and_a_restart(world, monkeypatch):
    await won_by_first_player(world, TRIBALANCE)
    world.sql("UPDATE entries SET text = 'nonsense'")
    await world.restart()
    with monkeypatch.context() as patch:
        patch.setattr(moderation, "rebuild", lambda *_arguments: 1 / 0)
        await confirm(world, "void", game=1)
    assert world.sql("SELECT count(*) FROM ratings") == [(2,)]
    await world.restart(down_for=60)
    await world.wait(60)
    assert "Nobody is listed" in await see(world, world.players[0], "leaderboard")


async def test_a_bar_keeps_someone_off_the_lists_and_out_of_rated_games(world):
    first, second = world.players[:2]
    await won_by_first_player(world, TRIBALANCE)
    await world.start(TRIBALANCE)
    await past_the_opening(world, TRIBALANCE)
    assert "is barred" in told(await manage(world, "bar", player=first))
    assert "barred already" in told(await manage(world, "bar", player=first))
    assert "Unrated, because one of the players may not" in text_of(world.board())
    await second.slash(world.channel, "tribalance resign")

    for view in ("rating", "wins", "month"):
        listed = await see(world, second, "leaderboard", view=view)
        assert f"`#1` {second.mention}" in listed
        assert first.mention not in listed
    assert "has barred you" in await see(world, first, "leaderboard")
    await second.slash(world.channel, "tribalance start")
    assert "has barred you" in await see(world, first, "join")
    await second.slash(world.channel, "tribalance cancel")
    await won_by_first_player(world, TRIBALANCE)
    assert world.sql("SELECT games FROM ratings") == [(1,), (1,)]

    assert "no longer barred" in told(await manage(world, "unbar", player=first))
    assert "not barred" in told(await manage(world, "unbar", player=first))
    assert f"`#1` {first.mention} · **1105**" in await see(world, second, "leaderboard")


async def test_deleting_ones_data_lifts_no_bar_and_the_log_names_nobody_who_has(world):
    player = world.players[0]
    await manage(world, "bar", player=player)
    copy = json.loads(
        await files_of((await player.slash(world.channel, "games forget")).followups[0])[0].read()
    )
    assert copy["barred_in"] == [{"server_id": str(world.guild.id)}]
    assert [(act["act"], act["role"]) for act in copy["moderation"]] == [("bar", "player")]
    assert f"{world.manager.mention} barred {player.mention}." in told(await manage(world, "log"))

    for person in (player, world.manager):
        await forget(world, person)
    assert traces(world, world.manager.id) == []
    assert "(deleted) barred (deleted)." in told(await manage(world, "log"))
    assert player.mention in told(await manage(world, "barred"))
    await world.players[1].slash(world.channel, "tribalance start")
    assert "has barred you" in await see(world, player, "join")


async def test_the_log_comes_in_pages(world):
    assert "No game has been voided" in told(await manage(world, "log"))
    for command in ["bar", "unbar"] * 6:
        await manage(world, command, player=world.players[0])
    log = (await manage(world, "log")).response
    assert text_of(log).count("<t:") == 10
    await pick(world.manager, log, "Next")
    assert text_of(log).count("<t:") == 2


async def test_a_season_is_announced_kept_and_followed_by_a_fresh_one(world):
    first, second = world.players[:2]
    assert "nothing to close" in told(await manage(world, "season"))
    await won_by_first_player(world, TRIBALANCE)
    history = await see(world, first, "history")
    stale = (await manage(world, "season")).response
    await confirm(world, "season")
    announcement = world.board()
    assert f"Tribalance champion: {first.mention}" in text_of(announcement)
    assert "closed already" in told(await pick(world.manager, stale, "Close"))
    assert await see(world, first, "history") == history
    for view in ("rating", "wins", "month"):
        assert "Nobody is listed" in await see(world, first, "leaderboard", view=view)

    await won_by_second_player(world)
    assert f"`#1` {second.mention} · **1105**" in await see(world, first, "leaderboard")
    assert "Champion of season 1" in await see(world, first, "stats")
    assert "no season 3" in await see(world, first, "leaderboard", season=3)

    await world.restart(down_for=100 * DAY)
    old = (await pick(second, announcement, "Tribalance")).response
    assert f"🏆 {first.mention}\n`#1` {first.mention} · **1105**" in text_of(old)
    await pick(second, old, "Wins this month")
    assert f"`#1` {first.mention} · 1 win" in text_of(old)
    await pick(second, old, "Season 2")
    assert "Nobody is listed" in text_of(old)

    assert "champion may change" in told(await manage(world, "void", game=1))
    await confirm(world, "void", game=1)
    assert "Champion" not in await see(world, first, "stats")
    assert "voided game 1" in text_of(world.board())
    assert "there is no champion" in text_of(world.board())


async def test_ninety_days_without_a_rated_game_take_a_player_off_the_rating_list(world):
    first = world.players[0]
    await won_by_first_player(world, TRIBALANCE)
    await world.restart(down_for=90 * DAY - 60)
    assert f"`#1` {first.mention}" in await see(world, first, "leaderboard")
    await world.wait(61)
    listed = await see(world, first, "leaderboard")
    assert "no rated game for 90 days" in listed
    assert first.mention not in listed
    assert f"`#1` {first.mention}" in await see(world, first, "leaderboard", view="wins")
    assert "**1105** (provisional), not on the list" in await see(world, first, "stats")
    await won_by_first_player(world, TRIBALANCE)
    assert "2 rated games" in await see(world, first, "leaderboard")


async def test_a_tournaments_name_stays_text_in_a_title(world):
    first, second = world.players[:2]
    await won_by_first_player(world, TRIBALANCE)
    name = f"**x** {second.mention}\n# @everyone"
    async with world.env.bot.services.database.transaction() as db:
        await titles.award(
            db, titles.Title(world.guild.id, "tribalance", titles.Contest.TOURNAMENT, 1, name, 0), [1]
        )
    shown = raw_text_of((await first.slash(world.channel, "tribalance stats")).response)
    assert rf"tournament \*\*x\*\* \<\@{second.id}\>\# \@everyone" in shown
    await forget(world, first)
    assert world.sql("SELECT * FROM titles") == []


async def test_a_rebuild_agrees_with_voids_bars_and_seasons(world, monkeypatch):
    await won_by_first_player(world, TRIBALANCE)
    await won_by_second_player(world)
    await confirm(world, "season")
    await won_by_first_player(world, TRIBALANCE)
    await confirm(world, "void", game=1)
    await manage(world, "bar", player=world.players[1])
    before = dump(world.path)
    world.sql("DELETE FROM standings")
    world.sql("UPDATE ratings SET mu = 0")
    monkeypatch.chdir(world.path.parent)
    monkeypatch.setenv("DATABASE_PATH", str(world.path))
    assert await asyncio.to_thread(main, ["rebuild-ratings"]) == 0
    assert dump(world.path) == before


async def test_nothing_of_it_outlasts_the_server(world):
    await won_by_first_player(world, TRIBALANCE)
    await confirm(world, "season")
    await manage(world, "bar", player=world.players[2])
    world.env.backend.remove_guild(world.guild.id)
    await world.wait(1)
    await world.restart(down_for=31 * DAY)
    await world.wait(1)
    for table in ("people", "bars", "acts", "act_people", "titles", "seasons"):
        assert world.sql(f"SELECT * FROM {table}") == []


async def test_a_manager_who_ends_their_own_game_is_logged(world):
    world.players[0] = world.manager
    await world.start(TRIBALANCE)
    await world.manager.slash(world.channel, "games end")
    log = told(await manage(world, "log"))
    assert f"{world.manager.mention} ended game 1. {world.manager.mention} is one of its players." in log
