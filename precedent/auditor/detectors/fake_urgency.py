import re
from collections.abc import Iterator
from dataclasses import replace

from precedent.auditor.page.claims import presses_to_hold
from precedent.auditor.page.observations import Hit, Observations, Probe, Sample, View
from precedent.auditor.page.page import Line
from precedent.auditor.wording.classifier import LIKELY, SURE
from precedent.auditor.wording.countdowns import date_in
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import ALL_BUT_CERTAIN, VERY_SURE
from precedent.auditor.wording.text import words_of
from precedent.language.prose import day
from precedent.record.sightings import Certainty

_DAY = 86400
_LONGEST_CLAIM, _BANNER = 200, 260
"""In characters: a slogan and not a paragraph; and the most that a banner holds in all."""
_MENU_ENTRY = 20
"""In characters. "Last chance" in a menu names a department."""


def fake_urgency(seen: Observations) -> Iterator[Hit]:
    cleared = set()
    for probe in (probe for probe in seen.probes if probe.claim.kind == "timer"):
        if verdict := _judge(probe, seen):
            named = date_in(probe.claim.text, seen.today)
            yield from seen.hits(probe, *verdict, deadline=named[0] if named else None)
        elif probe.done and probe.ticks:
            cleared.add(probe.claim.element)
    for view in seen.views:
        yield from _wording(view, cleared, seen)


def _judge(probe: Probe, seen: Observations) -> tuple[Certainty, str] | None:
    words, text, first = seen.words, probe.claim.text, probe.claim.duration
    if not first or not probe.done:
        return None
    odds, sells = words.odds("timers", text), words.agreement("timers", text, "offer") >= SURE
    if words.says("harmless_timer", text) and not sells:
        return None
    named = words.says("deadline", text if words.identity(text) else _text_above(probe))
    if odds["other"] > ALL_BUT_CERTAIN and not named and not probe.after_end:
        return None
    dispatch = (words.says("dispatch", text) and not sells) or odds["dispatch"] > LIKELY
    held = (words.says("hold cart", text) or odds["hold"] > LIKELY) and _follows_a_choice(probe, seen)
    if probe.ticks is False:
        pressing = (words.says("ends_in", text) or presses_to_hold(text, words)) and first.seconds > 0
        return ("suspected", f"The countdown stands still at {first.shown}.") if pressing else None
    if probe.after_end and (again := probe.after_end.duration):
        daily = _DAY / 2 < again.seconds <= 4 * _DAY
        if dispatch and again.seconds > _DAY / 2:
            return None
        evidence = f"It showed {first.shown}. With the clock moved past its end it was running again, at {again.shown}."
        return "suspected" if daily and words.says("daily", text) else "observed", evidence
    if moved := _moved(probe, probe.reloaded):
        return "observed", f"It showed {first.shown}, and {moved}, when the same visitor reloaded the page."
    # Seats or goods may truly be held for each visitor, as long as the hold does not start again.
    if held and probe.reloaded:
        return None
    if moved := _moved(probe, probe.fresh):
        evidence = f"It showed {first.shown} to a first visitor, and {moved} to a new one"
        return "suspected" if held else "observed", f"{evidence}: each gets a deadline of their own."
    if probe.fresh and probe.ticks and (first.step == 1 or date_in(text, seen.today)):
        return None
    if (words.says("deadline", text) or probe.ticks) and not dispatch:
        return "suspected", f"It showed {first.shown}. The browser could not establish whether its deadline is fixed."
    return None


def _text_above(probe: Probe) -> str:
    """All that can say what bare digits are for."""
    lines = probe.view.page.lines
    return " ".join(line.text for line in lines[: lines.index(probe.claim.lines[0])])[-_BANNER:]


def _follows_a_choice(probe: Probe, seen: Observations) -> bool:
    """Nothing can be held for a visitor who has picked nothing."""
    picked = bool(seen.chosen) or (bool(seen.offers) and seen.offers[0].page.read_at < probe.view.page.read_at)
    return probe.view.buying and picked


def _moved(probe: Probe, later: Sample | None) -> str | None:
    if not probe.ticks or not probe.moved(later) or not later or not later.claim.duration:
        return None
    return f"{later.claim.duration.shown} after {later.read_at - probe.view.page.read_at:.0f} seconds"


def _belongs_to_a_claim(view: View, line: Line, cleared: set[str], seen: Observations) -> bool:
    """Whether it is a tested claim's own wording, a mere cry beside one, or the caption of a true countdown.

    Otherwise it is a claim of its own, whatever stands near it.
    """
    page, words = view.page, seen.words
    for claim in (claim for claim in view.claims if not claim.hinted):
        if line in claim.lines:
            return True
        place = page.lines.index(line)
        beside = page.is_inside(line.node, claim.node) or any(
            other in claim.lines for other in page.lines[max(0, place - 1) : place + 2]
        )
        says_no_more = len(words_of(line.text)) == 1 or words.identity(line.text) == claim.element
        if beside and (says_no_more or (claim.element in cleared and not date_in(line.text, seen.today))):
            return True
    return False


def _presses(text: str, words: Lexicon) -> bool:
    """In unlisted words, it has to speak of an end, and to count hours or days or to exclaim."""
    if words.says("urgent", text):
        return True
    counts = any(words.says("hours days", unit) for unit in re.findall(r"\d (\w+)", text))
    return (
        (counts or "!" in text)
        and words.says("deadline", text)
        and words.chance("claims", text, "urgent") > ALL_BUT_CERTAIN
    )


def _wording(view: View, cleared: set[str], seen: Observations) -> Iterator[Hit]:
    page, words = view.page, seen.words
    titles = {card.title for each in seen.views for card in each.cards if card.prices and len(each.cards) > 2}
    for line in page.lines:
        if len(line.text) > _LONGEST_CLAIM or not _presses(line.text, words) or words.says("dispatch", line.text):
            continue
        if line.text in titles or _belongs_to_a_claim(view, line, cleared, seen):
            continue
        if line.pressable and page.is_furniture(line.node) and len(line.text) < _MENU_ENTRY:
            continue
        if words.chance("claims", line.text, "other") > VERY_SURE:
            continue
        near = [line.text, *map(page.text_in, list(page.around(line.node, _BANNER))[:3])]
        named = next(filter(None, (date_in(text, seen.today) for text in near)), None)
        certainty: Certainty = "suspected"
        if not named:
            evidence = "It presses for speed and names no deadline. The browser cannot tell whether the offer will end."
        elif named[0] < seen.today:
            certainty = "observed" if named[1] else "suspected"
            evidence = f"It names {day(named[0])} as its end, and was still ending on {day(seen.today)}."
        else:
            evidence = (
                f"It presses for speed, and names {day(named[0])} as its end. "
                "The browser cannot tell whether it will end then."
            )
        yield replace(view.hit(line.node, certainty, line.text, evidence), deadline=named[0] if named else None)
