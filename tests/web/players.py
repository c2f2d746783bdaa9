"""People who play game after game on the page of a real process."""

import time

from bot.sessions.links.keys import Link
from bot.sessions.places import Place
from tests.web.thumbs import thumb_for

NO_MOVES = ("Back", "Undo", "Place for me")


async def issue_link(services, session, user_id):
    place = Place(session.place.guild_id, session.place.channel_id)
    can_play = session.seat_of(user_id) is not None
    return await services.links.issue(Link(user_id, place, "en", can_play, session.id))


async def tap_once(page, game, rng):
    """If it is the page's move, or there is a rematch to ask for or agree to. Returns the seconds it took."""
    in_rows = [each for row in page.screen["rows"] for each in row.get("buttons", ()) if each["id"]]
    offered = {each["label"]: each["id"] for each in (*page.screen["taps"], *in_rows)}
    if page.screen["isMyTurn"]:
        label = thumb_for(game)([each for each in offered if each not in NO_MOVES], rng)
    elif not (label := next((each for each in ("Agree", "Rematch") if each in offered), None)):
        return None
    started = time.monotonic()
    await page.press(offered[label])
    return time.monotonic() - started
