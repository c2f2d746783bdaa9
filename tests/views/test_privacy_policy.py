from pathlib import Path

import pytest

from bot.locale import LANGUAGES, speaking
from bot.sessions.hosting import Hosting
from bot.views.page import MAX_BOARD_TEXT
from bot.views.privacy import contact_line, privacy_page

MANUAL = Path(__file__).parents[2] / "docs" / "privacy.md"


def test_the_manual_has_the_policy_word_for_word():
    policy = MANUAL.read_text(encoding="utf-8").partition("## For hosts")[0]
    assert policy.split() == privacy_page(Hosting()).text.split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits_one_message(language):
    with speaking(language):
        assert len(privacy_page(Hosting("_" * 100)).text) <= MAX_BOARD_TEXT


def test_it_says_how_long_this_hosts_backups_last():
    assert "kept for 365 days" in privacy_page(Hosting(backups_kept=365)).text
    assert "backups" not in privacy_page(Hosting(backups_kept=0)).text


@pytest.mark.parametrize(
    ("contact", "shown"),
    [
        ("https://example.org/a_b?c=1", "https://example.org/a_b?c=1"),
        ("_me_@example.org", r"\_me\_\@example.org"),
        ("<@1> {0}", r"\<\@1\> {0}"),
    ],
)
def test_a_contact_is_a_link_or_else_plain_text(contact, shown):
    assert contact_line(Hosting(contact)).endswith(f": {shown}")
