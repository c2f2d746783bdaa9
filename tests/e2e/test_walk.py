"""Every page that can be reached from `/play`, in Discord."""

import re

import discord
import pytest

from bot.views import ids
from bot.views.id_format import Control
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e import simulator
from tests.e2e.messages import controls, raw_text_of
from tests.e2e.players import won_by_first_player
from tests.walker import Offer, Screen, faults_of, walk

_DRAWN_BY_DISCORD = (
    (r"(?s)```.*?```|`[^`\n]+`|<[@#]\d+>|<t:\d+:\w>|\\[^\w\s]", "…"),
    (r"(?m)^(#{1,3}|-#) ", ""),
    (r"\[([^]]+)\]\(<?https://[^)]+\)", r"\1"),
    (r"\*\*(.+?)\*\*", r"«\1»"),
)


def screen_of(message):
    text, offers = raw_text_of(message), []
    for markup, shown in _DRAWN_BY_DISCORD:
        text = re.sub(markup, shown, text)
    for control in controls(message):
        if isinstance(control, discord.Button):
            meaning = Control.read(control.custom_id) if control.custom_id else None
            offers.append(Offer(control.label, meaning, (message, control.custom_id)))
        else:
            offers.append(Offer(control.placeholder, None))
            offers += [
                Offer(
                    each.label,
                    Control.read(control.custom_id, [each.value]),
                    (message, control.custom_id, each.value),
                )
                for each in control.options
            ]
    return Screen(text, offers)


@pytest.mark.features
@pytest.mark.parametrize("locale", ["en-US", "da"])
async def test_every_page_has_a_way_on_and_names_only_what_is_there(world, locale, caplog):
    walker, other = world.manager, world.players[1]
    world.players[0] = walker
    world.locales[walker.id] = locale
    await won_by_first_player(world, TRIBALANCE)
    await world.start(TRIBALANCE, channel=await world.new_channel(), assist=True)
    await other.slash(await world.new_channel(), "pipeline start")

    async def press(_screen, offer):
        message, *click = offer.handle
        # The page has since become another, but a control works on any message of its kind.
        message = world.private(walker) if message.flags.ephemeral else world.board()
        board = raw_text_of(world.board())
        answer = world.send_click(walker, simulator.snapshot(world.env, message), *click)
        await world.env.settle()
        new = [each.message for each in (answer.response, *answer.followups) if each and each.ephemeral]
        new += [world.board()] if raw_text_of(world.board()) != board else []
        # A message that replaces nothing and offers nothing is a notice or a file, beside the page.
        return [screen_of(each) for each in new if controls(each) or each.id == message.id]

    home = (await walker.slash(world.channel, "play")).response.message
    seen, faults = await walk(screen_of(home), press, has_commands=True)

    assert faults == []
    assert [each.message for each in caplog.records if "Reference" in each.message] == []
    offered = {offer.control.action for screen in seen for offer in screen.offers if offer.control}
    of_commands = {
        *(ids.START, ids.JOIN, ids.LEAVE, ids.BEGIN, ids.CANCEL, ids.COMPUTER, ids.TERMS, ids.REMATCH),
        *(ids.DESCRIBE, ids.HINT, ids.RESIGN, ids.ABANDON, ids.RECORD, ids.RULES, ids.LESSON),
        *(ids.LEADERBOARD, ids.STATS, ids.HISTORY, ids.REPLAY, ids.REVIEW, ids.ANIMATION),
        *(ids.MY_GAMES, ids.LIVE, ids.SETTING, ids.SET_UP, ids.DATA, ids.FORGET),
    }
    assert of_commands - offered == set()
    assert {"puzzle", "tournament_organise"} <= {action.name for action in offered}


@pytest.mark.parametrize(
    ("text", "control", "fault"),
    [
        ("Done.", ids.DISMISS(), "no way on"),
        ("Press «Begin».", ids.HOME(), "names 'Begin'"),
        ("Tryk på «Regler» under «Mere».", ids.HOME(), "names 'Mere'"),
        ("Your turn. -# No luck.", ids.HOME(), "shows ' -# '"),
        ("See /games mine.", ids.HOME(), "names /games"),
    ],
)
def test_the_walker_notices(text, control, fault):
    [found] = faults_of(Screen(text, [Offer("Home", control)]), has_commands=False)
    assert fault in found
