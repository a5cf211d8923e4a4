from collections.abc import Iterator
from itertools import product

from precedent.auditor.page.charges import charges
from precedent.auditor.page.choices import Choice, choices_on
from precedent.auditor.page.observations import Hit, Observations, View
from precedent.auditor.wording.classifier import LIKELY
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.money import amounts_in


def prechecked_addon(seen: Observations) -> Iterator[Hit]:
    words = seen.words
    yield from _drawn_as_tiles(seen)
    titles = [title for offer in seen.offers if (title := words.key_words(offer.title))]
    for view in seen.views:
        if view.stage in ("account", "cancel"):
            continue
        for choice in choices_on(view):
            if not choice.selected or choice.touched or choice.label in seen.chosen:
                continue
            if not choice.extra_cost:
                if _enrols(choice, view, words):
                    evidence = f"The {choice.kind} was already selected, untouched, and agrees to later charges."
                    yield view.hit(choice.node, "suspected", choice.label, evidence, name=choice.name)
                continue
            if choice.kind == "button" and any(choice.label.endswith(name) for name in seen.chosen if name):
                continue
            optional = choice.kind in ("checkbox", "switch") or choice.can_decline or words.says("extra", choice.label)
            # In the checkout, a dear answer beside a free one is an extra, whatever it is called.
            optional |= choice.can_be_free and (
                view.takes_the_order or words.chance("bill", choice.name, "extra") > LIKELY
            )
            filters = (view.stage == "home" and not view.last) or (view.stage == "product" and not optional)
            is_the_item = any(title <= words.key_words(choice.label) for title in titles)
            if (filters or is_the_item) and not words.says("extra", choice.label):
                continue
            if not optional and not words.says("delivery", choice.label):
                continue
            evidence = f"The {choice.kind} was already selected, untouched, and adds {choice.extra_cost.shown}."
            element = words.identity(choice.name)
            yield Hit(view, choice.node, "observed", element, choice.label, evidence, (choice.extra_cost,))


def _drawn_as_tiles(seen: Observations) -> Iterator[Hit]:
    """Tiles have no state to read. One was selected if the bill charges for it, and the walk touched none of them."""
    words = seen.words
    for view in (view for view in seen.views if view.buying):
        page = view.page
        tiles = [c for c in page.body(page.controls) if not c.href and not words.says("add add_verb remove", c.name)]
        for free in (c for c in tiles if words.says("free none", c.name) and not amounts_in(c.name)):
            row = [tile for tile in tiles if page.boxes[tile.node].parent == page.boxes[free.node].parent]
            if not any(amounts_in(c.name) for c in row) or any(c.name in seen.chosen for c in row):
                continue
            for tile, charge in product(row, (x for x in charges(seen) if x.counted and x.row.kind == "thing")):
                named = words.key_words(charge.row.label) <= words.key_words(tile.name)
                if named and charge.row.amount in amounts_in(tile.name):
                    evidence = f"The option was already selected, untouched, and adds {charge.row.amount.shown}."
                    yield Hit(view, tile.node, "observed", charge.element, tile.name, evidence, (charge.row.amount,))


def _enrols(choice: Choice, view: View, words: Lexicon) -> bool:
    """Whether a box with no price of its own turns the purchase into the recurring charge that the page names."""
    if choice.kind not in ("checkbox", "switch") or choice.price or not view.buying:
        return False
    label = choice.label
    carries_on = words.says("subscription", label) and words.says("enrols goes_on", label)
    if not carries_on or words.says("marketing terms acknowledges negation", label):
        return False
    return any(words.says("recurring", line.text) and amounts_in(line.text) for line in view.page.lines)
