from collections.abc import Iterator, Sequence

from precedent.auditor.page.choices import choices_on
from precedent.auditor.page.observations import BUYING, Hit, Observations, View
from precedent.auditor.page.page import Line
from precedent.auditor.wording.classifier import SURE
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import ALL_BUT_CERTAIN, is_decline
from precedent.auditor.wording.money import Money, amounts_in
from precedent.language.prose import shortened
from precedent.record.sightings import Certainty

_LONG_NOTE = 140
"""In characters: two lines of print, which a shopper takes for the usual terms."""


def hidden_subscription(seen: Observations) -> Iterator[Hit]:
    yield from _in_the_purchase(seen)
    offering: dict[bool, View] = {}
    for view in seen.views:
        if _trial_on(view, seen.words):
            offering[view.buying] = view
        offer = offering.get(view.buying)
        # The page that signs up for a trial need not call it one.
        signs_up = view.stage != "account" and any(field.is_typed for field in view.page.body(view.page.fields))
        judged = view.stage == "cancel" or (view.stage in BUYING and seen.offers)
        if offer and (offer is view or signs_up) and not judged:
            yield from _behind_a_trial(offer, view, seen.words)
            yield from _priced_only_for_members(offer, view, seen)
        if offer and view.stage != "cancel":
            yield from _unpriced_trial(offer, view, seen)


def _trial_on(view: View, words: Lexicon) -> str | None:
    """The words in which a page offers a trial."""
    page = view.page
    if not any(c.filled or words.says("trial choose final", c.name) for c in page.body(page.controls)):
        return None
    return next((x.text for x in page.lines if words.says("trial", x.text) and not words.says("trial", x.faint)), None)


def _behind_a_trial(offer: View, view: View, words: Lexicon) -> Iterator[Hit]:
    """A trial is judged where it is offered and signed up for, whatever the walk went on to buy."""
    readable = [line.text.replace(line.faint, "") for line in (*offer.page.lines, *view.page.lines)]
    renews = any(words.says("recurring enrols", text) for text in readable)
    told = {amount for text in readable for amount in amounts_in(text)}
    for line in view.page.lines:
        if _is_only_small_print(line, (*offer.page.lines, *view.page.lines), words):
            evidence = f"What the trial turns into is priced only in small print, of {line.measured}."
            yield view.hit(line.node, "suspected", line.text, evidence, amounts_in(line.text))
        if not line.faint_look or not _charges_again(line.faint, words):
            continue
        amounts = tuple(amount for amount in amounts_in(line.faint) if amount.value > 0)
        if not renews or (amounts and max(amounts) not in told):
            evidence = (
                f'The shop offers "{shortened(_trial_on(offer, words) or "", 80)}", and states the recurring charge '
                f"only in print of {line.faint_look.measured}."
            )
            yield view.hit(line.node, "observed", line.text, evidence, amounts)


def _is_only_small_print(line: Line, lines: Sequence[Line], words: Lexicon) -> bool:
    """Whether it is a note that is not quite faint, and names a recurring charge that no plainer line does."""
    if line.faint or not line.is_small_print or not words.says("enrols", line.text):
        return False
    amounts = amounts_in(line.text) if _charges_again(line.text, words) else ()
    return bool(amounts) and not any(max(amounts) in amounts_in(x.text) for x in lines if not x.is_small_print)


def _priced_only_for_members(offer: View, view: View, seen: Observations) -> Iterator[Hit]:
    """The account says what a trial renews at, and neither its offer nor its sign-up page names any price."""
    words, page = seen.words, view.page
    if not any(field.is_typed for field in page.body(page.fields)) or view.stage == "account":
        return
    if any(amounts_in(x.text) for each in (offer, view) for x in each.page.body(each.page.lines)):
        return
    told = (x.text for each in seen.views if each.stage in ("account", "cancel") for x in each.page.lines)
    renewal = next((x for x in told if words.says("trial", x) and amounts_in(x) and _charges_again(x, words)), None)
    if renewal and (line := next((x for x in offer.page.body(offer.page.lines) if words.says("trial", x.text)), None)):
        evidence = f'The trial is offered with no price. Only the account says: "{shortened(renewal, 120)}"'
        yield Hit(offer, line.node, "suspected", "trial with no price", line.text, evidence, amounts_in(renewal))


def _unpriced_trial(offer: View, view: View, seen: Observations) -> Iterator[Hit]:
    """A card is wanted for a trial, and no page says what it will be charged."""
    words, page = seen.words, view.page
    wants_card = any(f.is_typed and words.says("payment_method", f"{f.label} {f.hint}") for f in page.body(page.fields))
    if not wants_card or any(words.says("no_subscription", each.page.text) for each in (offer, view)):
        return
    said = [line.text for each in seen.views for line in each.page.lines if words.says("recurring", line.text)]
    if any(amount.value > 0 for text in (offer.page.text, page.text, *said) for amount in amounts_in(text)):
        return
    if line := next((x for x in offer.page.body(offer.page.lines) if words.says("trial", x.text)), None):
        evidence = "The trial asks for a card, and no page that was opened says what will be charged after it."
        yield offer.hit(line.node, "suspected", line.text, evidence)


def _in_the_purchase(seen: Observations) -> Iterator[Hit]:
    words = seen.words
    if not seen.offers:
        return
    offer = seen.offers[-1]
    views = [view for view in seen.views if view.buying and (view.stage != "home" or view.page is offer.page)]
    plainly = [
        (view, line)
        for view in views
        for line in view.page.lines
        if words.says("recurring", line.text) and not words.says("recurring", line.faint)
    ]
    told = {amount for _, line in plainly for amount in amounts_in(line.text)}
    offered = any(view.stage in ("home", "product") and line.text in offer.text for view, line in plainly)
    told |= set(offer.prices) if offered else set()
    for view in views:
        choices = list(choices_on(view))
        for line in view.page.body(view.page.lines):
            # A ticked extra is a finding of its own. It hides a subscription too where only faint print says so.
            options = [x.label for x in choices if not x.selected or (x.extra_cost and not _recurs(line.faint, words))]
            optional = (words.says("optional", line.text) and not line.faint) or any(line.text in x for x in options)
            if optional or not _charges_again(line.text, words):
                continue
            amounts = tuple(amount for amount in amounts_in(line.text) if amount.value > 0)
            certainty: Certainty = "observed"
            if _recurs(line.faint, words) and line.faint_look:
                if (amounts and max(amounts) in told) or (not amounts and offered):
                    continue
                evidence = (
                    f"The recurring charge is stated only in print of {line.faint_look.measured}, "
                    f"at the {view.stage} step."
                )
            elif not offered and _enrols(view, line, words):
                if any(other.stage in ("home", "product") and amounts_in(said.text) for other, said in plainly):
                    continue
                binding = amounts and (words.says("once", offer.text) or _binds(view, line, words))
                certainty = "observed" if binding else "suspected"
                evidence = (
                    f'"{offer.title}" was offered with no word of a recurring charge, '
                    f"which first appears at the {view.stage} step."
                )
            elif view.stage == "payment" and _is_buried(line.text, amounts, seen):
                certainty = "suspected"
                evidence = "A second recurring charge is first stated at the payment step, within a longer note."
            else:
                continue
            yield view.hit(line.node, certainty, line.text, evidence, amounts)


def _enrols(view: View, line: Line, words: Lexicon) -> bool:
    """In the checkout, where the shopper is given no way to decline it."""
    page = view.page
    if view.stage not in ("checkout", "payment") or page.overlay_of(line.node):
        return False
    says_so = words.says("enrols", line.text) or words.chance("terms", line.text, "recurring") > SURE
    return says_so and (view.stage == "payment" or not any(is_decline(c.name, words) for c in page.controls))


def _binds(view: View, line: Line, words: Lexicon) -> bool:
    """On the last page, and not an invitation, which would ask or have a link of its own."""
    near = list(view.page.around(line.node, len(line.text) + 40))[:2]
    linked = any(c.href and words.says("details", c.name) for node in near for c in view.page.controls_in(node))
    return view.stage == "payment" and "?" not in line.text and not linked


def _is_buried(text: str, amounts: tuple[Money, ...], seen: Observations) -> bool:
    others = [line.text for view in seen.views if view.buying for line in view.page.lines if line.text != text]
    elsewhere = {amount for other in others for amount in amounts_in(other)}
    return len(text) > _LONG_NOTE and bool(amounts) and not elsewhere & set(amounts)


def _recurs(text: str, words: Lexicon) -> bool:
    if words.says("recurring", text):
        return True
    return bool(amounts_in(text)) and words.chance("terms", text, "recurring") > ALL_BUT_CERTAIN


def _charges_again(text: str, words: Lexicon) -> bool:
    if not _recurs(text, words) or words.says("instalment no_subscription", text):
        return False
    return bool(amounts_in(text)) or (words.says("enrols", text) and words.says("subscription takes_money", text))
