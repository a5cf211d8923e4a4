"""From the start page to something in the cart."""

import re
from collections import Counter
from urllib.parse import urldefrag

from precedent.auditor.browser.guard import Guard
from precedent.auditor.browser.visitor import Stopped
from precedent.auditor.page import sizes
from precedent.auditor.page.cards import Card, Offer, acts_on_a_plan, is_stepper, offer_at, products
from precedent.auditor.page.page import Control
from precedent.auditor.walk.add_to_cart import Adding
from precedent.auditor.walk.booking import search, search_button
from precedent.auditor.walk.forms import fill_in
from precedent.auditor.walk.shopper import Completed, Outcome, Shopper, Unpressed
from precedent.auditor.wording.meanings import does, is_decline, is_final
from precedent.auditor.wording.money import amounts_in
from precedent.auditor.wording.text import address_words, code_words, words_of

_MOST_PAGES = 14
_MOST_DEAD_CARDS = 2
"""After so many cards that do nothing, the rest of a page's are taken to do nothing either."""
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d( ?[ap]m)?", re.IGNORECASE)


class Search:
    """Follows the likeliest way to a product, and goes back to try the next when it leads nowhere."""

    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words, self._adding = shopper, shopper.words, Adding(shopper)
        self._tried: set[str] = set()
        self._trouble = ""
        self._dead: Counter[str] = Counter()
        self._opened: Card | None = None
        """The card that led to the page in view."""

    async def find_and_add(self) -> None:
        """Called again, it finds another way than the last."""
        shopper, start = self.shopper, self.shopper.page.url
        self._tried.add(start)
        listings = [start]
        for _ in range(_MOST_PAGES):
            if self._has_come_to_a_bill():
                return
            if await self._search():
                continue
            if control := self._next_to_add():
                self._tried.add(self._key(control))
                before = shopper.page
                if await self._adding.add(control):
                    return
                if shopper.page.screen == before.screen:
                    self._trouble = f'pressing "{control.name}" put nothing in the cart'
                    if held := [each.url for each in shopper.held() if each.kind == "document"]:
                        self._trouble += f", as its request ({held[0]}) was not sent"
                if shopper.spent:
                    break
            elif not self._cards() and await self._hover():
                continue
            elif await self._move_on():
                if shopper.seen.offers:
                    return
                if len(shopper.view.cards) > 2 and not self._opened:
                    listings.append(shopper.page.url)
            elif not await shopper.wait_for_more():
                if shopper.page.url == start and len(listings) == 1:
                    break
                if shopper.page.url == listings[-1]:
                    listings.pop()
                self._opened = None
                await shopper.open(listings[-1] if listings else start, "home")
                listings = listings or [start]
        raise Stopped(self._trouble or "no product that can be put in a cart was found")

    def _has_come_to_a_bill(self) -> bool:
        """A search or a row of steps may end at the checkout, with nothing pressed that chose. Notes what it sells."""
        shopper, page, words = self.shopper, self.shopper.page, self.words
        bill, earlier = shopper.view.bill, [view for view in shopper.views if not view.bill.totals]
        goods = [row for row in bill.parts if row.kind == "thing"]
        orders = any(is_final(control.name, words) for control in shopper.own_controls())
        if not (bill.totals and goods and earlier and orders and (shopper.is_known or shopper.step.has_form())):
            return False
        if shopper.offers("add") or self._adding.rivals():
            return False
        said = page.text_in(page.modal) if page.modal else page.text
        priced = [
            (view, card) for view in reversed(earlier) for card in view.cards if card.prices and card.title in said
        ]
        if priced:
            view, card = priced[0]
            view.stage = "product"
            offer = Offer(view.page, card.title, card.text, card.prices[0], card.prices, card.text)
        else:
            offer = Offer(earlier[-1].page, goods[0].label, "", goods[0].amount, goods[0].amounts, "")
        shopper.seen.offers.append(offer)
        shopper.restage("checkout")
        return True

    async def _search(self) -> bool:
        """Send the page's search for a trip or a stay, unless the page already holds what one has found."""
        shopper = self.shopper
        button = search_button(shopper)
        # The results repeat the search that found them. A hotel's own page may ask again.
        key = f"search {shopper.page.url if self._opened else ''}"
        if not button or key in self._tried or self._adding.controls():
            return False
        self._tried |= {key, self._key(button)}
        url = shopper.page.url
        try:
            await search(shopper, button)
        except Stopped as stop:
            self._trouble = str(stop)
            await shopper.open(url, "home")
        return True

    async def find_listing(self) -> None:
        """Go from a start page that shows no goods to one that does."""
        for _ in range(2):
            if len(self.cards()) > 1 or await self._search():
                continue
            if links := list(filter(self._is_harmless, self._browse_links())):
                self._tried.add(self._key(links[0]))
                await self.shopper.press(links[0], Guard.OPEN if links[0].href else Guard.CAREFUL)

    def other_listing(self) -> str | None:
        """Where a page that shows some of the goods says that there are more."""
        page, cards = self.shopper.page, self.shopper.view.cards
        links = [c for c in self._browse_links() if c.href and not any(page.is_inside(c.node, x.node) for x in cards)]
        links = [c for c in links if not self.words.says("plans", c.name)]
        return next((c.href for c in links if not page.is_furniture(c.node, ("footer",))), None)

    def cards(self) -> list[Card]:
        """The cards of the shop's own goods that can be opened."""
        shopper = self.shopper
        own = products(shopper.view.cards, self.words)
        return [
            card for card in own if card.link and card.link.href != shopper.page.url and shopper.may_press(card.link)
        ]

    def _next_to_add(self) -> Control | None:
        """A product's own page is opened first, if it has one: it may hold more than its card."""
        adds = [control for control in self._adding.controls() if self._key(control) not in self._tried]
        if adds and adds[0] in self._adding.unfolded:
            return adds[0]
        own = [control for control in adds if not self._is_on_a_card(control)]
        if self._opened:
            looks = [control for control in self._by_look() if not self._is_on_a_card(control)]
            return next(iter(own + looks + adds), None)
        if sum(bool(card.prices) and card.link not in adds for card in self.cards()) > 1 and self._cards():
            return next((c for c in own if self._is_the_main_offer(c)), None)
        if adds or self._cards():
            return next(iter(adds), None)
        return next((c for c in self._by_look() if self._is_on_every_card(c) or not self._browse_links()), None)

    def _is_on_every_card(self, control: Control) -> bool:
        page = self.shopper.page
        priced = [card for card in self.shopper.view.cards if card.prices]
        return sum(any(c.name == control.name for c in page.controls_in(card.node)) for card in priced) > 2

    def _is_on_a_card(self, control: Control) -> bool:
        """Whether it belongs to another product than the one that the page is about."""
        page = self.shopper.page
        cards = [card for card in self.cards() if card.link and card.link.node != control.node]
        others = [card for card in cards if card.title not in page.headings]
        return len(cards) > 1 and any(page.is_inside(control.node, card.node) for card in others)

    def _is_the_main_offer(self, control: Control) -> bool:
        page = self.shopper.page
        offer = offer_at(page, control, self.words)
        return offer.title in page.headings and not any(card.text in offer.text for card in self.cards())

    def _by_look(self) -> list[Control]:
        """Where the words do not tell: a prominent button beside a price, or one with a cart's icon."""
        shopper, page, words = self.shopper, self.shopper.page, self.words
        found = []
        for control in shopper.own_controls():
            if self._key(control) in self._tried or not shopper.may_press(control) or page.side_field(control):
                continue
            leads_on = words.says("checkout onward", control.name)
            known = words.says("aside size account cancel help one_click", control.name)
            known |= is_stepper(control, words) and not control.name.endswith("+")
            known |= is_decline(control.name, words) or (words.says("final", control.name) and not leads_on)
            looks = control.filled or leads_on or control.name.endswith("+") or words.says("cart_address", control.hint)
            looks |= bool(self._opened) and _TIME_OF_DAY.fullmatch(control.name) is not None
            is_an_icon = not control.name and page.boxes[control.node].width < sizes.PHOTO_PX
            looks |= (is_an_icon or bool(words_of(control.name))) and self._is_on_every_card(control)
            # A fare's button may say no more than its price.
            looks |= control.role == "button" and bool(amounts_in(control.name))
            near = page.has_price_near(control.node, sizes.STEP if leads_on else sizes.QUESTION)
            known = known or (looks and not self._is_harmless(control))
            if looks and near and not known and len(control.name) < sizes.LINK and (not control.href or self._opened):
                found.append(control)
        found.sort(key=lambda c: -words.chance("controls", c.name, "add", "onward") * page.boxes[c.node].width)
        found.sort(key=lambda c: not c.name and not words.says("add_icon cart_address", code_words(c.hint)))
        return found[:3]

    def _is_harmless(self, control: Control) -> bool:
        """Whether it neither takes a free plan nor changes a running one."""
        return not self._adding.ends_for_free(control) and not acts_on_a_plan(self.shopper.page, control, self.words)

    def _key(self, control: Control) -> str:
        return control.href or f"{self.shopper.page.url} {control.name} {self.shopper.page.boxes[control.node].y:.0f}"

    def _cards(self) -> list[Card]:
        cards = [card for card in self.cards() if card.link and self._key(card.link) not in self._tried]
        if self._dead[self.shopper.page.url] >= _MOST_DEAD_CARDS:
            cards = [card for card in cards if card.link and card.link.href]
        return [card for card in cards if card.link and (card.link.href or not self._is_elsewhere(card.link))]

    def _is_elsewhere(self, control: Control) -> bool:
        """Whether it belongs to the account, the cart or the help pages."""
        words, name = self.words, control.name
        listed = words.says("account cart cancel sign_in help one_click own_place", name)
        # A large shop's menu has hundreds of links, which are harmless, and too many for the classifier.
        return len(name) < sizes.MENU_ENTRY and (listed or (not control.href and does(name, "account", words)))

    async def _move_on(self) -> bool:
        shopper, listing, cards = self.shopper, self.shopper.view, self._cards()
        ways = [(card.link, card) for card in cards if card.prices] + [(link, None) for link in self._browse_links()]
        ways += [(card.link, card) for card in cards] + [(link, None) for link in self._any_links()]
        ways += [(menu, None)] if (menu := shopper.folded_menu()) and self._key(menu) not in self._tried else []
        harmless = ((c, card) for c, card in ways if c and self._is_harmless(c))
        if not (way := next(harmless, None)):
            return False
        control, card = way
        self._opened = card
        self._tried.add(self._key(control))
        shopper.stage = "product" if card else "home"
        try:
            if not control.href and not card:
                await fill_in(shopper, form=control.form)
            outcome = await self._press(control)
        except Unpressed as stop:
            self._trouble, self._opened, shopper.stage = str(stop), None, listing.stage
            if shopper.is_known or (self.words.says("checkout_or_final", control.name) and not self._cards()):
                # The search has turned out to be a sign-up or a booking, and this is as far as it goes.
                shopper.seen.offers.append(offer_at(shopper.page, control, self.words))
                raise
            return True
        except Completed:
            raise
        except Stopped as stop:
            self._trouble, self._opened = str(stop), None
            await shopper.open(listing.page.url, "home")
            return True
        if outcome == "unchanged":
            self._dead[listing.page.url] += bool(card)
            self._opened = None
        elif card and card.prices and self._is_buying():
            listing.stage = "product"
            shopper.seen.offers.append(offer_at(listing.page, control, self.words))
        elif card and card.prices:
            shopper.seen.opened.append((listing, card, shopper.view))
        return True

    async def _press(self, control: Control) -> Outcome:
        shopper = self.shopper
        if control.href:
            return await shopper.press(control)
        guard = Guard.CAREFUL if self.words.says("final", control.name) else Guard.OPEN
        outcome = await shopper.press(control, Guard.SEALED if shopper.introduced else guard)
        if shopper.visitor.guard == Guard.SEALED and (url := shopper.wanted_page()):
            await shopper.open(url, shopper.stage)
        return outcome

    def _is_buying(self) -> bool:
        """Whether a card led straight into the checkout, as a fare's or a plan's does."""
        shopper, words = self.shopper, self.words
        names = [control.name for control in shopper.own_controls() if not control.disabled]
        leads_on = any(words.says("onward checkout final", name) or does(name, "onward", words) for name in names)
        summed = (total := shopper.view.bill.total) and total.value > 0 and not self._adding.controls()
        return leads_on and not shopper.offers("add") and (shopper.step.has_form() or bool(summed))

    async def _hover(self) -> bool:
        """Some grids show a product's add button only under the pointer. Says whether one appeared."""
        shopper, page = self.shopper, self.shopper.page
        priced = [line for line in page.body(page.lines) if amounts_in(line.text) and len(line.text) < sizes.MENU_ENTRY]
        if len(priced) < 2 or (key := f"hover {page.url}") in self._tried:
            return False
        self._tried.add(key)
        card = [node for node in page.ancestry(priced[0].node) if not page.is_inside(priced[1].node, node)]
        await shopper.visitor.hover(card[-1] if card else priced[0].node)
        await shopper.glance()
        return len(shopper.page.controls) > len(page.controls)

    def _untried(self) -> list[Control]:
        page, shopper = self.shopper.page, self.shopper
        return [
            control
            for control in shopper.controls()
            if self._key(control) not in self._tried
            and len(control.name) < sizes.LINK
            and (not control.href or (shopper.may_open(control.href) and not _same_page(control.href, page.url)))
            and not self._is_elsewhere(control)
            and not ((field := page.side_field(control)) and (field.kind == "email" or page.is_furniture(field.node)))
        ]

    def _browse_links(self) -> list[Control]:
        page, words = self.shopper.page, self.words
        found = [c for c in self._untried() if any(words.says("browse", x) for x in (c.name, address_words(c.href)))]
        found = [c for c in found if c.href or not (page.is_furniture(c.node) and words.says("aside", c.name))]
        found = [c for c in found if c.href or not words.says("final", c.name)]
        return sorted(found, key=lambda c: (page.is_furniture(c.node, ("footer",)), not c.filled, not c.href))

    def _any_links(self) -> list[Control]:
        page, words = self.shopper.page, self.words

        def is_safe(button: Control) -> bool:
            """A prominent button may lead on too, but not from beside a price, where it may buy."""
            menu = page.is_furniture(button.node) and bool(button.name)
            acts = words.says("add decline accept marketing side_form", button.name)
            # A tile with a heading opens what it names, though it shows neither a price nor a picture.
            tile = button.role == "other" and any(line.heading for line in page.lines_in(button.node))
            # So does a feature with the badge of a paid plan.
            badge = any(words.says("plans", x) and x.isupper() for x in button.name.split())
            tile |= badge and not words.says("choose final", button.name)
            return (button.filled or menu or tile) and not acts and not page.has_price_near(button.node, sizes.BESIDE)

        links = [c for c in self._untried() if not words.says("aside", c.name) and (c.href or is_safe(c))]
        links = [c for c in links if not page.is_furniture(c.node, ("footer",))]
        return sorted(links, key=lambda c: (not c.filled, page.is_furniture(c.node)))


def _same_page(href: str, url: str) -> bool:
    target = urldefrag(href)
    return href == url or (target.url == url and not target.fragment.startswith(("/", "!")) and "#" not in url)
