"""Putting a press into the terms in which the gate judges it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from precedent.auditor.page.components import foresee
from precedent.auditor.page.observations import BUYING
from precedent.auditor.page.page import Control
from precedent.auditor.page.script import Script, dead_ends, targets_in, telling_texts
from precedent.auditor.page.step import Step
from precedent.auditor.walk.gate import Errand, Flow, Move, Screen, is_ripe
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.text import plain

if TYPE_CHECKING:
    from precedent.auditor.walk.shopper import Shopper

NAME, EMAIL = "Test Audit", "audit@example.com"
"""Who the shopper says that they are."""
_MOVER = re.compile(
    r"go|nav|route|show(?!Toast|Message|Error|Alert|Notif)|switch|(set|change)(Step|Stage|View|Page|Screen)"
)


async def describe(shopper: "Shopper", control: Control, errand: Errand) -> Move:
    """The screen and the site's scripts are slow to read, and are left out where they would not count."""
    page, visitor = shopper.page, shopper.visitor
    only_opens = errand == "look" and control.href
    script = msgspec.convert((not only_opens and await visitor.call(control.node, "foresee")) or {}, Script)
    aside = page.is_furniture(control.node) or (shopper.is_known and len(shopper.view.cards) > 1)
    sends = bool(control.form) and any(field.touched and field.form == control.form for field in page.fields)
    move = Move(control=control, errand=errand, aside=aside, sends=sends, flow=_flow(shopper, errand), script=script)
    if not is_ripe(move, shopper.words):
        return move
    owner, markup = await visitor.call(control.node, "sources") or ("", "")
    sources = [markup, *await visitor.scripts()]
    # A minified name means the same only within its component.
    calls = {call for call, _ in script.targets if owner or _MOVER.match(call)}
    words, is_new = shopper.words, _newness(shopper)

    def unseen(sources: list[str], read: Callable[[str, Lexicon], frozenset[str]] = telling_texts) -> tuple[str, ...]:
        return tuple(sorted(filter(is_new, {text for source in sources for text in read(source, words)})))

    script = msgspec.structs.replace(
        foresee(script, sources, words, is_new, leaving=errand == "leave"),
        unseen=unseen(sources),
        unseen_nearby=unseen([owner]),
        holds_a_dead_end=bool(unseen(sources, dead_ends)),
        other_targets=targets_in([owner] if owner else sources, calls),
    )
    return replace(move, screen=_screen(shopper, control, errand), script=script)


def _newness(shopper: "Shopper") -> Callable[[str], bool]:
    """Tells whether no screen has shown a text yet."""
    pages = [view.page for view in shopper.views]
    shown = {part for page in pages for part in (page.text, *(control.name for control in page.controls))}
    shown |= {f"{field.label} {field.hint}" for page in pages for field in page.fields}
    said = plain(" | ".join(shown))
    return lambda text: not re.search(rf"(?<!\w){re.escape(plain(text))}(?!\w)", said)


def _flow(shopper: "Shopper", errand: Errand) -> Flow:
    words, offers = shopper.words, shopper.seen.offers if shopper.buying else []
    steps = {view: Step(view.page, words, view.stage) for view in shopper.views if view.stage in BUYING}
    earlier = [step for step in steps.values() if step.stage == "checkout" and step.page.screen != shopper.page.screen]
    shops = errand in ("look", "buy") and shopper.stage in ("home", "product")
    priced = not shopper.has_nothing_to_pay()
    return Flow(
        stage=shopper.view.stage,
        chosen=bool(offers),
        known=shopper.is_known,
        signed_in=shopper.seen.signed_in,
        member=shops and shopper.is_a_members_page(),
        priced=priced,
        free=not priced
        and (any(step.says("free") for step in steps.values()) or any(words.says("free", x.text) for x in offers)),
        past_payment=any(step.takes_payment() for step in earlier),
    )


def _screen(shopper: "Shopper", control: Control, errand: Errand) -> Screen:
    page, words = shopper.page, shopper.words
    step = Step(page, words, shopper.view.stage)
    if errand == "leave":
        warns = step.cancels_at_once() or words.says("staying_label", page.headings)
        return Screen(steps_left=step.steps_left(), looks_last=step.is_headed_as_last(), warns=warns)
    last, said = step.looks_last(), [line.text for line in page.lines if not line.pressable]
    return Screen(
        steps_left=None if step.says("commits_you") else step.steps_left(),
        total=shopper.view.bill.total is not None,
        recaps=words.says("last_step review_step summary", page.headings) or EMAIL in page.text or NAME in page.text,
        asks=not all(f.is_tick for f in page.body(page.fields)) or any(map(step.declines, shopper.own_controls())),
        looks_last=last,
        takes_payment=step.takes_payment(),
        settled=step.says("means_settled"),
        one_click=words.says("one_click", page.text),
        announces_payment=not last and any(words.says("payment_step", text) for text in said),
        names_the_step=step.is_named_onward(control),
    )
