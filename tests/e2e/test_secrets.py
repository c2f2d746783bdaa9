"""Pipeline's roles stay hidden until the reveal."""

import json
import re

from tests.drivers.pipeline import PIPELINE
from tests.e2e import simulator
from tests.e2e.messages import (
    files_of,
    labels,
    pick,
    rows_in,
    text_of,
    told,
)


async def seen_by(world, viewer, channel):
    """All that the viewer can get at, without the numbers that differ between any two games."""
    answers = [
        await viewer.slash(channel, f"pipeline {command}") for command in ("describe", "export", "hint")
    ]
    answers.append(await pick(viewer, world.board(channel), "Place a piece"))
    if "Guard" in labels(answers[-1].response):
        # The panel opens with a role drawn at random.
        await pick(viewer, answers[-1].response, "Guard")
    answers += [
        await viewer.slash(channel, "pipeline place", role="guard", square="C3"),
        await viewer.slash(channel, "pipeline catch", role="saboteur", square="C3", corner="A1"),
    ]
    suggestions = [
        await viewer.autocomplete(channel, f"pipeline {command}", "square", "")
        for command in ("place", "move", "work", "catch")
    ]
    messages = [world.board(channel), *(answer.response.message for answer in answers)]
    words = [
        [
            text_of(message),
            rows_in(simulator.snapshot(world.env, message)),
            [a.description for a in files_of(message)],
        ]
        for message in messages
    ]
    pictures = [await attachment.read() for message in messages for attachment in files_of(message)]
    return re.sub(
        r"(1:[a-z_]+):\d+|(#\d+)-\d+", r"\1\2", re.sub(r'#\d+"', '"', json.dumps([words, suggestions]))
    ), pictures


async def test_set_ups_that_differ_only_in_roles_look_the_same_to_everyone_else(world):
    first, second, onlooker, _ = world.players
    views = []
    for roles in (("worker", "guard"), ("saboteur", "worker")):
        channel = await world.new_channel()
        await world.start(PIPELINE, channel=channel)
        await first.slash(channel, "pipeline place", role=roles[0], square="C3")
        await second.slash(channel, "pipeline place", role="worker", square="F6")
        await first.slash(channel, "pipeline place", role=roles[1], square="D4")
        views.append(
            {viewer.id: await seen_by(world, viewer, channel) for viewer in (first, second, onlooker)}
        )

    assert views[0][second.id] == views[1][second.id]
    assert views[0][onlooker.id] == views[1][onlooker.id]
    assert views[0][first.id][0] != views[1][first.id][0]
    assert views[0][first.id][1] != views[1][first.id][1]


async def test_placing_is_answered_privately_up_to_the_last_piece(world):
    await world.start(PIPELINE)
    for step in PIPELINE.setting_up:
        assert "must wait" in told(await world.manager.slash(world.channel, "pipeline export"))
        assert (await PIPELINE.type(world.mover(), world.channel, step)).ephemeral
    assert "revealed" in text_of(world.board())
    assert (await world.record(PIPELINE)).log[0] == "place worker C3"
    assert not any("/users/@me/channels" in request.path for request in world.env.http_requests), (
        "no direct messages"
    )


async def test_place_for_me_sets_up_a_whole_game(world):
    await world.start(PIPELINE, 3)
    for _piece in range(9):
        await pick(world.mover(), world.board(), "Place for me")
    assert world.log()[-1].startswith("roll")


async def test_choosing_a_role_changes_nothing_that_others_see(world):
    first = world.players[0]
    await world.start(PIPELINE)
    panel = (await pick(first, world.board(), "Place a piece")).response
    await pick(first, panel, "Guard")
    assert world.board().edited_at is None
    await pick(first, panel, "H8")
    assert world.log() == ["place guard H8"]
    assert "guard" not in json.dumps(simulator.snapshot(world.env, world.board())).lower()
