"""The demo as a process, and a person at its page in Chromium."""

import os
import re
import shutil
import subprocess
import sysconfig
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_COMMAND = os.environ.get("DEMO_COMMAND") or shutil.which(
    "tribalance-bot", path=sysconfig.get_path("scripts")
)
PATIENCE_MS = 30_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def running_demo(folder):
    """Yields the process, and the address that it printed."""
    arguments = [_COMMAND, "demo", "--no-browser"]
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http://127\.0\.0\.1:\d+/#\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
            process.wait(30)


@contextmanager
def visiting(address, width=1000, height=1100):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        page.goto(address)
        yield Visit(page)
        browser.close()


class Visit:
    def __init__(self, page):
        self.page = page
        self.channel = page.get_by_role("main")

    @property
    def newest(self):
        return self.channel.get_by_role("article").last

    def command(self, name, **choices):
        self.channel.get_by_role("textbox", name="Message").press_sequentially(name)
        self.channel.get_by_role("option", name=name).first.click()
        for option, choice in choices.items():
            if not self.channel.get_by_role("option", name=option).count():
                self.channel.get_by_role("button", name=re.compile(r"^\+\d+ ")).click()
            self.channel.get_by_role("option", name=option).click()
            self.channel.get_by_role("option", name=choice, exact=True).click()
        self._answered(self.channel.get_by_role("button", name="Send"))

    def press(self, label):
        self._answered(self.channel.get_by_role("button", name=label, exact=True).last)

    def view_as(self, player):
        self.page.get_by_role("combobox", name="Viewing as").select_option(label=player)

    def picture(self):
        """The pixels of the newest message's picture, as the browser decoded them."""
        image = self.newest.locator("img[alt*='board']").first
        expect(image).to_have_js_property("complete", True)
        expect(image).not_to_have_js_property("naturalWidth", 0)
        return image.evaluate(
            """image => {
                const canvas = Object.assign(document.createElement("canvas"), {width: 300, height: 300});
                canvas.getContext("2d").drawImage(image, 0, 0, 300, 300);
                return canvas.toDataURL();
            }"""
        )

    def _answered(self, target):
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            target.click()
