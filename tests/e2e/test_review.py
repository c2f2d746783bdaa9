"""The one screen for replay and review, and play that branches off it."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bot.computer.review import review
from bot.computer.selfplay import play_game
from bot.computer.workers import Workers, WorkersBusy
from bot.rules.games import GAMES
from bot.rules.pipeline.moves import End, Flip, Turn
from bot.sessions.games.timeline import Variation, stops_of
from bot.views import ids
from bot.views.games import view_of
from bot.views.moments import key_moments
from bot.views.review import ReviewScreen
from bot.views.table import Table
from rendering.composing import in_order
from rendering.kit.art import image_of
from rendering.scene import stage_of
from tests.data.files import dump
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import controls, files_of, labels, pick, text_of, told
from tests.e2e.players import past_the_opening
from tests.standings.test_getting_better import reviewed
from tests.views.positions import session_at


@cache
def whole_game(game):
    options = {"length": 5} if game is PIPELINE else {}
    record = play_game(game.name, options, ("easy", "medium"), 0, 0).record
    return session_at(game, record.replay(), record.log, options), review(record)


def tags(scene):
    """The left and right edge of each tag on a picture, as shares of its width."""
    stage = stage_of(scene)
    spans = ((part.at[0], image_of(part.art).width / 2) for part in in_order(stage) if "words" in part.name)
    return [((x - reach) / stage.size[0], (x + reach) / stage.size[0]) for x, reach in spans]


async def test_a_slip_is_explained_and_can_be_tried_again_for_nothing(world):
    player, page = world.players[0], await reviewed(world)
    await pick(player, page, "A slip in round 1 · Red")
    moment = text_of(page)
    piece, space = re.search(
        r"5 on A1.*\nBetter for Red: \*\*(\d) on (\w+)\*\*\. It can stay", moment
    ).groups()
    stored, public = dump(world.path), len(world.public())
    for taps, words in (
        (["Try a move", "5", "A1", "Place it anyway"], "That is what was played"),
        (["Start again", "1", "D2"], "**Better.**"),
        (["Start again", piece, space], "Well found"),
        (["Play on"], "You are Red"),
        (["Back to the review"], moment),
    ):
        for label in taps:
            await pick(player, page, label)
        assert words in text_of(page)
    assert (dump(world.path), len(world.public())) == (stored, public)


async def test_a_game_is_reviewed_once_and_a_replay_waits_for_no_worker(world, monkeypatch):
    async def busy(*_arguments):
        raise WorkersBusy

    first, second = world.players[:2]
    page = await reviewed(world)
    monkeypatch.setattr(Workers, "review", busy)
    for label in ("Next moment", "Next", "Previous", "The end", "Next moment"):
        await pick(first, page, label)
        assert len(files_of(page)) == 2
    assert "Next moment" in labels((await pick(second, world.board(), "Replay")).response)

    await world.restart()
    monkeypatch.setattr(Workers, "review", busy)
    page = (await pick(second, world.board(), "Replay")).response
    assert "Round 1" in text_of(page)
    assert "busy" in told(await pick(second, page, "Review"))


@pytest.mark.parametrize("game", [TRIBALANCE, PIPELINE], ids=str)
async def test_playing_on_is_done_by_the_controls_and_begins_again_after_a_restart(world, game):
    await world.start(game)
    await past_the_opening(world, game)
    player, rng = world.players[0], Random(1)
    await player.slash(world.channel, f"{game} resign")
    page = (await pick(player, world.board(), "Replay")).response
    for label in ("Round 1", "Play on"):
        await pick(player, page, label)
    start, seen = text_of(page), set()
    for _step in range(12):
        buttons = [each for each in controls(page)[:-2] if getattr(each, "label", None) and not each.disabled]
        assert max(len(each.custom_id) for each in controls(page)) <= 100
        await pick(player, page, rng.choice(buttons).label)
        assert "You are Red" in text_of(page)
        seen.add(text_of(page).splitlines()[0])
    assert sum("Blue" in line for line in seen) > 1

    await world.restart()
    await pick(player, page, labels(page)[0])
    assert "no longer have that line" in text_of(page)
    assert start.splitlines()[-2:] == text_of(page).splitlines()[-2:]


@pytest.mark.parametrize("game", [TRIBALANCE, PIPELINE], ids=str)
def test_it_opens_on_what_decided_the_game_and_then_goes_through_the_readers_moments(game):
    session, findings = whole_game(game)
    for reader in (1, 2):
        screen, moments = ReviewScreen(session, [], findings, reader), key_moments(findings, reader)
        assert moments[0] == findings.deciding
        own = [moment.seat == reader for moment in moments[1:]]
        assert own == sorted(own, reverse=True)
        page, told_so_far = screen.page(None), []
        assert page.lead.startswith("**Luck decided" if findings.deciding.is_luck else "**Skill decided")
        for moment in moments:
            before = stops_of(session)[moment.turn - 1].next_turn.before
            number = before.round if game is PIPELINE else before.turns_taken[moment.seat - 1] + 1
            assert f"in round {number}:" in page.lead
            assert page.lead not in told_so_far
            told_so_far.append(page.lead)
            _game_id, following = ids.REPLAY.read(page.rows[0][-1].control.arguments)
            page = screen.page(following)
        assert page.lead == told_so_far[0]


@pytest.mark.parametrize("game", [TRIBALANCE, PIPELINE], ids=str)
def test_a_slips_picture_has_both_moves(game):
    session, findings = whole_game(game)
    slip = next(moment for moment in key_moments(findings, None) if moment.is_slip)
    board, _chart = ReviewScreen(session, [], findings).page(slip.turn - 1).images
    assert len(tags(board.scene)) == 2
    assert view_of(game.name).format_moves(slip.better) in board.alt_text


@pytest.mark.parametrize("game", [TRIBALANCE, PIPELINE], ids=str)
def test_a_turn_that_is_repeated_falls_as_it_did_in_the_game(game):
    session, _findings = whole_game(game)
    stops = stops_of(session)
    for number, (stop, following) in enumerate(pairwise(stops)):
        variation = Variation(session, number, stop, stop.state)
        for entry in session.log[stop.entries : following.entries]:
            undrawn = re.sub(r"^(roll|flip \w+|place \d \w+) \d+$", r"\1", entry)
            variation = variation.choosing(session.rules.parse(undrawn))
        assert variation.state == following.state
        assert stop.next_turn is None or variation.first_turn == stop.next_turn


def test_the_tags_of_moves_in_the_corners_stay_in_the_picture():
    rules = GAMES["tribalance"]
    played, better = ([rules.parse(f"place 5 {space}")] for space in ("G1", "G7"))
    spans = tags(view_of(rules.name).compared(Table(rules.start(2), ("red", "blue")), played, better))
    assert [0 <= left < right <= 1 for left, right in spans] == [True, True]


def test_a_tile_that_was_flipped_and_turned_wrongly_is_shown_face_up():
    session, _findings = whole_game(PIPELINE)
    turn, index = next(
        (stop.next_turn, index)
        for stop in stops_of(session)
        for index, move in enumerate(stop.next_turn.played[1:] if stop.next_turn else (), 1)
        if isinstance(move, Turn) and isinstance(stop.next_turn.played[index - 1], Flip)
    )
    square, table = turn.played[index].square, Table(turn.before, session.colours)
    otherwise = replace(turn.played[index], quarters=(turn.played[index].quarters + 1) % 4)
    shown = [
        view_of("pipeline").compared(table, turn.played, better).board.faces[square] is not None
        for better in ((*turn.played[:index], otherwise), (End(),))
    ]
    assert shown == [True, False]
