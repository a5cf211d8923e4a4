"""Getting to the cart once something is in it, be it a page, a drawer or a bare icon."""

import re

from precedent.auditor.browser.visitor import Stopped
from precedent.auditor.page import sizes
from precedent.auditor.page.bill import bill_on
from precedent.auditor.page.page import Control, Page
from precedent.auditor.page.prompts import is_a_booking_form
from precedent.auditor.walk.checkout_steps import Steps
from precedent.auditor.wording.classifier import LIKELY
from precedent.auditor.wording.money import without_amounts
from precedent.auditor.wording.text import address_words, words_of

_MOST_ICONS = 4
_TOP_OF_THE_PAGE = 120
_NEW_COUNTER = 0.6
"""A floating control that came with the product and shows a count is likely the cart, whatever its words."""
_NEW_CONTROL = 0.2
"""One that only came with the product needs its words to agree."""


class EmptyCart(Stopped):
    """What was taken for an add button was not one."""


class Cart:
    def __init__(self, steps: Steps) -> None:
        self.steps, self.shopper, self.words = steps, steps.shopper, steps.words
        self._opened = False

    def place(self) -> None:
        """Settle where the last press has led, while the walk is not yet in the checkout."""
        shopper, words, page = self.shopper, self.words, self.shopper.page
        offer = shopper.seen.offers[-1].page if shopper.seen.offers else None
        moved = offer is None or page.screen != offer.screen
        summed, leads_on = shopper.view.bill.total is not None, self.steps.leads_on()
        # A listing may label each of its prices as a bill would.
        summed &= moved or not offer or len(shopper.view.cards) < 3 or bill_on(offer, words) != shopper.view.bill
        in_drawer = any(page.overlay_of(row.node) for row in shopper.view.bill.rows)
        if page.modal and is_a_booking_form(page, page.modal, words) and not words.says("cart", page.headings):
            shopper.restage("checkout")
        elif moved and (words.says("cart", page.headings) or words.says("cart_address", address_words(page.url))):
            shopper.restage("cart")
            self._opened = not page.modal
        elif (in_drawer or (not moved and summed)) and (summed or leads_on):
            shopper.restage("cart")
        elif moved and not page.modal and len(shopper.view.cards) < 3 and not shopper.offers("add"):
            shopper.restage("cart" if leads_on and summed and not shopper.step.has_form() else "checkout")
        elif moved and summed:
            shopper.restage("cart" if leads_on else "checkout")

    async def open(self) -> bool:
        """Try one more control that may open the cart. False if it is open, or there is nothing left to try."""
        shopper, page = self.shopper, self.shopper.page
        if self._opened or shopper.stage not in ("product", "cart"):
            return False
        if not (control := self._opener() or self._out_of_the_dialog()):
            self._opened = shopper.stage == "cart"
            return False
        self.steps.mark(control)
        if await shopper.press(control) == "changed":
            self._arrive(control, moved=self._has_left(page))
        says_so = shopper.stage == "cart" and self.words.says("empty_cart", shopper.page.text)
        shows_so = re.findall(r"\d+", control.name) == ["0"] and not shopper.view.bill.total
        if (says_so and not shopper.view.bill.parts) or shows_so:
            raise EmptyCart("the cart was still empty after adding a product")
        if shopper.stage == "product" and shopper.page.url != page.url:
            # Going back keeps a cart that lives only in the page's memory.
            await shopper.visitor.everywhere("back()")
            await shopper.look()
        return True

    def _has_left(self, before: Page) -> bool:
        page = self.shopper.page
        return page.url != before.url or (page.screen != before.screen and not page.modal and not page.overlays)

    def _leads_to_its_page(self, control: Control) -> bool:
        """With a drawer or a popover open. The button that opened it would only close it."""
        page, words, offers = self.shopper.page, self.words, self.shopper.seen.offers
        inside = page.overlay_of(control.node) is not None
        if control.href:
            return inside or any(words.says("added", page.text_in(node)) for node in page.overlays)
        is_new = inside or (bool(offers) and control.node not in offers[-1].page.boxes)
        return is_new and words.says("view_cart", control.name)

    def _opener(self) -> Control | None:
        shopper, words, page = self.shopper, self.words, self.shopper.page
        controls = [c for c in self.steps.untried() if c.href != page.url and shopper.may_press(c)]
        controls = [c for c in controls if not words.says("add added aside close", c.name)]
        named = list(filter(self._is_named, controls))
        if shopper.stage == "cart":
            # A drawer is open. The cart's own page, if it has one, may hold more.
            named = [control for control in named if self._leads_to_its_page(control)]
        elif not named and not any(way == "named" for _, way in self.steps.ways()):
            menu = shopper.folded_menu()
            return self._unnamed(controls) or self._icon(controls) or (menu if menu in controls else None)

        def doubt(control: Control) -> tuple[bool, bool, bool]:
            return not control.href, page.overlay_of(control.node) is None, not page.is_furniture(control.node)

        return min(named, key=doubt, default=None)

    def _is_named(self, control: Control) -> bool:
        words, name = self.words, control.name
        route = f"{address_words(control.href, query=False)} {control.href.partition('#')[2]}"
        short = len(words_of(name)) < 6 and not words.says("final", name)
        return short and (words.says("cart", name) or words.says("cart_address", route) or self._has_counted(control))

    def _has_counted(self, control: Control) -> bool:
        """Whether it is a control in the menu that went from nothing to 1 when the product was added."""
        offers, own = self.shopper.seen.offers, words_of(control.name)
        if not offers or not own or re.findall(r"\d+", without_amounts(control.name)) not in (["1"], ["2"]):
            return False
        before = [c.name for c in offers[-1].page.controls if words_of(c.name) == own]
        return self.shopper.page.is_furniture(control.node, ("menu",)) and bool(before) and control.name not in before

    def _unnamed(self, controls: list[Control]) -> Control | None:
        """A cart under a name of the shop's own, or the bar that came up when the product was added."""
        page, words, offers = self.shopper.page, self.words, self.shopper.seen.offers
        before = {control.name for control in offers[-1].page.controls} if offers else set()

        def likeness(control: Control) -> float:
            is_new = control.name not in before
            counts = is_new and page.floats(control.node) and re.search("[1-9]", control.name) is not None
            return words.chance("controls", control.name, "cart") + _NEW_COUNTER * counts + _NEW_CONTROL * is_new

        named = [c for c in controls if words_of(c.name) and len(c.name) < sizes.LINK and not self.steps.is_final(c)]
        named = [c for c in named if not any(page.is_inside(c.node, card.node) for card in self.shopper.view.cards)]
        return max((c for c in named if likeness(c) > LIKELY), key=likeness, default=None)

    def _icon(self, controls: list[Control]) -> Control | None:
        """A control with no words that may open the cart: by the icon's name, then a counter, then the corner."""
        page = self.shopper.page

        def is_bare(control: Control) -> bool:
            name = without_amounts(control.name)
            return not words_of(name) or bool(re.fullmatch(r"\W*\d+ \w+\W*", name))

        def is_hinted(control: Control) -> bool:
            hint = re.sub(r"(?<=[a-z])(?=[A-Z])|[-_]", " ", control.hint)
            return self.words.says("cart_address", hint) or bool({"🛒", "🛍"} & set(control.name))

        bare = list(filter(is_bare, controls)) if len(self.steps.tried) < _MOST_ICONS else []
        placed = [c for c in bare if page.floats(c.node) or page.boxes[c.node].y < _TOP_OF_THE_PAGE]
        likely = placed or list(filter(is_hinted, bare))
        likely.sort(key=lambda c: (not is_hinted(c), not re.search("[1-9]", c.name), -page.boxes[c.node].x))
        return next(iter(likely), None)

    def _out_of_the_dialog(self) -> Control | None:
        if not self.shopper.page.modal or self.shopper.stage != "product" or self.steps.ways():
            return None
        return next((c for c in self.steps.untried() if self.words.says("close keep_shopping", c.name)), None)

    def _arrive(self, pressed: Control, moved: bool) -> None:
        shopper, words = self.shopper, self.words
        said = f"{pressed.name} {address_words(pressed.href)} {shopper.page.headings}"
        named = moved and words.says("cart cart_address", said)
        filled = self.steps.leads_on() or shopper.view.bill.total
        if named or filled or words.says("empty_cart", shopper.page.text):
            shopper.restage("cart")
            self._opened = moved
