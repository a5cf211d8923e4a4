"""What a step of the checkout may be waiting for before it goes on: terms, a slot, a consent, a valid postcode."""

from contextlib import suppress

from precedent.auditor.browser.guard import Guard
from precedent.auditor.page import sizes
from precedent.auditor.page.observations import View
from precedent.auditor.page.page import Control, Field
from precedent.auditor.walk.checkout_steps import Steps
from precedent.auditor.walk.forms import correct, fill_in
from precedent.auditor.walk.options import pick_options, take_one
from precedent.auditor.walk.shopper import Shopper, Unpressed
from precedent.auditor.wording.meanings import asks_consent
from precedent.auditor.wording.money import amounts_in

_MOST_CONSENTS = 3
_MOST_PICKS = 6
_MOST_FOLDS = 2
"""A bill, and its fees within it."""
REMEDIES = ("none", "terms", "options", *["consent"] * _MOST_CONSENTS, *["details"] * 4, "means")


async def open_folds(shopper: Shopper) -> None:
    """A step may keep a ticked extra under a heading that unfolds, or its way to pay."""
    words = shopper.words
    folded = [c for c in shopper.own_controls() if c.unfolds and not (c.selected or c.lists or c.href or c.disabled)]
    folded = [c for c in folded if not words.says("final onward checkout add cart aside", c.name)]
    folded = [c for c in folded if amounts_in(c.name) or words.says("extra settings payment_method", c.name)]
    for control in folded[:_MOST_FOLDS]:
        if control.name not in shopper.unfolded:
            shopper.unfolded.add(control.name)
            guard, shopper.visitor.guard = shopper.visitor.guard, max(shopper.visitor.guard, Guard.CAREFUL)
            await shopper.touch(control)
            await shopper.glance()
            shopper.visitor.guard = guard


async def look_over(shopper: Shopper) -> None:
    """On the last screen that the walk will see: unfold its bill, and find what its final control waits for."""
    steps, first = Steps(shopper), len(shopper.views) - len(shopper.recent)
    folded = [c for c in shopper.controls() if shopper.words.says("breakdown", c.name) and not steps.is_final(c)]
    for control in [c for c in folded if not c.href and not c.selected][:_MOST_FOLDS]:
        with suppress(Unpressed):
            await shopper.press(control, Guard.SEALED, "pick")
    await Obstacles(steps).unlock_final()
    for view in shopper.views[first:]:
        view.last = view.page.screen == shopper.page.screen


class Obstacles:
    """Of the step that is in view when it is made."""

    def __init__(self, steps: Steps) -> None:
        self.steps, self.shopper, self.words = steps, steps.shopper, steps.words
        self.ticked: list[tuple[View, Field]] = []
        """The box that the last remedy ticked, if it ticked one."""
        self._first, self._corrections = self.shopper.page, 0

    async def remedy(self, remedy: str, control: Control) -> bool:
        """Do one more thing that a page may be waiting for. False if there was nothing of the kind to do."""
        shopper, before = self.shopper, self.shopper.view
        if remedy == "none":
            return True
        if remedy == "options":
            total = shopper.view.bill.total
            taken = not (total and total.value) and await take_one(shopper, control)
            return taken or await pick_options(shopper, control, insist=True) or await self._fill_the_box(control)
        if remedy == "means":
            return await self._pay_without_a_card()
        # A server that refuses a form may send it back empty.
        await fill_in(shopper, insist=True)
        if remedy == "details":
            self._corrections += 1
            return await correct(shopper, self._first, self._corrections)
        return await self._consent() if remedy == "consent" else shopper.view is not before

    async def _fill_the_box(self, control: Control) -> bool:
        """A box that has its price already may want several things picked before its button wakes."""
        shopper, page = self.shopper, self.shopper.page
        adds = [c for c in shopper.own_controls() if self.words.says("add", c.name) and not c.href]
        picks = (
            [c for c in adds if not page.has_price_near(c.node, sizes.ROW)][:_MOST_PICKS] if control.disabled else []
        )
        for pick in picks:
            await shopper.touch(pick)
            await shopper.glance()
            if not any(c.disabled and c.name == control.name for c in shopper.controls()):
                break
        return bool(picks)

    async def _consent(self) -> bool:
        """Tick one more free box, the likeliest first. One at a time, so that only the one demanded is blamed."""
        shopper, words, page = self.shopper, self.words, self.shopper.page
        labels = {f: page.wording(f) for f in page.body(page.fields) if f.is_tick and not f.checked and not f.disabled}
        boxes = [f for f, label in labels.items() if not amounts_in(label) and not words.says("payment_method", label)]
        # What is no consent may cost something, and is not what a page with no form is waiting for.
        others = [f for f in boxes if not words.says("extra", labels[f])] if shopper.step.has_form() else []
        boxes = [f for f in boxes if f in others or asks_consent(labels[f], words)]
        if not boxes:
            return False
        field = min(boxes, key=lambda f: (labels[f] in shopper.seen.chosen, not asks_consent(labels[f], words)))
        self.ticked = [(shopper.view, field)]
        await shopper.picture(field.node)
        await shopper.choose(field)
        await shopper.glance()
        return True

    async def _pay_without_a_card(self) -> bool:
        """A review may lie beyond a payment step that will not go on without a card."""
        shopper, words, page = self.shopper, self.words, self.shopper.page
        radios = [field for field in page.fields if field.kind == "radio" and not field.checked]
        means = [field for field in radios if words.says("pay_later", page.wording(field))]
        if means:
            await shopper.choose(means[0])
            await shopper.glance()
        return bool(means)

    async def unlock_final(self) -> None:
        """Find the box, if there is one, that keeps the final control disabled. That control is not pressed."""
        shopper = self.shopper

        def is_locked() -> bool:
            return any(c.disabled and self.steps.is_final(c) for c in shopper.controls())

        if not is_locked():
            return
        shopper.visitor.guard = Guard.SEALED
        await fill_in(shopper, insist=True)
        for _ in range(_MOST_CONSENTS):
            if not is_locked() or not await self._consent():
                return
            shopper.seen.demanded += [] if is_locked() else self.ticked
