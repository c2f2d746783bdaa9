"""The privacy policy as a web page, for the link that Discord's developer portal asks for."""

from html import escape
from itertools import groupby

from bot.locale import _, current_language
from bot.sessions.hosting import Hosting
from bot.views.privacy import privacy_page
from bot.web.markup import Block, blocks

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>{title}</title>
<link rel="icon" href="icon.svg" />
<link rel="stylesheet" href="policy.css" />
<main><h1>{title}</h1>{body}</main>
</html>
"""


def policy_html(hosting: Hosting) -> str:
    _title, *rest = blocks(privacy_page(hosting).text)
    body = ""
    for kind, run in groupby(rest, lambda block: block["kind"]):
        tag = {"heading": "h2", "item": "li"}.get(kind, "p")
        elements = "".join(f"<{tag}>{_inline(block)}</{tag}>" for block in run)
        body += f"<ul>{elements}</ul>" if kind == "item" else elements
    return _PAGE.format(language=current_language(), title=escape(_("Privacy")), body=body)


def _inline(block: Block) -> str:
    texts = ((escape(span["text"]), span.get("code")) for span in block["spans"])
    return "".join(f"<code>{text}</code>" if is_code else text for text, is_code in texts)
