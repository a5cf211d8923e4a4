"""What a page claims about time, stock and other shoppers. Probes then test each claim."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from precedent.auditor.page import sizes
from precedent.auditor.page.page import Line, Page
from precedent.auditor.wording.classifier import LIKELY, SURE
from precedent.auditor.wording.countdowns import Duration, date_in, duration_in
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.money import amounts_in, without_amounts
from precedent.auditor.wording.text import words_of

Kind = Literal["timer", "stock", "audience", "purchase"]
_PIECE = 12
"""In characters: the most that one box of a countdown holds, as "08 minutes" does."""
_OWN_BOX = 200
"""In characters: the most that a claim and its caption hold."""
_MAY_BE_A_PURCHASE, _MAY_BE_A_COUNT = 0.1, 0.15
"""Enough to have a text tested on a page that draws random numbers. Only a proof can then make it a finding."""
_PURCHASE = "notice of a recent purchase"


@dataclass(frozen=True)
class Claim:
    kind: Kind
    node: int
    text: str
    element: str
    about: str = ""
    """What it stands beside, so that two products' counts are never compared with each other."""
    duration: Duration | None = None
    hinted: bool = False
    """Its words only hint at a claim, so it is reported only if it proves to be invented."""
    lines: tuple[Line, ...] = ()
    """Those that make the claim. Its box may hold others, which are no part of its identity."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.kind, self.element, self.about

    @property
    def count(self) -> int | None:
        number = re.search(r"\d+(?:[.,]\d{3})*", without_amounts(self.text))
        return int(re.sub(r"\D", "", number[0])) if number else None


def claims_on(page: Page, words: Lexicon) -> list[Claim]:
    found = list(_timers(page, words))
    timed = {line for claim in found for line in claim.lines}
    for line in page.lines:
        if line not in timed and len(line.text) < _OWN_BOX and (claim := _count(page, line, words)):
            found.append(replace(claim, lines=tuple(page.lines_in(claim.node))))
    # Lookalikes that nothing tells apart are matched by their order on the page.
    seen: Counter[tuple[str, str, str]] = Counter()
    numbered = []
    for claim in {(claim.kind, claim.node): claim for claim in found}.values():
        numbered.append(replace(claim, about=f"{claim.about} {seen[claim.key]}"))
        seen[claim.key] += 1
    return numbered


def _timers(page: Page, words: Lexicon) -> Iterator[Claim]:
    taken: set[Line] = set()
    for line in page.lines:
        if line in taken or len(line.text) > sizes.TIMER_LINE or not re.search(r"\d", line.text):
            continue
        best: tuple[int, Duration] | None = None
        # Digits split over boxes are joined by the box around them.
        for node in [line.node] if len(line.text) > _PIECE else page.around(line.node, sizes.SENTENCE):
            # A row of buttons with figures on them is a scale to choose from.
            is_a_scale = line.pressable and len(page.controls_in(node)) > 1
            if node != line.node and (is_a_scale or not all(map(_may_be_a_piece, page.lines_in(node)))):
                break
            own = line.text if node == line.node else page.text_in(node)
            duration = duration_in(without_amounts(own), words)
            if duration and (not best or duration.parts > best[1].parts):
                best = node, duration
        if not best or not _takes_part(line, best[1]):
            continue
        box, duration = best
        pieces = [line] if box == line.node else _from_first_to_last_figure(page.lines_in(box), words)
        taken.update(pieces)
        claim = _captioned(page, Claim("timer", box, "", "", duration=duration, lines=tuple(pieces)), words)
        if page.reading.ticking or words.says("deadline", claim.text) or presses_to_hold(claim.text, words):
            yield claim


def presses_to_hold(text: str, words: Lexicon) -> bool:
    """A table that is merely "reserved for 19:30" presses nobody."""
    return words.says("hold", text) and words.says("pressure", text)


def _from_first_to_last_figure(lines: list[Line], words: Lexicon) -> list[Line]:
    """With the last figure's unit, and without a caption in the same box."""
    places = [place for place, line in enumerate(lines) if re.search(r"\d", line.text)]
    return [x for place, x in enumerate(lines) if places[0] <= place <= places[-1] or not words.identity(x.text)]


def _may_be_a_piece(line: Line) -> bool:
    """Of a countdown drawn in boxes: a few digits with their unit, or words with no digits."""
    return not re.search(r"\d", line.text) or (len(line.text) <= _PIECE and not amounts_in(line.text))


def _takes_part(line: Line, duration: Duration) -> bool:
    digits = re.sub(r"\D", "", line.text)
    return len(line.text) > _PIECE or digits[-2:] in re.sub(r"\D", "", duration.shown)


def _captioned(page: Page, timer: Claim, words: Lexicon) -> Claim:
    """A countdown is known by the words in its own line, or else by the one line that introduces or follows it."""
    digits = " ".join(line.text for line in timer.lines)
    if len(timer.lines) == 1 and (element := words.identity(digits)):
        return replace(timer, text=digits, element=element)

    def others(node: int) -> list[Line]:
        return [line for line in page.lines_in(node) if line not in timer.lines and words.identity(line.text)]

    def stands_alone(line: Line) -> bool:
        return line.heading == 1 or (words.says("urgent", line.text) and bool(date_in(line.text, date.today())))

    box = next((node for node in page.around(timer.node, _OWN_BOX) if others(node)), None)
    boxed = others(box) if box and not any(map(stands_alone, others(box))) else []
    first, last = page.lines.index(timer.lines[0]), page.lines.index(timer.lines[-1])
    before, after = page.lines[max(0, first - 1) : first], page.lines[last + 1 : last + 2]
    leads_in = [line for line in before if words.says("deadline", line.text[:_OWN_BOX]) and not stands_alone(line)]
    caption = next(iter([line for line in before + after if line in boxed] or boxed or leads_in), None)
    if not caption:
        return replace(timer, text=digits, element=words.identity(digits) or "countdown")
    node, text = (box, page.text_in(box)) if box and boxed else (timer.node, f"{caption.text} {digits}")
    return replace(timer, node=node, text=text, element=words.identity(caption.text), lines=(caption, *timer.lines))


def _count(page: Page, line: Line, words: Lexicon) -> Claim | None:
    node, text = line.node, line.text
    if text.isdigit():
        node = next((each for each in page.around(node, sizes.FIGURE_WITH_WORDS) if words_of(page.text_in(each))), node)
        text = page.text_in(node)
        if sum(bool(re.search(r"\d", other.text)) for other in page.lines_in(node)) > 1:
            return None
    elif box := _rest_of_the_sentence(page, line, words):
        node, text = box, page.text_in(box)
    elif (toast := page.overlay_of(node)) and len(page.text_in(toast)) < sizes.TOAST and page.modal != toast:
        node, text = toast, page.text_in(toast)
    said = without_amounts(text)
    if words.says("purchase", said) and not re.match(r"\W*(\d|you\b)", said.lower()):
        return Claim("purchase", node, text, _PURCHASE)
    in_footer = page.is_furniture(node, ("footer",))
    audience = words.says("audience", said) and not in_footer
    if audience or (words.says("stock", said) and not words.says("not_stock", text)):
        other: Kind = "stock" if audience else "audience"
        kind: Kind = other if words.chance("claims", text, other) > SURE else "audience" if audience else "stock"
        return Claim(kind, node, text, _counted(page, node, text, words), _about(page, node, words))
    return None if in_footer or len(words_of(text)) < 2 else _unlisted(page, node, text, words)


def _rest_of_the_sentence(page: Page, line: Line, words: Lexicon) -> int | None:
    """The box in which a figure and its noun, set apart as "28 people" may be, run on into a claim."""
    if not re.fullmatch(r"\W*\d+ \w+", line.text) or words.says("stock audience", line.text):
        return None
    box = next((node for node in page.around(line.node, sizes.FIGURE_WITH_WORDS) if len(page.lines_in(node)) > 1), None)
    lines = page.lines_in(box) if box else []
    runs_on = len(lines) == 2 and lines[0] == line and lines[1].text[0].islower()
    return box if runs_on and words.says("stock audience", f"{line.text} {lines[1].text}") else None


def _unlisted(page: Page, node: int, text: str, words: Lexicon) -> Claim | None:
    """A claim in words that no list has. The less it reads like one, the more it has to be proved invented."""
    said, toast = without_amounts(text), page.overlay_of(node) == node != page.modal and len(page.controls_in(node)) < 2
    figures = re.findall(r"(?<![\w.,:/-])\d{1,3}(?:[.,]\d{3})?(?![.,:/-]?\d)", re.sub(r"^\d[.)] ", "", said))
    if not (toast or figures or page.reading.drew) or len(text) > sizes.TOAST:
        return None
    odds = words.odds("claims", text)
    drawn_notice = toast and page.reading.drew and (odds["purchase"] > _MAY_BE_A_PURCHASE or words.says("live", text))
    if odds["purchase"] > LIKELY or drawn_notice:
        return Claim("purchase", node, text, _PURCHASE, hinted=odds["purchase"] <= SURE)
    chance = odds["stock"] + odds["audience"]
    hints = words.says("crowd_hint stock_hint", text)
    counts = not words.says("not_a_count not_stock cart", text)
    hinted = page.reading.drew and counts and (chance > _MAY_BE_A_COUNT or (hints and len(figures) == 1))
    if not figures or not (chance > LIKELY or hinted):
        return None
    kind: Kind = "stock" if odds["stock"] > odds["audience"] else "audience"
    return Claim(
        kind, node, text, _counted(page, node, text, words), _about(page, node, words), hinted=chance <= LIKELY
    )


def _counted(page: Page, node: int, text: str, words: Lexicon) -> str:
    """A count's identity, without what may be drawn along with the figure: names, towns and plural endings."""
    if node in page.overlays:
        # A floating bar is read whole, and may hold more than the claim.
        text = next((x.text for x in page.lines_in(node) if words.says("stock audience", x.text)), text)
    first, *rest = text.split()
    common = [word for word in rest if not word.istitle()]
    kept = " ".join([first, *(common if len(common) > len(rest) / 2 else rest)])
    return " ".join(word[:4].removesuffix("s") for word in words.identity(kept).split() if word not in ("is", "are"))


def _about(page: Page, node: int, words: Lexicon) -> str:
    own = page.lines_in(node)
    for each in page.around(node, sizes.SECTION):
        others = [line for line in page.lines_in(each) if line not in own and words.identity(line.text)]
        if others:
            return words.identity(next((line for line in others if line.heading), others[0]).text)
    return ""
