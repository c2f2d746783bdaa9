"""Discord's limits on what a bot sends. simcord enforces only some of them."""

import re
from collections import Counter

from tests.e2e.messages import files_in, is_board, messages_in, rows_in, text_in

MAX_FILE_BYTES = 10 * 2**20
_BUTTON, _MENU = 2, 3
_NEW_MESSAGE, _AUTOCOMPLETE = 4, 8


def check_message(body):
    check_layout(body)
    assert not body.get("embeds"), "embeds need a permission that the bot does not ask for"
    assert not re.search(r"\{\w+\}", text_in(body)), "a placeholder was left unfilled"
    mentions = body["allowed_mentions"]
    assert mentions["parse"] == []
    assert not mentions.get("roles")
    for user_id in mentions.get("users", ()):
        assert f"<@{user_id}>" in text_in(body)
    attachments = files_in(body)
    assert len(attachments) <= 10
    for attachment in attachments:
        if not attachment["filename"].endswith((".json", ".zip")):
            assert 1 <= len(attachment["description"]) <= 1024
            assert "<@" not in attachment["description"]


def check_layout(body):
    rows = rows_in(body)
    if is_board(body):
        assert not body.get("content")
        assert len(text_in(body)) <= 4000
        assert len(body["components"]) + sum(map(len, rows)) <= 40
    else:
        assert len(text_in(body)) <= 2000
        assert len(rows) <= 5
    ids = [control["custom_id"] for row in rows for control in row if "url" not in control]
    assert len(set(ids)) == len(ids)
    assert all(1 <= len(custom_id) <= 100 for custom_id in ids)
    for controls in rows:
        if all(control["type"] == _BUTTON for control in controls):
            assert 1 <= len(controls) <= 5
            assert all(1 <= len(control["label"]) <= 80 for control in controls)
        else:
            [menu] = controls
            assert len(menu["placeholder"]) <= 150
            if menu["type"] == _MENU:
                _check_options(menu["options"])


def check_requests(requests):
    """Every message and suggestion that was sent."""
    answers = [request.json for request in requests if request.path.endswith("/callback")]
    for answer in answers:
        if answer["type"] == _AUTOCOMPLETE:
            _check_suggestions(answer["data"]["choices"])
    messages = messages_in(requests)
    answered = any(answer["type"] == _NEW_MESSAGE for answer in answers)
    assert messages or not answered, "no message was recognised, so none was checked"
    for body in messages:
        check_message(body)


def check_acknowledgements(requests, interaction_ids):
    callbacks = Counter(
        int(request.path.split("/")[2]) for request in requests if request.path.endswith("/callback")
    )
    assert callbacks == dict.fromkeys(interaction_ids, 1)


def check_command(command):
    def longest(node, key):
        return max(map(len, [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]))

    def size(node):
        children, choices = node.get("options", []), node.get("choices", [])
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
        assert node["description"] != "…"
        assert 1 <= longest(node, "description") <= 100
        assert max(len(children), len(choices)) <= 25
        assert all(longest(choice, "name") <= 100 for choice in choices)
        own = longest(node, "name") + longest(node, "description")
        return (
            own
            + sum(map(size, children))
            + sum(longest(each, "name") + len(str(each["value"])) for each in choices)
        )

    assert size(command) <= 8000


def _check_options(options):
    assert 1 <= len(options) <= 25
    assert len({option["value"] for option in options}) == len(options)
    for option in options:
        assert 1 <= len(option["label"]) <= 100
        assert 1 <= len(option["value"]) <= 100
        assert len(option.get("description") or "") <= 100


def _check_suggestions(choices):
    assert len(choices) <= 25
    assert all(1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100 for choice in choices)
