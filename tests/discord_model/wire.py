"""Requests and answers, apart from how they travel."""

import json
from collections.abc import Mapping
from typing import NamedTuple

# discord.py takes a 429 without Via for a ban, and sends one request at a time until it knows a limit.
HEADERS = {
    "Via": "1.1 stand-in",
    "X-RateLimit-Limit": "50",
    "X-RateLimit-Remaining": "49",
    "X-RateLimit-Reset-After": "1",
}


class Request(NamedTuple):
    method: str
    path: str
    query: Mapping
    body: dict | list
    files: list
    """The name and size of each."""
    authorization: str | None
    gateway_url: str


class Answer(NamedTuple):
    status: int
    body: dict | list | None = None

    def as_text(self):
        return "" if self.body is None else json.dumps(self.body)


class Refused(Exception):
    """Takes the arguments of `error`."""


def error(status, code, text):
    return Answer(status, {"code": code, "message": text})


def rate_limited(seconds, *, is_global=False):
    return Answer(429, {"retry_after": seconds, "global": is_global})
