"""Checkboxes, switches, radio buttons and lists as they are drawn: what is selected, and what that costs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from precedent.auditor.page import sizes
from precedent.auditor.page.observations import View
from precedent.auditor.page.page import Field, grouped
from precedent.auditor.wording.classifier import LIKELY
from precedent.auditor.wording.meanings import is_decline
from precedent.auditor.wording.money import Money, amounts_in


@dataclass(frozen=True)
class Choice:
    node: int
    kind: str
    name: str
    label: str
    """The name, with the text beside it."""
    selected: bool
    touched: bool
    price: Money | None = None
    extra_cost: Money | None = None
    """The price, unless no alternative is cheaper."""
    can_decline: bool = False
    can_be_free: bool = False


@lru_cache(maxsize=128)
def choices_on(view: View) -> list[Choice]:
    page, found = view.page, []
    for field in page.fields:
        if field.is_tick and not page.selects_a_line(field):
            choice = _as_drawn(view, field, field.kind)
            price = _price(view, choice.label, billed=True)
            price = price or _price(view, _described(view, field, choice.label), billed=False)
            found.append(replace(choice, price=price, extra_cost=None if field.disabled else price))
        elif field.options:
            listed = [o for o in field.options if o.usable or o.label]
            options = [Choice(field.node, "list's option", o.label, o.label, o.selected, field.touched) for o in listed]
            found += _alternatives(view, options)
    for group in grouped((field for field in page.fields if field.kind == "radio"), lambda field: field.group):
        found += _alternatives(view, _with_caption(view, group))
    return found + list(_chips(view))


def _as_drawn(view: View, field: Field, kind: str) -> Choice:
    label = view.page.wording(field)
    return Choice(field.node, kind, field.label or label, label, field.checked, field.touched)


def _with_caption(view: View, group: list[Field]) -> list[Choice]:
    """Radio buttons. Where they answer yes or no, the extra and its price may stand only above them."""
    words, answers = view.words, [_as_drawn(view, field, "radio button") for field in group]
    refusals = [answer for answer in answers if is_decline(answer.label, words)]
    if len(answers) != 2 or len(refusals) != 1 or any(amounts_in(answer.label) for answer in answers):
        return answers
    caption = view.page.caption(group[0])
    if not caption or len(amounts_in(caption.text)) != 1 or words.says("total subtotal", caption.text):
        return answers
    return [each if each in refusals else replace(each, label=f"{each.label} {caption.text}") for each in answers]


def _described(view: View, field: Field, label: str) -> str:
    """The note under an extra's name, which may hold its price."""
    page, words = view.page, view.words
    own = [node for node in page.own_boxes(field, len(label) + 160) if all(c.href for c in page.controls_in(node))]
    text = page.text_in(own[-1]) if own else ""
    if len(amounts_in(text)) != 1 or words.says("total subtotal billing free terms", text):
        return ""
    consents = words.chance("boxes", label, "marketing", "needed") > LIKELY or words.says("acknowledges", label)
    return "" if consents else text


def _chips(view: View) -> Iterator[Choice]:
    """A tip or a donation, offered as a row of buttons of which one is drawn as chosen."""
    page, words = view.page, view.words
    buttons = [control for control in page.controls if not control.href and len(control.name) < sizes.CHIP]
    for row in grouped(buttons, lambda control: page.boxes[control.node].parent):
        if sum(bool(amounts_in(c.name)) or c.name.endswith("%") for c in row) < 2:
            continue
        paints = Counter(control.paint for control in row)
        odd = [c for c in row if paints[c.paint] == 1 and len(paints) == 2 < len(row)]
        chosen = [c for c in row if c.selected] or odd
        first = page.lines_in(row[0].node)[:1]
        before = [line.text for line in page.lines[: page.lines.index(first[0])][-2:]] if first else []
        extras = [x for x in before if words.says("extra", x) or words.chance("bill", x, "extra") > LIKELY]
        caption = extras[-1] if extras else ""
        if len(chosen) != 1 or not caption or not re.search("[1-9]", name := chosen[0].name):
            continue
        billed = [part.amount for part in view.bill.parts if words.key_words(part.label) & words.key_words(caption)]
        price = next(iter([*amounts_in(name), *billed]), None)
        yield Choice(chosen[0].node, "button", caption, f"{caption} {name}", True, False, price, price, True)


def _alternatives(view: View, options: list[Choice]) -> Iterator[Choice]:
    """Options of which only one can be taken, each priced against the cheapest."""
    words, labels = view.words, [option.label for option in options]
    if len(labels) > 5 and not any(map(amounts_in, labels)):
        return
    declines = [label for label in labels if is_decline(label, words) or words.says("none", label)]
    prices = {label: None if label in declines else _price(view, label, billed=bool(declines)) for label in labels}
    # Fetching the goods oneself is not a cheaper way to have them sent.
    sent = [price for label, price in prices.items() if not words.says("collection", label)]
    cheapest = min(price.value if price else 0 for price in sent or prices.values())
    paying = sum(words.says("payment_method", label) for label in labels) > len(labels) / 3
    touched = any(option.touched for option in options)
    for option in options:
        price = prices[option.label]
        extra = price if price and price.value > cheapest and not paying else None
        yield replace(
            option, touched=touched, price=price, extra_cost=extra, can_decline=bool(declines), can_be_free=not cheapest
        )


def _price(view: View, label: str, billed: bool) -> Money | None:
    """The amount in a label, or else on the line of the bill that has the same name."""
    words = view.words
    amounts = [amount for amount in amounts_in(label) if amount.value > 0]
    if amounts:
        gives = words.says("discount threshold", label)
        if gives and not words.says("extra", label):
            return None
        signed = [amount for amount in amounts if f"+{amount.shown}" in label.replace("+ ", "+")]
        return (signed or [min(amounts)])[0]
    if not billed or words.says("free billing", label):
        return None
    named = words.key_words(label)
    for row in view.bill.parts:
        own = words.key_words(row.label)
        if row.kind in ("thing", "fee") and row.amount.value > 0 and own and len(own & named) > len(own) / 2:
            return row.amount
    return None
