"""The model must refuse what Discord refuses, or a bot that passes on it has proved nothing."""

import pytest

from tests.discord_model.api import Api
from tests.discord_model.messages import is_private
from tests.discord_model.payloads import APPLICATION_ID, EPHEMERAL, TOKEN
from tests.discord_model.places import places
from tests.discord_model.state import Discord
from tests.discord_model.wire import Request

MESSAGE, SPINNER, SILENT_DEFER = 4, 5, 6


class Caller:
    """Makes the bot's requests, in a thread that holds one message."""

    def __init__(self):
        self.now = 1_800_000_000
        self.discord = Discord(places(1), lambda: self.now)
        self.thread = self.discord.add_thread(self.discord.places[0])
        self._api = Api(self.discord)
        self.messages = f"/channels/{self.thread.channel_id}/messages"
        self.first = self.call("POST", self.messages, content="first")

    def call(self, method, path, query=(), **body):
        """The answer, or the code of a refusal."""
        answer = self._api.answer(Request(method, path, dict(query), body, [], f"Bot {TOKEN}", ""))
        return answer.body if answer.status < 400 else answer.body["code"] or answer.status

    def refusal(self, method, path, **body):
        return answer if isinstance(answer := self.call(method, path, **body), int) else None

    def click(self):
        """The paths of its callback and its webhook."""
        token = self.discord.send_click(self.thread, 1, self.first, {"custom_id": "x", "type": 2}).token
        return f"/interactions/1/{token}/callback", f"/webhooks/{APPLICATION_ID}/{token}"


@pytest.fixture
def bot():
    return Caller()


@pytest.mark.parametrize(
    ("change", "edit_post_delete"),
    [
        (lambda discord, thread: discord.set_thread(thread, locked=True), [160005, 160005, 160005]),
        (lambda discord, thread: discord.set_thread(thread, archived=True), [50083, None, None]),
        (lambda discord, thread: discord.set_permissions(thread, view_channel=False), [50001] * 3),
        (
            lambda discord, at: discord.set_permissions(at, send_messages_in_threads=False),
            [None, 50013, None],
        ),
        (lambda discord, thread: discord.remove_bot(thread.guild_id), [50001] * 3),
        (lambda discord, thread: discord.set_available(thread.guild_id, False), [503] * 3),
    ],
)
def test_what_channel_routes_refuse(bot, change, edit_post_delete):
    change(bot.discord, bot.thread)
    first = f"{bot.messages}/{bot.first['id']}"
    requests = [("PATCH", first), ("POST", bot.messages), ("DELETE", first)]
    assert [bot.refusal(*request) for request in requests] == edit_post_delete


def test_a_post_reopens_an_archived_thread(bot):
    bot.discord.set_thread(bot.thread, archived=True)
    bot.call("POST", bot.messages)
    assert bot.refusal("PATCH", f"{bot.messages}/{bot.first['id']}") is None


def test_a_token_is_acknowledged_once_and_in_time_and_then_lasts_fifteen_minutes(bot):
    (callback, webhook), (late_callback, late_webhook) = bot.click(), bot.click()
    assert [bot.refusal("POST", callback, type=SILENT_DEFER) for _try in range(2)] == [None, 40060]
    bot.now += 3.1
    assert bot.refusal("POST", late_callback, type=MESSAGE) == 10062
    assert (bot.refusal("POST", webhook), bot.refusal("POST", late_webhook)) == (None, 10015)
    bot.now += 15 * 60
    assert bot.refusal("POST", webhook) == 50027


def test_a_token_reaches_only_its_own_messages_and_the_clicked_one(bot):
    callback, webhook = bot.click()
    bot.call("POST", callback, type=SILENT_DEFER)
    messages = bot.first, bot.call("POST", webhook), bot.call("POST", bot.messages)
    assert [bot.refusal("DELETE", f"{webhook}/messages/{each['id']}") for each in messages] == [
        None,
        None,
        10008,
    ]


def test_the_first_follow_up_takes_the_spinners_place_and_privacy(bot):
    callback, webhook = bot.click()
    spinner = bot.call("POST", callback, type=SPINNER, data={"flags": EPHEMERAL})["resource"]["message"]
    follow_ups = [bot.call("POST", webhook, content="for all") for _each in range(2)]
    assert [(each["id"] == spinner["id"], is_private(each)) for each in follow_ups] == [
        (True, True),
        (False, False),
    ]


def test_a_nonce_holds_for_two_minutes(bot):
    ids = []
    for seconds in (0, 119, 2):
        bot.now += seconds
        ids.append(bot.call("POST", bot.messages, nonce="1", enforce_nonce=True)["id"])
    assert ids[0] == ids[1] != ids[2]


def test_history_is_newest_first_and_needs_its_permission(bot):
    callback, _webhook = bot.click()
    bot.call("POST", callback, type=MESSAGE, data={"content": "private", "flags": EPHEMERAL})
    for content in ("second", "third"):
        bot.call("POST", bot.messages, content=content)

    def history(**query):
        return [message["content"] for message in bot.call("GET", bot.messages, query)]

    assert history() == ["third", "second", "first"]
    assert (history(limit=1), history(limit=1, after=bot.first["id"])) == (["third"], ["second"])
    bot.discord.set_permissions(bot.thread, read_message_history=False)
    assert history() == []
