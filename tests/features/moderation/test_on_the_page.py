"""A void game has no winner, wherever it is shown."""

import pytest

from bot.views import animations
from tests.drivers.registry import DRIVERS
from tests.e2e.messages import text_of
from tests.e2e.players import won_by_first_player
from tests.features.moderation.test_manage import confirm
from tests.web.conftest import connect, http, world
from tests.web.sockets import link_of

__all__ = ["connect", "http", "world"]
pytestmark = pytest.mark.parametrize("game", DRIVERS, ids=str)


def is_crowned(scene):
    return "WINNER" in repr(scene) or any(card.won for side in getattr(scene, "sides", ()) for card in side)


async def test_a_voided_game_is_marked_and_has_no_winner(world, connect, game, monkeypatch):
    animated, animate = [], animations.animate

    def noting_the_end(scenes, **limits):
        animated.append(scenes[-1])
        return animate(scenes[-2:], **limits)

    monkeypatch.setattr(animations, "animate", noting_the_end)
    player = world.players[0]
    await won_by_first_player(world, game)
    address = await link_of(world, player)
    await player.slash(world.channel, f"{game} replay", view="animation")
    crowned = (await connect(address)).parts
    await confirm(world, "void", game=1)

    for view in ({}, {"view": "review"}, {"view": "animation"}):
        answer = await player.slash(world.channel, f"{game} replay", **view)
        assert "game 1 (voided)" in text_of(answer.followups[-1] if answer.followups else answer.response)
    assert [(is_crowned(end), "Voided" in repr(end)) for end in animated] == [(True, False), (False, True)]

    page = await connect(address)
    result = page.parts
    assert result != crowned
    assert ("(voided)" in page.text, "wins" in page.text) == (True, False)
    await page.tap("Replay")
    await page.scrub_to(-1)
    assert ("(voided)" in page.text, "wins" in page.text, "Voided" in page.text) == (True, False, True)
    await page.tap("Back to the game", "Review")
    assert "game 1 (voided)" in page.text
