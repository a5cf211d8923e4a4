"""Filling in what a form needs, with details that are plainly not a person's. Card details are never typed."""

import re
from collections import defaultdict
from datetime import date, timedelta

from precedent.auditor.cards import is_buy_control
from precedent.auditor.lexicon import Lexicon
from precedent.auditor.money import amounts_in
from precedent.auditor.page import Control, Field, Page
from precedent.auditor.shopper import Shopper
from precedent.auditor.wording import is_decline

# Where a field has a pattern or a length, the first value that fits is used.
_PHONES = ["9000000000", "2025550100", "07700900000", "600000000", "+12025550100", "202-555-0100"]
_POSTCODES = {"INR": "110001", "GBP": "ZZ1 1ZZ"}
_ANY_POSTCODE = ["10001", "110001", "ZZ1 1ZZ", "1000", "A1A 1A1"]
_MOST_OPTION_GROUPS = 4


async def fill_in(shopper: Shopper, *, insist: bool = False) -> None:
    """Complete the fields in view. With `insist`, also tick terms that the page did not mark as required."""
    page, words, visitor = shopper.page, shopper.words, shopper.visitor
    fields = [f for f in _in_reach(shopper) if not f.disabled]
    acted = False
    for field in fields:
        if field.is_tick:
            needed = field.required or (insist and words.says("terms", page.wording(field)))
            if needed and not field.checked:
                acted |= await choose(shopper, field)
        elif field.kind != "radio" and (values := _values(page, field, words, shopper.seen.today)):
            await visitor.call(field.node, "fill", values)
            if field.options:
                shopper.seen.chosen.add(field.options[int(values[0])].label)
            acted = True
    groups: dict[str, list[Field]] = defaultdict(list)
    for field in fields:
        if field.kind == "radio":
            groups[field.group].append(field)
    for group in groups.values():
        usable = [f for f in group if not words.says("sold_out", f.label)]
        if usable and not any(f.checked for f in group):
            acted |= await choose(shopper, min(usable, key=lambda f: _cost(page.wording(f), words)))
    if acted:
        await shopper.glance()


async def choose(shopper: Shopper, field: Field) -> bool:
    shopper.seen.chosen.add(shopper.page.wording(field))
    return await shopper.visitor.press(field.node, None)


async def pick_options(shopper: Shopper, before: Control, *, insist: bool) -> None:
    """Choose a size, seat or slot that is drawn as a row of buttons. Without `insist`, only what reads as a size."""
    tried: set[str] = set()
    for _ in range(_MOST_OPTION_GROUPS):
        page, words = shopper.page, shopper.words
        groups: dict[int, list[Control]] = defaultdict(list)
        for control in shopper.controls():
            if _is_option(page, control, before, words):
                holder = next((n for n in page.ancestry(control.node) if len(page.controls_in(n)) > 1), 0)
                groups[holder].append(control)
        rows = [row for row in groups.values() if len(row) > 1 and not any(c.selected for c in row)]
        rows = [row for row in rows if insist or sum(words.says("size", c.name) for c in row) > 1]
        if insist:
            rows += [[c] for row in groups.values() for c in row if words.says("option_menu", c.name)]
        rows = [row for row in rows if " ".join(c.name for c in row) not in tried]
        if not rows:
            return
        row = min(rows, key=lambda each: page.distance(before.node, each[0].node))
        tried.add(" ".join(c.name for c in row))
        if option := next((c for c in row if not c.disabled and not words.says("sold_out", c.name)), None):
            shopper.seen.chosen.add(option.name)
            await shopper.visitor.press(option.node, option.name)
            await shopper.glance()


def _is_option(page: Page, control: Control, before: Control, words: Lexicon) -> bool:
    if control.href or control.node == before.node or len(control.name) > 45 or page.is_furniture(control.node):
        return False
    if words.says("option_menu", control.name):
        return True
    acts = ("aside", "final", "checkout", "onward", "cart", "close", "cancel", "remove", "payment_method")
    if any(words.says(meaning, control.name) for meaning in acts) or is_buy_control(control, words):
        return False
    return control.name not in tuple("+-−–×✕") and page.distance(before.node, control.node) <= 5


def _in_reach(shopper: Shopper) -> list[Field]:
    page = shopper.page
    controls = shopper.controls()
    modal = page.modal if page.modal and controls and page.is_inside(controls[0].node, page.modal) else None
    if modal:
        return page.fields_in(modal)
    return [
        f
        for f in page.fields
        if not page.is_furniture(f.node) and not (page.modal and page.is_inside(f.node, page.modal))
    ]


def _cost(label: str, words: Lexicon) -> tuple[float, bool]:
    return float(max((amount.value for amount in amounts_in(label)), default=0)), not is_decline(label, words)


def _values(page: Page, field: Field, words: Lexicon, today: date) -> list[str] | list[int]:
    hint = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", field.hint)
    about = f"{field.label or page.wording(field)[:60]} {hint}"
    if field.kind == "password" or words.says("field_card", about):
        return []
    if field.kind == "select":
        current = next((option for option in field.options if option.selected), None)
        if current and current.usable and not words.says("placeholder", current.label):
            return []
        usable = [i for i, o in enumerate(field.options) if o.usable and not words.says("placeholder", o.label)]
        usable = [i for i in usable if not words.says("sold_out", field.options[i].label)]
        return sorted(usable, key=lambda i: _cost(field.options[i].label, words)[0])[:1]
    if not field.empty or field.kind in ("search", "file", "range", "color"):
        return []
    if words.says("field_skip", about) and not field.required:
        return []
    if field.kind == "email" or words.says("field_email", about):
        return ["audit@example.com"]
    if field.kind == "date":
        soon = max(today, date.today()) + timedelta(days=15 if words.says("field_return", about) else 14)
        return ["1990-01-01" if words.says("field_birth", about) else soon.isoformat()]
    if words.says("field_pin", about):
        return [_POSTCODES["INR"], *_ANY_POSTCODE]
    if words.says("field_postcode", about):
        local = [_POSTCODES[a.currency] for a in amounts_in(page.text)[:1] if a.currency in _POSTCODES]
        return [*local, *_ANY_POSTCODE]
    if field.kind == "tel" or words.says("field_phone", about):
        return _PHONES
    if field.kind == "number" or words.says("field_number", about):
        return ["30" if words.says("field_birth", about) else "1"]
    if words.says("field_city", about):
        return ["Testville"]
    if words.says("field_street", about):
        return ["1 Test Street, Not A Real Address"]
    return {"time": ["12:00"], "url": ["https://example.com"]}.get(field.kind, ["Test Audit", "Test"])
