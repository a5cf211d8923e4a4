"""The screen that a press would bring up in a React application, read from its bundle."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape

from msgspec.structs import replace

from precedent.auditor.page.script import Script, texts_in
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import is_final, sends_offline
from precedent.auditor.wording.text import address_words

_STRING = r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|`(?:\\.|[^`\\])*+`"""
_PUNCTUATION = re.compile(rf"{_STRING}|[()\[\]{{}},;]")
_CHILD = re.compile(r"\(([A-Za-z_$][\w$]*),\s*(?:\{|null)")
_FIELD = re.compile(r"""\(["'](?:input|select|textarea)["'],""")
_BUTTON = re.compile(
    r"""(?:["']button["'],|onClick:|type:\s*"submit")(?:(?!\)\().){0,400}?(?:children|label):\s*\[?["`]([^"`$]{2,60})"""
)
_STATE = re.compile(r"useState|\]\s*=[^=]")
_TARGET = re.compile(r"""\b(?:to|href):\s*["'`]?([^"'`,}]*)""")
_UNREAD = re.compile(r"\([A-Za-z_$][\w$]*,\s*\{(?!to:|size:)|useEffect")
"""A component that is no link or icon may draw anything, and an effect may move on by itself."""
_LONGEST_COMPONENT = 20_000
_MOST_CHILDREN = 6
"""Further on, a screen is made of icons and a library's boxes."""
_FEWEST_FIELDS = 2
"""One field may ask for a rating of the order."""


def foresee(
    script: Script, sources: Sequence[str], words: Lexicon, is_new: Callable[[str], bool], *, leaving: bool
) -> Script:
    """With each screen that is plainly an ending or plainly a step. One that may be either is left out."""
    panels, steps, dead_end = list(script.panels), [], False
    for branch in script.branches:
        screen = _Screen(branch, sources, words, leaving)
        panels += screen.ending()
        # A handler that branches may finish on its other branch.
        if not script.chooses:
            panels += screen.step(is_new) or screen.notice()
    for _, address in script.targets:
        for route in _routes(address, sources):
            screen = _Screen(route, sources, words, leaving)
            panels += screen.ending()
            dead_end |= not leaving and screen.leads_nowhere()
            # A flow that has finished may go on to any page that is named so.
            if screen.step(is_new) and not words.says("afterwards ending_address", address_words(address)):
                steps.append(address)
    return replace(script, panels=tuple(panels), step_routes=tuple(steps), opens_a_dead_end=dead_end)


class _Screen:
    """Its methods give markup that stands for it, if it is of that kind."""

    def __init__(self, branch: str, sources: Sequence[str], words: Lexicon, leaving: bool) -> None:
        self.words, self.leaving = words, leaving
        children = "\n".join(_children(branch, sources))
        self.code, self.own = f"{branch}\n{children}", branch if texts_in(branch) else children
        self.texts, self.labels = texts_in(self.code), _BUTTON.findall(self.code)
        self.fields = len(_FIELD.findall(self.code))
        if leaving:
            asks = any(words.says("not_leaving", x) for x in self.labels)
            self.ways_on = [x for x in self.labels if asks and words.says("cancel yes goes_on", x)]
        else:
            self.ways_on = [x for x in self.labels if is_final(x, words) and not words.says("dismisses", x)]
        endings = "cancelled" if leaving else "bought finished last_words"
        self.ended = [text for text in self.texts if words.says(endings, text) and "?" not in text]

    def ending(self) -> list[str]:
        """With a state of its own, it may have a step to show before that."""
        is_plain = not (self.ways_on or self.fields or _STATE.search(self.code))
        return [f"<p>{escape(text, quote=False)}</p>" for text in self.ended[:1] if is_plain]

    def step(self, is_new: Callable[[str], bool]) -> list[str]:
        asks = self.ways_on or self.fields >= _FEWEST_FIELDS
        if self.ended or not asks or 2 * sum(map(is_new, self.texts)) <= len(self.texts):
            return []
        return ["".join(f"<button>{escape(label, quote=False)}</button>" for label in self.ways_on) or "<input>"]

    def notice(self) -> list[str]:
        """That cancelling takes a call or a letter."""
        texts = self.texts if self.leaving and not (self.ended or self.ways_on) else []
        told = (text for text in texts if sends_offline(text, self.words, about_cancelling=True))
        return [f"<p>{escape(text, quote=False)}</p>" for text in told]

    def leads_nowhere(self) -> bool:
        """Whether it only says something, in whatever words, and offers the way home."""
        if not self.own or not self.texts or self.fields or _STATE.search(self.code) or _UNREAD.search(self.own):
            return False
        away = [x for x in _TARGET.findall(self.own) if x != "/" and not self.words.says("afterwards browse", x)]
        ways_back = sum(self.words.says("back keep_shopping afterwards", label) for label in self.labels)
        return not away and len(re.findall("onClick|onSubmit", self.own)) <= ways_back


def _routes(address: str, sources: Sequence[str]) -> list[str]:
    route = re.compile(rf"""path:\s*["']/?{re.escape(address.lstrip("/#"))}["'],\s*element:""")
    return [_expression(source, found.end()) for source in sources for found in route.finditer(source)]


def _children(branch: str, sources: Sequence[str]) -> Iterator[str]:
    """The code of the components that it draws. A name that is defined twice could be either, and is passed over."""
    for name in list(dict.fromkeys(_CHILD.findall(branch)))[:_MOST_CHILDREN]:
        word = re.escape(name)
        defined = re.compile(
            rf"{word}(?:(?<=function {word})(?=\()|(?<![.\w$]{word})\s*=\s*(?=(?:\([^()]*\)|[\w$]+)\s*=>))"
        )
        found = [(source, each) for source in sources for each in defined.finditer(source)]
        if len(found) == 1:
            source, place = found[0]
            yield _expression(source, place.end(), is_declared=place[0] == name)


def _expression(source: str, start: int, *, is_declared: bool = False) -> str:
    """As far as the comma or the bracket that ends it. A declared function ends with its body."""
    depth = 0
    for found in _PUNCTUATION.finditer(source, start, start + _LONGEST_COMPONENT):
        mark = found[0]
        depth += (mark in ("(", "[", "{")) - (mark in (")", "]", "}"))
        if depth < 0 or (not depth and mark in (("}",) if is_declared else (",", ";"))):
            return source[start : found.start()]
    return source[start : start + _LONGEST_COMPONENT]
