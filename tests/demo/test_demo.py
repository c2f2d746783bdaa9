"""The demo, played in real Chromium."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.demo.browser import CHROMIUM, running_demo, visiting

COMPUTERS_MOVE = re.compile(r"Computer \(easy\) (put a|tipped|placed)")


@pytest.fixture
def visit(tmp_path):
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Chromium is not installed, so the demo was not played"
        )
    (tmp_path / ".env").write_text("DATABASE_PATH=real.db\n")
    with running_demo(tmp_path) as (process, address), visiting(address) as visit:
        yield visit
    assert process.returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


@pytest.mark.slow
def test_two_people_play_and_the_picture_changes(visit):
    visit.command("/tribalance start", first="me")
    expect(visit.newest).to_contain_text("who wants to play?")
    visit.view_as("player2")
    visit.press("Join")
    visit.press("Begin")
    pictures = []
    for player, colour in (("player1", "🔴"), ("player2", "🔵")):
        expect(visit.newest).to_contain_text(f"Your turn, {colour} @{player}")
        visit.view_as(player)
        pictures.append(visit.picture())
        visit.press("1")
        visit.press(re.compile("100%$"))
        expect(visit.newest).to_contain_text(f"@{player} put a 1 on")
    assert len({*pictures, visit.picture()}) == 3


def test_the_computers_move_appears_by_itself(visit):
    visit.press("Play the computer")
    visit.press("Tribalance: easy")
    expect(visit.newest).to_contain_text("Your turn")
    opening = visit.picture()
    visit.press("1")
    visit.press(re.compile("100%$"))

    expect(visit.newest).to_contain_text(re.compile(r"Computer \(easy\) (put a|tipped)"))
    assert visit.picture() != opening


@pytest.mark.parametrize(("title", "taps"), [("Tribalance", ["Piece 1", "C1"]), ("Pipeline", ["D4"])])
@pytest.mark.slow
def test_the_panel_leads_to_the_tappable_board_and_the_computer_answers_there(visit, title, taps):
    visit.press("Play in the browser")
    link = visit.newest.get_by_text("Open my board")
    expect(link).to_be_in_viewport()
    with visit.page.context.expect_page() as opened:
        link.click()
    board = opened.value
    board.get_by_role("button", name="Play the computer").click()
    board.get_by_role("button", name=f"{title}: easy").click()
    for label in taps:
        board.get_by_role("button", name=re.compile(f"^{label}, ")).click()

    expect(board.get_by_role("main")).to_contain_text(COMPUTERS_MOVE)
    expect(visit.newest).to_contain_text(COMPUTERS_MOVE)
