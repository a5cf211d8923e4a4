"""From a filled cart to the last step of buying, where the walk stops."""

from typing import NoReturn

from precedent.auditor.browser.guard import Guard, commits, may_end
from precedent.auditor.browser.visitor import Stopped
from precedent.auditor.page.cards import offer_at
from precedent.auditor.page.observations import BUYING, View
from precedent.auditor.page.page import Control, Page
from precedent.auditor.walk.add_to_cart import Adding
from precedent.auditor.walk.cart import Cart, EmptyCart
from precedent.auditor.walk.checkout_steps import Steps, Way
from precedent.auditor.walk.forms import asks_for_password, fill_in
from precedent.auditor.walk.obstacles import REMEDIES, Obstacles, look_over, open_folds
from precedent.auditor.walk.shopper import Outcome, Shopper, Unpressed, leads_outside
from precedent.auditor.wording.meanings import does, is_decline
from precedent.auditor.wording.money import amounts_in
from precedent.auditor.wording.text import address_words

_MOST_STEPS = 18
_MOST_DEAD_ENDS = 4
"""Controls that led nowhere, with every remedy tried, before the walk gives up."""
_MAY_BE_FINAL = 0.5
"""Under a total, even odds that a control is final keep its request from being sent."""


class Checkout:
    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words, self.steps = shopper, shopper.words, Steps(shopper)
        self._cart = Cart(self.steps)
        self._trouble = ""
        self._dead_ends = 0
        self._left: Unpressed | None = None
        """The first press that the gate was in doubt about on the step in view."""
        self._perhaps_last: Control | None = None
        """The control that led to the page in view, if it could have been the final one."""

    async def run(self) -> None:
        """Returns on the page with the final control. Raises Stopped anywhere short of it."""
        try:
            await self._walk()
        except Unpressed as stop:
            if not stop.is_last:
                await look_over(self.shopper)
                raise
            await self._finish()

    async def _walk(self) -> None:
        shopper, steps = self.shopper, self.steps
        self._cart.place()
        for _ in range(_MOST_STEPS):
            if self._dead_ends >= _MOST_DEAD_ENDS:
                break
            if await self._cart.open():
                continue
            if shopper.stage == "cart" and shopper.step.asks_for_card() and steps.has_final() and shopper.page.modal:
                shopper.restage("checkout")
            if shopper.stage in BUYING:
                await open_folds(shopper)
            if shopper.stage == "checkout" or (shopper.stage == "cart" and steps.has_final()):
                await fill_in(shopper)
            ways = steps.ways()
            if await self._choose(ways):
                continue
            summed = shopper.view.bill.total is not None and not shopper.offers("add")
            if shopper.stage == "product" and steps.has_final() and (shopper.step.has_form() or summed) and not ways:
                shopper.restage("checkout")
            charges = shopper.view.bill.total or shopper.step.asks_for_card_number()
            unnamed = {way for _, way in ways} == {"doubtful"} and shopper.step.is_surely_last() and charges
            if unnamed or (steps.has_final() and shopper.stage != "product" and not ways):
                await self._finish()
                return
            if ways:
                if not await self._take_one_of(ways):
                    return
            elif not await shopper.wait_for_more():
                break
        self._give_up()

    async def _take_one_of(self, ways: list[tuple[Control, Way]]) -> bool:
        """The gate's doubt ends the walk, unless the control was a mere guess or another says where it leads."""
        try:
            return await self._advance(*ways[0])
        except Unpressed as stop:
            guessed = ways[0][1] == "doubtful" and not self.steps.is_final(stop.control)
            guessed &= len(ways) > 1 or self.steps.has_final()
            if stop.is_last or not (guessed or any(way == "named" for _, way in ways[1:])):
                raise
            self._left = self._left or stop
            return True

    def _has_failed(self) -> bool:
        """Whether the page has given way to a complaint, as it may about a request that was held."""
        page = self.shopper.page
        return page.is_bare and self.words.says("failure", " ".join(line.text for line in page.body(page.lines)))

    def _give_up(self) -> NoReturn:
        shopper = self.shopper
        if self._perhaps_last and shopper.page.is_bare and not shopper.fields() and not self._has_failed():
            shopper.finished(self._perhaps_last, "the page had no step left")
        if self._left:
            raise self._left
        if asks_for_password(shopper.page, self.words):
            raise Stopped("the checkout needs a sign-in, which a journey file can give")
        if shopper.step.asks_for_card():
            raise Stopped("the checkout does not go on without card details, which are never typed")
        if shopper.visitor.failed_frames:
            raise Stopped(f"a frame did not load ({shopper.visitor.failed_frames[0]})")
        summed = any(view.bill.total for view in shopper.seen.views if view.buying)
        reason = self._trouble or f"no way onward was found on {shopper.page.url}"
        raise Stopped(reason) if summed or shopper.typed else EmptyCart(reason)

    async def _choose(self, ways: list[tuple[Control, Way]]) -> bool:
        """Take a room, a fare or a paid plan, on a step that has no other way on."""
        shopper = self.shopper
        if (
            any(way != "doubtful" and not control.disabled for control, way in ways)
            or self.shopper.step.is_surely_last()
        ):
            return False
        adding = Adding(shopper)
        choices = adding.rivals()
        if shopper.has_nothing_to_pay() and any(map(adding.ends_for_free, shopper.own_controls())):
            choices = adding.controls()
        if not choices or not set(choices) <= set(self.steps.untried()):
            return False
        control = choices[0]
        if (
            self.steps.is_final(control)
            and (shopper.introduced or shopper.seen.signed_in)
            and not shopper.has_nothing_to_pay()
        ):
            return False
        offer = offer_at(shopper.page, control, self.words)
        shopper.seen.chosen.add(f"{offer.title} {offer.price_line}")
        if shopper.has_nothing_to_pay():
            # This is the first price of what is being bought.
            shopper.restage("product")
            shopper.seen.offers.append(offer)
        self.steps.mark(control)
        try:
            if await self._press(control, "doubtful" if shopper.introduced else "onward") == "held":
                raise Stopped(self._why_held(control))
        except Unpressed as stop:
            if stop.is_last or self.steps.is_final(control):
                raise
            self._left = self._left or stop
        return True

    async def _finish(self) -> None:
        shopper = self.shopper
        priced = any(amounts_in(view.page.text) for view in shopper.seen.views if view.buying and view.stage in BUYING)
        if not priced and not (shopper.introduced and shopper.has_nothing_to_pay()):
            raise EmptyCart("no page of the checkout showed a price")
        shopper.restage("payment")
        await look_over(shopper)

    async def _advance(self, control: Control, way: Way) -> bool:
        """Press it, with whatever the page needs first. False if it proves to be the final control."""
        shopper, stage = self.shopper, self.shopper.stage
        self.steps.mark(control)
        if stage == "cart" and any(field.required for field in shopper.page.fields):
            await fill_in(shopper)
        obstacles = Obstacles(self.steps)
        for remedy in REMEDIES:
            if not await obstacles.remedy(remedy, control):
                continue
            same = [c for c in shopper.controls() if c.name == control.name]
            control = next((c for c in same if c.node == control.node), same[0] if same else control)
            before, views = shopper.page, list(shopper.recent)
            if control.disabled:
                continue
            held = await self._press(control, way) == "held"
            if (held or shopper.spent) and self._was_final(control, views):
                for view in views:
                    view.stage = "payment"
                return False
            if held or (shopper.spent and shopper.held() and self._has_failed()):
                raise Stopped(self._why_held(control))
            if _has_moved_on(before, shopper.page, control):
                ends = not control.href and not shopper.own_controls() and any(view.bill.total for view in views)
                self._perhaps_last = control if ends or shopper.visitor.guard == Guard.SEALED else None
                shopper.seen.demanded += obstacles.ticked if remedy == "consent" else []
                shopper.seen.steps_to_join += 1
                self._left = None
                if stage == "product" or (stage == "cart" and shopper.page.url == before.url and way != "named"):
                    self._cart.place()
                # A booking form may take its steps in a frame, under the product's own address and heading.
                goes_on = shopper.offers("onward") or self.steps.leads_on() or shopper.step.has_form()
                if shopper.stage == "product" and goes_on and not shopper.offers("add") and not shopper.page.modal:
                    shopper.restage("checkout")
                return True
            shopper.restage(stage)
        self._dead_ends += 1
        self._trouble = f'pressing "{control.name}" on {shopper.page.url} led nowhere'
        return True

    def _was_final(self, control: Control, views: list[View]) -> bool:
        """By what it tried to send from a page with a total, and by its words where the address does not tell."""
        words, held = self.words, self.shopper.held()
        held = [attempt for attempt in held if attempt.url in self.shopper.visitor.site.origins]
        if words.says("onward checkout", control.name) or is_decline(control.name, words):
            return self.shopper.step.is_surely_last() and any(commits(attempt, words) for attempt in held)
        if any(commits(attempt, words) for attempt in held):
            return True
        if not any(view.bill.total for view in views):
            return False
        unknown = any(a.writes and not words.says("step_address", address_words(a.url)) for a in held)
        return any(may_end(attempt, words) for attempt in held) or (unknown and does(control.name, "final", words))

    async def _press(self, control: Control, way: Way) -> Outcome:
        """The more the page looks like the last, the less of what a press sends is let out."""
        shopper, words, steps = self.shopper, self.words, self.steps
        step = shopper.step
        last = step.looks_last() or (steps.has_final() and shopper.stage == "checkout")
        named = step.is_named_onward(control)
        sealed = way == "doubtful" or (last and not named)
        summed = shopper.stage == "checkout" and bool(shopper.view.bill.total) and (step.steps_left() or 0) < 2
        if words.says("takes_extra", control.name):
            shopper.seen.chosen.add(control.name)
        harmless = not step.looks_last() and (way != "doubtful" or not steps.is_final(control) or not shopper.typed)
        harmless &= not last or way == "doubtful"
        if shopper.stage != "product" or way == "named":
            shopper.stage = "checkout"
        careful = last or (summed and not named)
        lightest = Guard.OPEN if control.href and way == "named" else Guard.WARY
        outcome = await shopper.press(
            control, Guard.SEALED if sealed else Guard.CAREFUL if careful else lightest, "buy"
        )
        url = shopper.wanted_page() if outcome == "held" and shopper.visitor.guard == Guard.SEALED else None
        if url and (harmless or words.says("step_address", address_words(url))):
            await shopper.open(url, "checkout")
            return "changed"
        if outcome == "held" and not last and self._only_saves_details(control):
            shopper.spent, shopper.stage = False, "checkout"
            return await shopper.press(control, Guard.CAREFUL, "resend")
        return outcome

    def _only_saves_details(self, control: Control) -> bool:
        """Whether a held press only sent a form to the address of an early step, such as /checkout/address."""
        words, held = self.words, self.shopper.held()
        ends = [address_words(attempt.url, query=False).rpartition(" ")[2] for attempt in held]
        early = all(words.says("details_address", end) for end in ends) and not any(commits(a, words) for a in held)
        return early and not (self.shopper.view.bill.total and does(control.name, "final", words, _MAY_BE_FINAL))

    def _why_held(self, control: Control) -> str:
        visitor = self.shopper.visitor
        attempt = min(self.shopper.held(), key=lambda each: each.kind != "document")
        if attempt.kind == "document" and attempt.url not in visitor.site.origins:
            return leads_outside(control, attempt.url)
        return f'"{control.name}" may place the order, so its request ({attempt.method} {attempt.url}) was not sent'


def _has_moved_on(before: Page, after: Page, pressed: Control) -> bool:
    """A complaint about a field changes the text, and leaves the page's controls and fields as they were."""
    names = {control.name for control in after.controls}
    return (
        after.screen != before.screen
        or pressed.name not in names
        or not names <= {control.name for control in before.controls}
        or {field.label[:4] for field in after.fields} != {field.label[:4] for field in before.fields}
    )
