"""A person at the tappable board in Chromium, who knows only what the page shows."""

import re

from playwright.async_api import expect

from tests.demo.browser import PATIENCE_MS

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}
_SERVER_HAS_STOPPED = re.compile("WebSocket connection|net::ERR_CONNECTION_(REFUSED|RESET|CLOSED)")
"""What Chromium logs when a test stops the server under an open page."""
_MISFITS = """() => {
    const outside = [...document.querySelectorAll("#stage, #rows button, #seats li")].filter((each) => {
        const box = each.getBoundingClientRect();
        return box.top < 0 || box.left < 0 || box.bottom > innerHeight + 0.5 || box.right > innerWidth + 0.5;
    });
    const [say, words] = ["say", "words"].map((id) => document.getElementById(id).getBoundingClientRect());
    const overlaps = say.bottom > words.bottom + 0.5;
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    return overlaps || scrolls ? [document.body.innerText] : outside.map((each) => each.outerHTML);
}"""


class Phone:
    def __init__(self, page, has_touch):
        self.page = page
        self.errors = []
        self._has_touch = has_touch
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    @classmethod
    async def open(cls, browser, address, **device):
        device = SMALL_PHONE | {"reduced_motion": "reduce"} | device
        self = cls(await (await browser.new_context(**device)).new_page(), device["has_touch"])
        self.page.set_default_timeout(PATIENCE_MS)
        await self.page.goto(address)
        await self.rests()
        return self

    async def new_tab(self, address):
        tab = Phone(await self.page.context.new_page(), self._has_touch)
        tab.errors = self.errors
        tab.page.set_default_timeout(PATIENCE_MS)
        await tab.page.goto(address)
        return tab

    async def labels(self):
        """Of all that can be pressed, apart from the menu."""
        buttons = self.page.locator("#taps button, #rows button:enabled")
        return await buttons.evaluate_all("all => all.map((each) => each.ariaLabel ?? each.textContent)")

    async def tap(self, *labels):
        """With a finger or the mouse, on the spot where the first button whose name starts like this lies."""
        for label in labels:
            await self.rests()
            await (self.button(label).tap() if self._has_touch else self.button(label).click())
            await self.rests()

    async def drag(self, start, end):
        """With a finger, from one place to where another turns out to be."""
        await self._swipe((self.button(start), 0.5), (self.button(end), 0.5))

    async def scrub(self, *shares):
        """With a finger along the scrubber, through these shares of its width."""
        await self._swipe(*((self.page.locator("#scrubber"), share) for share in shares))

    async def _swipe(self, *stops):
        chromium = await self.page.context.new_cdp_session(self.page)
        for index, (element, share) in enumerate(stops):
            box = await element.bounding_box()
            point = {"x": box["x"] + box["width"] * share, "y": box["y"] + box["height"] / 2}
            kind = "touchMove" if index else "touchStart"
            await chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        await chromium.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await self.rests()

    async def is_my_turn(self):
        return bool(await self.page.locator(".me[aria-current=true]").count())

    async def rests(self):
        await self.page.locator("#table[aria-busy=false]").wait_for()

    def button(self, label):
        return self.page.get_by_role("button", name=re.compile("^" + re.escape(label))).first

    async def sees(self, words):
        await expect(self.page.locator("body")).to_contain_text(
            words, timeout=PATIENCE_MS, use_inner_text=True
        )

    async def check_fit(self):
        assert await self.page.evaluate(_MISFITS) == []

    def _note(self, message):
        if message.type == "error" and not _SERVER_HAS_STOPPED.search(message.text):
            self.errors.append(message.text)
