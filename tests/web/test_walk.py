"""Every page that can be reached from home, on the tappable board."""

import pytest

from bot.views import ids
from bot.views.id_format import Control
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.players import won_by_first_player
from tests.walker import Offer, Screen, walk
from tests.web.sockets import link_of


def screen_of(page):
    def written(span):
        return f"«{span['text']}»" if span.get("bold") else span["text"]

    screen = page.screen
    blocks = (block for part in ("lead", "text", "notice") for block in screen[part])
    text = "\n".join("".join(map(written, block["spans"])) for block in blocks)
    offers = [
        Offer(label, Control.read(custom_id), screen["spot"]) for label, custom_id in page.controls.items()
    ]
    offers += [Offer(row["placeholder"], None) for row in screen["rows"] if "choices" in row]
    return Screen(text, offers + [Offer("⋯", None)] * bool(screen["seats"]))


@pytest.mark.features
@pytest.mark.parametrize("locale", ["en-US", "da"])
async def test_every_page_has_a_way_on_and_names_only_what_is_there(world, connect, locale, caplog):
    walker, other = world.players[:2]
    await won_by_first_player(world, TRIBALANCE)
    await world.start(TRIBALANCE, channel=await world.new_channel(), assist=True)
    await other.slash(await world.new_channel(), "pipeline start")
    world.locales[walker.id] = locale
    address = await link_of(world, walker)
    home = {"table": None, "resume": ""}

    async def press(screen, offer):
        """From the nearest spot that offers it, as the Back button would return there."""
        page, path = await connect(address), [*screen.path, offer]
        for start in reversed(range(len(path))):
            await page.press("back", spot=path[start].handle)
            if path[start].control.custom_id(0) in page.controls.values():
                for each in path[start:]:
                    await page.press(each.control.custom_id(0))
                break
        await page.close()
        return [screen_of(page)]

    seen, faults = await walk(screen_of(await connect(address, spot=home)), press, has_commands=False)

    assert faults == []
    assert [each.message for each in caplog.records if "Reference" in each.message] == []
    offered = {offer.control.action for screen in seen for offer in screen.offers if offer.control}
    expected = {
        *(ids.START, ids.JOIN, ids.BEGIN, ids.LEAVE, ids.COMPUTER, ids.TERMS, ids.GAME, ids.STEP, ids.HINT),
        *(ids.RULES, ids.LESSON, ids.LEADERBOARD, ids.STATS, ids.HISTORY, ids.REPLAY, ids.REVIEW, ids.REVOKE),
    }
    assert expected - offered == set()
    assert "puzzle" in {action.name for action in offered}
