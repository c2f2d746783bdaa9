"""A tournament's messages and pictures, for every size of field and with awkward names."""

from dataclasses import replace
from io import BytesIO
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.cogs.names import Names
from bot.features.tournaments.model import progress
from bot.features.tournaments.model.tournament import PairingResult, System
from bot.features.tournaments.pages.live import tournament_page
from bot.features.tournaments.pages.private import standings_page
from bot.locale import LANGUAGES, speaking
from bot.sessions.times import TimeSource
from bot.views.page import MAX_BOARD_TEXT, MAX_TEXT
from rendering import render
from tests.features.tournaments import paper


async def written_out(page, tournament, name_of):
    names = Names(None, TimeSource(lambda: paper.NOW))
    for seed, user_id in enumerate((tournament.organiser, *(each.user_id for each in tournament.entrants))):
        names.learn(1, SimpleNamespace(id=user_id, display_name=name_of(seed), name=f"user{seed}"))
    return (await names.written_out(page, 1)).trimmed()


async def scene_of(tournament, name_of):
    return (await written_out(tournament_page(tournament), tournament, name_of)).images[0].scene


def in_threads(tournament):
    pairings = (each._replace(channel_id=10**19 - 1, game_id=1) for each in tournament.pairings)
    return replace(tournament, pairings=tuple(pairings))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("letter", ["x", "_"])
async def test_sixty_four_of_the_longest_names_fit(language, letter):
    """Markup doubles a name's length. Then lines may be lost, but the message must still go."""
    entries = paper.with_entries("knockout", 64, name=letter * 50)
    for tournament in (entries, in_threads(paper.begun("knockout", 64, name=letter * 50))):
        with speaking(language):
            pages = tournament_page(tournament, pictures=False), standings_page(tournament)
        live, listed = [await written_out(page, tournament, lambda _seed: letter * 32) for page in pages]
        assert len(live.lead + live.text) <= MAX_BOARD_TEXT
        if letter == "x":
            assert live.lead.startswith("## xxx")
            assert live.lead.count("@" + letter * 32) == 64
        if tournament.round:
            assert all(len(part.text) <= MAX_TEXT for part in listed.parts())
            assert listed.text.count("@") == 2 * 64


@pytest.mark.parametrize(
    ("system", "size"),
    [
        (system, size)
        for system in System
        for size in (3, 7, 12, 13, 17, 33, 64)
        if size < 13 or system != "round-robin"
    ],
)
async def test_the_picture_names_every_player_who_is_still_in(system, size):
    tournament = paper.played(paper.begun(system, size), Random(size), games=size // 3)
    scene = await scene_of(tournament, str)
    picture = render(scene)
    width, height = Image.open(BytesIO(picture.data)).size
    assert width >= 900
    assert height <= 1.3 * width
    for player in (tournament.contenders[0], tournament.contenders[-1]):
        renamed = await scene_of(
            tournament, lambda seed, player=player: "Other" if seed == player else str(seed)
        )
        assert render(renamed) != picture


@pytest.mark.parametrize(
    ("shown", "drawn"),
    [
        ("Søren Ødegård", "Søren Ødegård"),
        ("Chloé 🌸", "Chloé"),
        ("\N{MATHEMATICAL BOLD SCRIPT CAPITAL F}ancy", "Fancy"),
        ("田中 A", "user1"),
        ("🌸", "user1"),
    ],
)
async def test_a_name_that_the_font_lacks_gives_way_to_the_username(shown, drawn):
    scene = await scene_of(paper.begun("knockout", 3), lambda _seed: shown)
    assert scene.name(0, 30, 400) == drawn


def test_the_message_says_who_goes_through_after_the_last_draw():
    tournament = paper.begun("knockout", 3)
    while tournament.undecided:
        assert "goes through" not in tournament_page(tournament).lead
        tournament = paper.decided(tournament, *tournament.undecided, PairingResult.DRAW)
    assert f"<@{paper.entrant(2).user_id}>, goes through" in tournament_page(tournament).lead


def test_an_organiser_is_told_when_their_rounds_are_too_many():
    assert "3 rounds, since 5 might run out" in tournament_page(paper.with_entries("swiss", 6, rounds=5)).text


def test_a_bracket_keeps_a_player_whose_earlier_win_is_voided():
    tournament = paper.paired(paper.won_by(paper.begun("knockout", 4), 1, 2))
    [final] = tournament_page(progress.voided(tournament, 0)).images[0].scene.rounds[1]
    assert [slot.player for slot in final.slots] == [0, 1]
