"""The buttons and menus that each release posted still work."""

from contextlib import suppress

import pytest
import simcord

from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import files_of, labels, menu, pick, rows_in, text_of, told, whole_text
from tests.released.releases import RELEASE_1_0, RELEASE_1_1, only

UNKNOWN = "control is out of date"
FAILURES = (UNKNOWN, "Sorry", "cannot be read")
PERSON_MENU = 5
# These go last, in this order, so that the others meet a game that is still there.
DISRUPTIVE = [
    "step",
    "for_me",
    "begin",
    "abandon",
    "resign",
    "leave",
    "cancel",
    "setting",
    "forget",
    "dismiss",
]


def clicks_on(seen, someone):
    """Each button, and each menu's first and last option."""
    for control in (control for row in rows_in(seen) for control in row):
        if control.get("disabled") or "url" in control:
            continue
        if options := control.get("options"):
            yield from ((control["custom_id"], option["value"]) for option in (options[0], options[-1]))
        elif control["type"] == PERSON_MENU:
            yield control["custom_id"], str(someone.id)
        else:
            yield (control["custom_id"],)


def place_in_line(world, custom_id):
    _format, action, *arguments = custom_id.partition("#")[0].split(":")
    # Only the first few reviews in a minute are made, so those are of the shortest games.
    work = len(world.log_of(arguments[0])) if action == "review" else 0
    return DISRUPTIVE.index(action) if action in DISRUPTIVE else -1, work


@pytest.mark.slow
async def test_every_posted_control_is_understood(world, release):
    channels, clicks = {channel.id: channel for channel in world.channels.values()}, []
    for posted in release.discord["messages"]:
        channel = channels[posted["channel"]]
        owner = world.players[2 if channel.name.endswith(("lobby", "invitation")) else 0]
        player = world.member_in(channel, posted.get("only_for", owner.id))
        seen = world.as_posted[posted["id"]]
        clicks += [(player, seen, *click) for click in clicks_on(seen, world.manager)]
    assert len(clicks) > 300

    # One of the controls makes the server's language Danish, and the answers must stay readable.
    for player in (*world.players, world.manager):
        await player.slash(world.channel, "games settings", my_language="en")
    for click in sorted(clicks, key=lambda click: place_in_line(world, click[2])):
        # An earlier click may have changed the message's layout, which a client would have seen.
        with suppress(simcord.BackendError):
            click[1]["flags"] = world.env.backend.get_message(
                int(click[1]["channel_id"]), int(click[1]["id"])
            ).flags
        answer = world.send_click(*click)
        await world.env.settle()
        assert answer.acknowledged, click[2:]
        # Only the ids on public messages are promised. The first release's lessons had another form.
        failures = FAILURES[1:] if release is RELEASE_1_0 and ":lesson:" in click[2] else FAILURES
        assert not any(words in whole_text(answer) for words in failures), (click[2:], whole_text(answer))

    nonsense = world.send_click(*clicks[0][:2], "1:nonsense")
    await world.env.settle()
    assert UNKNOWN in told(nonsense)


async def test_a_lobby_can_be_changed_and_begun(world, game):
    first, _, host, guest = world.players
    channel = world.channel_of(game, "open lobby")
    await pick(host, world.board(channel), "Play in this order")
    await pick(guest, world.board(channel), "Leave")
    assert guest.mention not in text_of(world.board(channel))
    for player, label in [(first, "Join"), (host, "Begin")]:
        await pick(player, world.board(channel), label)
    assert world.mover(channel) is host


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("Begin", "Your turn"),
        ("Cancel", "was closed"),
        ("Computer (hard)", "Computer (hard)"),
        ("Yellow", "Yellow"),
        ("Play in this order", "order above"),
    ],
)
async def test_a_lobbys_controls_answer_its_host(world, game, label, words):
    channel = world.channel_of(game, "open lobby")
    assert words not in text_of(world.board(channel))
    await pick(world.players[2], world.board(channel), label)
    assert words in text_of(world.board(channel))


async def test_a_lobby_invites_someone(world, game):
    invited, host = world.players[1:3]
    lobby = world.board(world.channel_of(game, "open lobby"))
    await host.select(lobby, [invited], custom_id=menu(lobby, "Invite").custom_id)
    assert invited.id in world.pings()


async def test_an_invitation_is_accepted(world, game):
    host, invited = world.players[2:]
    channel = world.channel_of(game, "invitation")
    await pick(invited, world.board(channel), "Join")
    if world.can_begin(channel):
        await pick(host, world.board(channel), "Begin")
    assert world.mover(channel) is host
    assert f"Yellow: {host.mention}" in text_of(world.board(channel))
    assert invited.mention in text_of(world.board(channel))


async def test_a_rematch_is_agreed_with_the_seats_rotated(world, game):
    second, channel = world.players[1], world.channel_of(game, "rematch offer")
    await pick(second, world.board(channel), "Agree")
    assert world.mover(channel) is second


@pytest.mark.parametrize(
    ("game", "case", "label", "step"),
    [
        (TRIBALANCE, "picked up", "B1", "place 2 B1"),
        (PIPELINE, "picked up", "↻ 2", "turn C4 2"),
        (PIPELINE, "set-up", "Place for me", "place"),
        (PIPELINE, "reminded", "Flip B3", "flip B3"),
    ],
    ids=str,
)
async def test_a_board_plays_the_step_that_it_offers(world, release, game, case, label, step):
    played = len(world.log_of(release.game_id(game, case)))
    await pick(world.players[0], world.board(world.channel_of(game, case)), label)
    assert world.log_of(release.game_id(game, case))[played].startswith(step)


async def test_pipelines_board_ends_a_turn(world, release):
    channel, number = world.channel_of(PIPELINE, "reminded"), release.game_id(PIPELINE, "reminded")
    played = len(world.log_of(number))
    await pick(world.players[0], world.board(channel), "End turn")
    if release is not RELEASE_1_0:
        # It asks first, since none of the turn has been used.
        await pick(world.players[0], world.board(channel), "Yes")
    assert world.log_of(number)[played] == "end"


async def test_pipelines_private_panel_places_a_piece(world, release):
    panel = world.posted(world.channel_of(PIPELINE, "set-up"), "step")
    await pick(world.players[0], panel, "A1")
    assert world.log_of(release.game_id(PIPELINE, "set-up"))[2:] == ["place saboteur A1"]


@pytest.mark.parametrize(("label", "words"), [("Yes, resign", "wins!"), ("Offer to", "agreed to abandon")])
async def test_the_question_about_resigning_is_answered(world, release, game, label, words):
    channel = world.channel_of(game, "abandon offered")
    question = world.posted(channel, "resign")
    await pick(world.players[0], question, label)
    if label == "Yes, resign" and release is RELEASE_1_0:
        # Its id does not say that a rated loss was what the player agreed to, so they are asked again.
        await pick(world.players[0], world.private(world.players[0], channel), label)
    assert words in text_of(world.board(channel))


async def test_a_result_leads_to_its_replay_review_leaderboard_and_rematch(world, release, game):
    first, second = world.players[:2]
    channel, number = world.channel_of(game, "finished"), release.game_id(game, "resigned")
    result = world.posted(channel, f"rematch:{number}#")
    assert f"game {number}" in told(await pick(first, result, "Replay"))
    review = await pick(first, result, "Review")
    assert "Chance of winning" in files_of(review.response)[1].description
    assert second.mention in told(await pick(first, result, "Leaderboard"))
    await pick(first, result, "Rematch")
    assert "Agree" in labels(world.board(channel))


async def test_a_history_and_a_replay_turn_their_pages(world, release, game):
    first, channel = world.players[0], world.channel_of(game, "finished")
    history, replay = (world.posted(channel, action) for action in ("history", "animation"))
    assert f"`{release.game_id(game, 'resigned')}`" in told(await pick(first, history, "Next"))
    assert "wins!" in told(await pick(first, replay, "Last"))


@only(RELEASE_1_1)
async def test_a_lesson_is_skipped(world, game):
    lesson = world.posted(world.channel_of(game, "finished"), f"lesson:{game}:")
    assert "2 of" in told(await pick(world.players[0], lesson, "Skip"))


async def test_help_starts_a_game_against_the_computer(world, game):
    await pick(world.players[0], world.posted(world.channel, "start"), f"Play {game.title}")
    assert world.mover() is world.players[0]
    assert "Computer (easy)" in text_of(world.board())


async def test_the_offer_of_a_thread_keeps_its_options(world, game):
    player, channel = world.players[2], world.channel_of(game, "set-up")
    await pick(player, world.posted(channel, "thread", player), "Start in a thread")
    [thread] = channel.threads
    assert all(words in text_of(world.board(thread)) for words in (game.title, "3 days", "order above"))


async def test_settings_are_changed(world):
    await pick(world.manager, world.posted(world.channel, "setting", world.manager), "Default clock: 3")
    await world.players[0].slash(world.channel, "tribalance start")
    assert "3 days" in text_of(world.board())


async def test_data_is_deleted(world):
    player = world.players[2]
    await pick(player, world.posted(world.channel, "forget", player), "Delete my data")
    assert world.sql("SELECT * FROM people WHERE user_id = ?", player.id) == []
