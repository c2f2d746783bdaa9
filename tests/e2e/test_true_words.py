"""What a person is told is true for them, and names a next step that exists."""

import json
import re

import pytest

from tests.drivers.pipeline import PIPELINE
from tests.drivers.registry import games_for
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import files_of, labels, menu, pick, raw_text_of, text_of, told
from tests.e2e.players import past_the_opening, type_steps, won_by_first_player


async def refusals(world, game, person, harmless):
    answers = {name: await person.slash(world.channel, f"{game} {name}") for name in harmless}
    return {name: told(answer) for name, answer in answers.items()}


def check_next_steps(world, said):
    """Every button that is named is on the board."""
    named = {label for text in said.values() for label in re.findall(r"[Pp]ress \*\*(\w+)\*\*", text)}
    assert named <= set(labels(world.board())), said


@games_for(seats=3)
async def test_refusals_in_a_running_game_fit_the_player_the_leaver_and_the_onlooker(world, game):
    _first, player, leaver, onlooker = world.players
    await world.start(game, 3)
    await leaver.slash(world.channel, f"{game} resign")
    lobby_commands = ["join", "leave", "begin", "cancel"]

    said = await refusals(world, game, player, [*lobby_commands, "rematch"])
    assert all("you are in it" in said[name] for name in lobby_commands)
    assert "still going on" in said["rematch"]
    said = await refusals(world, game, leaver, [*lobby_commands, "resign", "hint"])
    assert all("You have left" in text for text in said.values())
    said = await refusals(world, game, onlooker, [*lobby_commands, "resign", "hint", "rematch"])
    assert not any("you are in it" in text or "You have left" in text for text in said.values())
    check_next_steps(world, said)
    assert "not over yet" in told(await onlooker.slash(world.channel, f"{game} replay", game=1))


async def test_refusals_around_a_rematch_offer_name_only_buttons_that_are_there(world, game):
    first, second, onlooker, _ = world.players
    await won_by_first_player(world, game)
    await pick(first, world.board(), "Rematch")
    assert "nothing to leave or decline" in told(await pick(onlooker, world.board(), "Decline"))
    for person, harmless in (
        (onlooker, ["join", "leave", "begin", "cancel", "resign", "rematch", "hint"]),
        (second, ["begin", "cancel", "resign", "hint"]),
        (first, ["join", "begin", "resign", "rematch", "hint"]),
    ):
        check_next_steps(world, await refusals(world, game, person, harmless))


async def test_a_rematch_in_a_channel_that_is_taken_names_a_next_step(world, game):
    await won_by_first_player(world, game)
    await world.players[2].slash(world.channel, f"{game} start")
    assert "in another channel" in told(await world.players[0].slash(world.channel, f"{game} rematch"))


async def test_an_invitation_holds_its_seat_and_the_host_decides_about_others(world, game):
    host, guest, other, _ = world.players
    await host.slash(world.channel, f"{game} start", opponent=guest)
    said = await refusals(world, game, other, ["join", "begin"])
    assert all("by invitation" in text for text in said.values())
    assert "host" in told(await pick(other, world.board(), "Open to all"))
    assert "host" in told(await guest.slash(world.channel, f"{game} invite", player=other))

    await pick(host, world.board(), "Open to all")
    await pick(other, world.board(), "Join")
    if len(game.seat_counts) > 1:
        assert "yet to answer" in told(await pick(other, world.board(), "Begin"))
        assert f"{guest.mention} is invited" in text_of(world.board())


async def test_the_last_seat_of_an_open_lobby_waits_for_whoever_is_invited(world):
    host, guest, second, third = world.players
    await host.slash(world.channel, "tribalance start")
    await host.slash(world.channel, "tribalance invite", player=guest)
    await pick(second, world.board(), "Join")
    assert "seats are held" in told(await pick(third, world.board(), "Join"))
    await pick(guest, world.board(), "Join")
    assert world.mover()


async def test_looking_back_says_whose_games_are_missing_and_where_a_number_belongs(world):
    await won_by_first_player(world, TRIBALANCE)
    asker, newcomer = world.players[0], world.players[3]
    for command in ("stats", "history"):
        answer = await asker.slash(world.channel, f"tribalance {command}", player=newcomer)
        assert f"for {newcomer.mention} in this server" in told(answer)
    refusal = (await asker.slash(world.channel, "pipeline replay", game=1)).response
    assert "Tribalance: the games of" in told(await pick(asker, refusal, "History"))
    assert "not that long" in told(await asker.slash(world.channel, "tribalance leaderboard", page=5))


async def test_a_stopped_game_has_nobody_to_move_and_a_timeout_is_no_resignation(world, game):
    await world.start(game)
    await world.manager.slash(world.channel, "games end")
    assert ("at the end of the game" in files_of(world.board())[0].description) == game.describes_the_end
    await world.start(game, clock="2 minutes")
    await world.wait(121)
    assert re.search(rf"{world.players[0].mention} · .*ran out of time", text_of(world.board()))
    assert "has left" not in files_of(world.board())[0].description


async def test_the_private_panel_knows_when_my_pieces_are_all_placed(world):
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up[:4])
    answer = await PIPELINE.type(world.players[0], world.channel, PIPELINE.setting_up[4])
    assert "All your pieces are placed" in told(answer)


async def test_a_pasted_suggestion_is_taken_for_its_value(world):
    player = world.players[0]
    await world.start(TRIBALANCE)
    [suggestion] = await player.autocomplete(world.channel, "tribalance place", "space", "A1", piece=1)
    assert suggestion["name"] == "A1 · 5 points, 83% to stay"
    await player.slash(world.channel, "tribalance place", piece=1, space=suggestion["name"])
    assert world.log()[0].startswith("place 1 A1")


async def test_a_bystander_reads_names_even_after_a_restart_and_only_a_ping_is_a_mention(world, game):
    await world.start(game)
    await past_the_opening(world, game)
    assert re.findall(r"<@(\d+)>", raw_text_of(world.board()))
    assert set(re.findall(r"<@(\d+)>", raw_text_of(world.board()))) == {str(world.mover().id)}
    await world.players[1].slash(world.channel, f"{game} resign")
    await world.restart()
    listed = raw_text_of((await world.manager.slash(world.channel, f"{game} leaderboard")).response)
    assert re.findall(r"`#\d` (\S+)", listed) == ["@player1", "@player2"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**a** `b` <@&1>", r"@\*\*a\*\* \`b\` \<\@&1\>"),
        ("everyone", "@\u200beveryone"),
        ("[x](y)\u202e", r"@\[x\](y)"),
        ("遊" * 32, "@" + "遊" * 32),
    ],
    ids=["markup", "everyone", "link", "long"],
)
async def test_a_name_stays_text_and_is_never_stored(world, name, shown):
    world.players[0] = world.member("someone", nick=name)
    await world.start(TRIBALANCE)
    for number, step in enumerate(TRIBALANCE.opening):
        await TRIBALANCE.type(world.players[number % 2], world.channel, step)
    await world.players[1].slash(world.channel, "tribalance resign")
    answer = await world.manager.slash(world.channel, "tribalance leaderboard")
    assert f"`#1` {shown} · " in raw_text_of(answer.response)
    assert not any(name.encode() in file.read_bytes() for file in world.path.parent.iterdir())


async def test_the_servers_language_is_the_default_for_private_answers_and_a_person_can_choose(world):
    player = world.players[0]
    assert "Indstillinger" in told(await world.manager.slash(world.channel, "games settings", language="da"))
    assert "Der er intet spil" in told(await player.slash(world.channel, "tribalance resign"))
    settings = (await player.slash(world.channel, "games settings")).response
    await pick(player, settings, "Dit sprog: English")
    assert "Settings" in text_of(settings)
    await world.restart()
    assert "There is no game" in told(await player.slash(world.channel, "tribalance resign"))


async def test_my_copy_has_times_places_and_ratings_and_outlives_the_question(world, game):
    player = world.players[1]
    await won_by_first_player(world, game)
    answer = await player.slash(world.channel, "games forget")
    await pick(player, answer.response, "Keep it")
    data = json.loads(await files_of(world.private(player))[0].read())
    [played], [rating] = data["games"], data["ratings"]
    assert (played["place"], played["result"], rating["games"]) == (2, "lost", 1)
    assert played["began"] <= played["ended"]
    assert {"list": "rating", "value": 895}.items() <= next(
        each for each in data["leaderboards"] if each["list"] == "rating"
    ).items()


async def test_the_board_says_teams_goal_options_and_progress_in_words(world):
    await world.players[0].slash(
        world.channel, "pipeline start", computer="easy", first="me", teams=True, goal="across", steps="up-to"
    )
    while "Place for me" in labels(world.board()) or not world.mover():
        await (pick(world.mover(), world.board(), "Place for me") if world.mover() else world.wait(1.01))
    for words in (
        "Red **0**/8 + Yellow **0**/8 · Blue **0**/8 + Green **0**/8",
        "from side to side",
        "up to the number",
    ):
        assert words in text_of(world.board())


async def test_the_lobby_warns_that_across_is_slow_with_four(world):
    await world.players[0].slash(world.channel, "pipeline start", goal="across")
    assert "With four players, `across` takes some 200 turns" in text_of(world.board())


async def test_a_player_who_only_picks_squares_gives_no_role_away(world):
    first_roles = set()
    for _game in range(6):
        await world.start(PIPELINE)
        panel = (await pick(world.players[0], world.board(), "Place a piece")).response
        await pick(world.players[0], panel, "C3")
        first_roles.add(world.log()[-1])
        await world.manager.slash(world.channel, "games end")
    assert len(first_roles) > 1


async def test_the_story_of_a_pipeline_turn_says_what_changed(world):
    player = world.players[0]
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    far = next(each for each in menu(world.board(), "tile").options if "walks to" in each.description)
    for label in (far.label, "↻ 0", "End turn"):
        await pick(player, world.board(), label)
    assert [entry.split()[0] for entry in world.log()[-5:]] == ["move", "flip", "turn", "end", "roll"]
    assert "built up to **1**" in text_of(world.board())


async def test_end_turn_asks_first_while_the_worker_can_work_and_a_menu_can_be_used_again_after_back(world):
    player = world.players[0]
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    before = {option.value for option in menu(world.board(), "tile").options}
    await pick(player, world.board(), "End turn")
    assert "can still work on a tile" in text_of(world.board())
    await pick(player, world.board(), "Back")
    assert world.mover() is player
    # A client does not send a value that its menu already holds.
    assert before.isdisjoint(option.value for option in menu(world.board(), "tile").options)
