"""What a page's script shows of a press before it is made, and of the screens that it has yet to draw."""

import re
from functools import lru_cache

from msgspec import Struct

from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.text import plain

_TEXT = re.compile(
    r"""["'`>}](?:\s|[^\x00-\x7f\w]|\\u\w{4})*+((?:[A-ZÀ-Ý\u0900-\u097f])(?:[^"'`<>{}=;\n\\]|(?<=\w)\\?'(?=\w)){2,200})"""
)
"""A likely label or sentence in a script or in markup: it follows a quote or a tag, and begins with a capital."""
_TELLING = (
    "last_label later_label step_label card_label details_label leaving_label staying_label "
    "bought finished last_words ended offline"
)
_ATTRIBUTES = r"""(?:"[^"]*"|'[^']*'|[^'">])*+"""
_TAG = re.compile(rf"</?[a-z]{_ATTRIBUTES}>")
_INLINE = re.compile(rf"</?(?:b|i|em|strong|span)\b{_ATTRIBUTES}>")
_CONTROL = re.compile(rf"<(button|a)\b{_ATTRIBUTES}>(.*?)</\1>", re.DOTALL)
_SCREEN = re.compile(
    r"""(["'`])(<h[12]\b(?:\\.|(?!\1)[^\\]){1,600}+)\1(?=\s*[,;}\]])|<template\b[^>]*+>(.{1,600}?)</template>""",
    re.DOTALL,
)
"""A short screen that is kept whole: a string that begins with a heading and is joined to no other, or a template."""
_FIELD = re.compile(r"<(input|select|textarea)\b")


class Script(Struct, frozen=True, kw_only=True):
    """foresee.js reads the control's own handlers, and the functions that they call by name."""

    strings: tuple[str, ...] = ()
    calls: tuple[str, ...] = ()
    targets: tuple[tuple[str, str], ...] = ()
    """The functions that the handler itself calls with a name, as in go("address"), each with that name."""
    other_targets: tuple[tuple[str, str], ...] = ()
    """The names with which the site calls those functions, if they move between screens."""
    panels: tuple[str, ...] = ()
    """The markup of the elements that it names, and that have not been in view."""
    branches: tuple[str, ...] = ()
    """The code with which its component draws the state that it sets."""
    step_routes: tuple[str, ...] = ()
    """The addresses that it goes to, and whose pages have been read and found to be steps, whatever their names."""
    opens_a_dead_end: bool = False
    """It goes to a page from which nothing leads on."""
    chooses: bool = False
    """The handler branches, if only to check a field."""
    empties: bool = False
    """It empties a list, as an order does the cart."""
    counts: bool = False
    """It counts or compares steps."""
    needs_server: bool = False
    """It loads a page, sends a form or waits for an answer, all of which a seal holds back."""
    outlives_failure: bool = False
    """It goes on where no answer comes."""
    asks_first: bool = False
    """It brings up the browser's own question, which is answered with no."""
    only_closes: bool = False
    counts_on: bool = False
    """It opens a numbered step, and a control that has not been in view opens the one after."""
    hides_fields: bool = False
    form_goes_on: bool = False
    """Its form is sent by another button, which has not been in view."""
    unseen: tuple[str, ...] = ()
    """Labels and last words that the site's scripts and markup hold, and that no screen has shown yet."""
    unseen_nearby: tuple[str, ...] = ()
    """Those of them that stand in the same component as the handler."""
    holds_a_dead_end: bool = False
    """The site has yet to show a screen with nothing to press or fill in, which is an ending in whatever words."""


def targets_in(sources: list[str], calls: set[str]) -> tuple[tuple[str, str], ...]:
    named = {call: re.compile(rf"""{re.escape(call)}\(\s*["']([#/]*[A-Za-z][\w/-]*)["']""") for call in sorted(calls)}
    return tuple((call, name) for call, each in named.items() for source in sources for name in each.findall(source))


def texts_in(source: str) -> list[str]:
    return _TEXT.findall(source)


class Drawn:
    """A text or a piece of markup that a handler may put on the page."""

    def __init__(self, markup: str) -> None:
        self.texts = [text for part in _TAG.split(_INLINE.sub("", markup)) if (text := " ".join(part.split()))]
        self.labels = [" ".join(_TAG.sub(" ", label).split()) for _, label in _CONTROL.findall(markup)]
        self.has_fields = bool(_FIELD.search(markup))


@lru_cache(maxsize=64)
def dead_ends(source: str, words: Lexicon) -> frozenset[str]:
    """The first words of each screen from which nothing leads on, but for errors, an empty cart and a call to make."""
    markups = (quoted or kept for _, quoted, kept in _SCREEN.findall(source))
    # What is put into a string may be the screen's controls.
    screens = (Drawn(markup) for markup in markups if re.search("<h[12]", markup) and "${" not in markup)
    bare = (each.texts for each in screens if each.texts and not each.labels and not each.has_fields)
    others = "failure error_page empty_cart cart offline"
    return frozenset(plain(texts[0]) for texts in bare if not words.says(others, " ".join(texts)))


@lru_cache(maxsize=64)
def telling_texts(source: str, words: Lexicon) -> frozenset[str]:
    """The texts in a script or in markup that belong to a step of a flow, or to its end."""
    texts = {plain(text).rstrip(" $£€₹(:*-–—") for text in set(_TEXT.findall(source))}
    # Frameworks have a status of that name.
    texts.discard("success")
    patterns = [words.pattern(meaning) for meaning in _TELLING.split()]
    return frozenset(text for text in texts if any(pattern.search(text) for pattern in patterns))
