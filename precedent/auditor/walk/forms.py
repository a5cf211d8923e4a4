"""Filling in what a form needs, with details that are plainly not a person's. Card details are never typed."""

import re
from datetime import date, timedelta

from msgspec.structs import replace

from precedent.auditor.page import sizes
from precedent.auditor.page.page import Field, Page, grouped
from precedent.auditor.page.step import about
from precedent.auditor.walk.describing import EMAIL, NAME
from precedent.auditor.walk.pickers import Pickers
from precedent.auditor.walk.shopper import Shopper
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import is_decline
from precedent.auditor.wording.money import amounts_in

# Where a field has a pattern or a length, the first value that fits is used.
_PHONES = ["9000000000", "+12025550100", "07700900000", "600000000", "2025550100", "202-555-0100"]
_POSTCODES = {"INR": "110001", "GBP": "ZZ1 1ZZ"}
_NOTE = "This was typed by an automated audit of the site. It is only a test, so please ignore it."
"""Long enough for a form that demands a reason of some length."""
_DAYS_AHEAD = 14
_ANY_POSTCODE = ["10001", "110001", "ZZ1 1ZZ", "1000", "A1A 1A1"]


async def fill_in(shopper: Shopper, *, insist: bool = False, form: int = 0) -> None:
    """Complete the fields in view, or one form's. With `insist`, also tick terms that are not marked as required."""
    picked = await Pickers(shopper).pick(form)
    page, words, visitor = shopper.page, shopper.words, shopper.visitor
    sides = {page.side_field(c) for c in page.controls if not words.says("onward", c.name) and not insist}
    fields = [f for f in shopper.fields() if not f.disabled and (f not in sides or f.kind != "email")]
    fields = [f for f in fields if form in (0, f.form) and f.node not in picked and not _is_a_mailing_list(shopper, f)]
    acted, listed = False, {o.label for f in fields for o in f.options if o.selected}
    # Details that the page has filled in are the shop's as much as typed ones.
    given = (about(page, field) for field in fields if field.is_typed and not field.empty)
    shopper.typed |= shopper.stage == "checkout" and any(words.says("field_email field_phone", x) for x in given)
    for field in fields:
        if field.is_tick:
            needed = field.required or (insist and words.says("terms", page.wording(field)))
            if needed and not field.checked:
                acted |= await shopper.choose(field)
        elif field.kind != "radio" and (values := _values(page, field, words, shopper.seen.today)):
            if field.options:
                # A trip ends elsewhere than it began.
                values = sorted(map(int, values), key=lambda i: field.options[i].label in listed)
                listed.add(field.options[values[0]].label)
            await visitor.call(field.node, "fill", values)
            shopper.typed |= field.is_typed and shopper.stage == "checkout"
            shopper.introduced |= values in ([EMAIL], _PHONES)
            if field.options:
                shopper.seen.chosen.add(field.options[int(values[0])].label)
            acted = True
    for group in grouped((field for field in fields if field.kind == "radio"), lambda field: field.group):
        usable = [f for f in group if not words.says("sold_out", f.label)]
        usable = _paid_plans(shopper, usable) or usable
        if usable and not any(f.checked for f in usable):
            # Paying by any other means than a card leaves nothing to type.
            usable.sort(key=lambda f: words.says("field_card", page.wording(f)))
            acted |= await shopper.choose(min(usable, key=lambda f: _cost(page.wording(f), words)))
    if acted:
        await shopper.glance()


def _is_a_mailing_list(shopper: Shopper, field: Field) -> bool:
    """A box with one field, for an e-mail address, and one button, apart from whatever is being bought."""
    page, words = shopper.page, shopper.words
    if field.kind != "email" and not words.says("field_email", about(page, field)):
        return False
    boxes = [node for node in page.own_boxes(field) if len(page.controls_in(node)) == 1]
    if not boxes or amounts_in(text := page.text_in(boxes[-1])) or len(shopper.own_controls()) < 2:
        return False
    button = page.controls_in(boxes[-1])[0].name
    if words.says("onward checkout guest trial", button):
        return False
    return words.says("promotion side_form", text) or (
        words.says("side_offer", button) and page.has_price_near(field.node, sizes.MAIN)
    )


def _paid_plans(shopper: Shopper, group: list[Field]) -> list[Field]:
    """While there is nothing to pay, a free plan would end the sign-up, and a paid one leads on to its payment."""
    labels = {field: shopper.page.wording(field) for field in group if shopper.has_nothing_to_pay()}
    return [
        f for f, label in labels.items() if _cost(label, shopper.words)[0] and shopper.words.says("recurring", label)
    ]


def asks_for_password(page: Page, words: Lexicon) -> bool:
    """A card's security code is often a password field too."""
    return any(f.kind == "password" and not words.says("field_card", about(page, f)) for f in page.body(page.fields))


async def correct(shopper: Shopper, before: Page, round_: int) -> bool:
    """Try other forms of the telephone number and the postcode, in the fields that the page has complained of."""
    page, known = shopper.page, {line.text for line in before.lines}

    def is_blamed(field: Field) -> bool:
        return field.invalid or any(x.text not in known for node in page.own_boxes(field) for x in page.lines_in(node))

    typed = [f for f in shopper.fields() if f.is_typed and not f.disabled]
    tried = {f: _values(page, replace(f, empty=True), shopper.words, shopper.seen.today) for f in typed}
    various = [field for field, values in tried.items() if len(values) > 2]
    complained = any(line.text not in known for line in page.lines) or bool(shopper.visitor.alert)
    wrong = list(filter(is_blamed, various)) or (various if complained and not any(map(is_blamed, typed)) else [])
    for field in wrong:
        await shopper.visitor.call(field.node, "fill", tried[field][round_:] or [""])
    if wrong:
        await shopper.glance()
    return bool(wrong)


def _cost(label: str, words: Lexicon) -> tuple[float, bool]:
    return float(max((amount.value for amount in amounts_in(label)), default=0)), not is_decline(label, words)


def _date_format(field: Field) -> str:
    """As the placeholder shows it, or else as a native field takes it."""
    if shown := re.search(r"(dd|tt|mm)([/.-])(dd|mm)\2(yyyy|jjjj|aaaa)", field.hint.lower()):
        return shown[2].join(("%m", "%d", "%Y") if shown[1] == "mm" else ("%d", "%m", "%Y"))
    return "%Y-%m-%dT12:00" if field.kind == "datetime-local" else "%Y-%m-%d"


def _values(page: Page, field: Field, words: Lexicon, today: date) -> list[str] | list[int]:
    asked = about(page, field)
    if field.kind == "password" or words.says("field_card", asked):
        return []
    if field.kind == "select":
        current = next((option for option in field.options if option.selected), None)
        if current and current.usable and not words.says("placeholder", current.label):
            return []
        labels = {i: option.label for i, option in enumerate(field.options) if option.usable}
        usable = [i for i, label in labels.items() if not words.says("placeholder sold_out", label)]
        return sorted(usable, key=lambda i: _cost(labels[i], words)[0])[:2]
    if not field.empty or field.kind in ("search", "file", "range", "color"):
        return []
    if words.says("field_skip", asked) and not field.required:
        return []
    if field.kind == "email" or words.says("field_email", asked):
        return [EMAIL]
    if field.kind in ("date", "datetime-local") or (field.kind == "text" and words.says("field_date", asked)):
        soon = max(today, date.today()) + timedelta(days=_DAYS_AHEAD + words.says("field_return", asked))
        return [(date(1990, 1, 1) if words.says("field_birth", asked) else soon).strftime(_date_format(field))]
    if words.says("field_pin", asked):
        return [_POSTCODES["INR"], *_ANY_POSTCODE]
    if words.says("field_postcode", asked):
        local = [_POSTCODES[a.currency] for a in amounts_in(page.text)[:1] if a.currency in _POSTCODES]
        return [*local, *_ANY_POSTCODE]
    if field.kind == "tel" or words.says("field_phone", asked):
        return _PHONES
    may_be_a_quantity = field.kind == "number" and not field.required and not words.says("field_birth", asked)
    if may_be_a_quantity and page.has_price_near(field.node, sizes.ROW):
        return []
    if field.kind == "number" or words.says("field_number", asked):
        return ["30" if words.says("field_birth", asked) else "1"]
    if words.says("field_city", asked):
        return ["Testville"]
    if words.says("field_street", asked):
        return ["1 Test Street, Not A Real Address"]
    return {"time": ["12:00"], "url": ["https://example.com"], "textarea": [_NOTE, NAME]}.get(
        field.kind, [NAME, "Test"]
    )
