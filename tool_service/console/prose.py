"""Text from people, pages, files and models as HTML. The only links in it are those that we add, to the record."""

import re
from collections.abc import Sequence
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from precedent.state import State
from tool_service.console.links import item_url

_ID = re.compile(r"(?<![\w/-])([A-Za-z][A-Za-z0-9]*(?:[-_.][A-Za-z0-9]+)+)(?![\w/-])")
_TAGS = {"p", "br", "strong", "em", "code", "pre", "ul", "ol", "li", "blockquote", "hr", "a"}
_TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}


def linked(state: State, text: str) -> Markup:
    """Plain text, in which each id that the record knows is a link."""
    pieces = []
    for place, piece in enumerate(_ID.split(text)):
        found = state.find(piece) if place % 2 else []
        if len(found) == 1 and found[0].ref == piece:
            pieces.append(Markup('<a class="ref" href="{}">{}</a>').format(item_url(found[0]), piece))
        else:
            pieces.append(escape(piece))
    return Markup().join(pieces)


def _text(_: object, tokens: Sequence[Token], index: int, options: object, env: dict[str, Any]) -> str:
    return str(linked(env["state"], tokens[index].content))


def markdown(state: State, text: str) -> Markup:
    """Raw HTML, images and links are shown as they were written."""
    reader = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
    reader.disable(["image", "link", "autolink", "reference"])
    reader.add_render_rule("text", _text)
    # A heading in an answer is not one of the page's.
    reader.add_render_rule("heading_open", lambda *_: "<p><strong>")
    reader.add_render_rule("heading_close", lambda *_: "</strong></p>")
    html = nh3.clean(
        reader.render(text, {"state": state}),
        tags=_TAGS | _TABLE_TAGS,
        attributes={"a": {"href", "class"}, "ol": {"start"}},
        url_schemes=set(),
        link_rel=None,
    )
    return Markup(html)
