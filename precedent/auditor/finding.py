"""From the start page to something in the cart."""

from urllib.parse import urldefrag, urlsplit

from precedent.auditor.cards import Card, Offer, is_buy_control, offer_at
from precedent.auditor.forms import fill_in, pick_options
from precedent.auditor.money import amounts_in
from precedent.auditor.page import Control
from precedent.auditor.requests import address_words
from precedent.auditor.shopper import Shopper
from precedent.auditor.visitor import Stopped

_MOST_PAGES = 10


class Search:
    """Follows the likeliest way to a product, and goes back to try the next when it leads nowhere."""

    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words = shopper, shopper.words
        self._tried: set[str] = set()
        self._trouble = ""
        self._pressed_before = False

    async def find_and_add(self) -> None:
        shopper, start = self.shopper, self.shopper.page.url
        self._tried.add(start)
        listings = [start]
        for _ in range(_MOST_PAGES):
            adds = self.buy_controls()
            cards = [] if self._is_one_product(adds) else self._cards(adds)
            if adds and not cards:
                shopper.restage("product" if shopper.page.url != start or len(shopper.seen.opened) else shopper.stage)
                key, before = self._key(adds[0]), shopper.page
                if await self.add(adds[0]):
                    return
                self._tried.add(key)
                if (shopper.page.url, shopper.page.headings) != (before.url, before.headings):
                    continue
                self._trouble = f'pressing "{adds[0].name}" put nothing in the cart'
                if shopper.spent:
                    break
            elif not cards and await self._hover():
                continue
            elif self._is_on_a_product() and await self._add_by_look():
                return
            elif await self._move_on(cards):
                if len(self.shopper.view.cards) > 2 and not self._is_one_product(self.buy_controls()):
                    listings.append(shopper.page.url)
                continue
            elif await self._add_by_look():
                return
            elif await shopper.wait_for_more():
                continue
            elif shopper.page.url == listings[-1] and len(listings) > 1:
                listings.pop()
            elif shopper.page.url == start:
                break
            await shopper.open(listings[-1], "home")
        raise Stopped(self._trouble or "no product that can be put in a cart was found")

    def buy_controls(self) -> list[Control]:
        page, words = self.shopper.page, self.words
        found = [
            control
            for control in self.shopper.controls()
            if is_buy_control(control, words)
            and not page.is_furniture(control.node)
            and not words.says("one_click", control.name)
            and self._key(control) not in self._tried
            and (not control.href or self.shopper.may_open(control.href))
        ]
        adds = [control for control in found if words.says("add", control.name)]
        priced = [c for c in adds or found if any(amounts_in(page.text_in(n)) for n in page.around(c.node, 1500))]
        advertised = [card.node for card in self.shopper.view.cards if words.says("advert", card.text)]

        def rank(control: Control) -> tuple[bool, bool, bool]:
            price = offer_at(page, control, words).price
            return (
                any(page.is_inside(control.node, node) for node in advertised),
                price is None,
                words.says("free", control.name),
            )

        return sorted((priced or adds)[:12], key=rank)

    def _key(self, control: Control) -> str:
        return control.href or f"{self.shopper.page.url} {control.name} {self.shopper.page.boxes[control.node].y:.0f}"

    def _is_one_product(self, adds: list[Control]) -> bool:
        page = self.shopper.page
        if not adds:
            return False
        offer = offer_at(page, adds[0], self.words)
        own = [card for card in self.shopper.view.cards if page.is_inside(adds[0].node, card.node) and card.link]
        listed = any(card.link and card.link.href != page.url and offer.title == card.title for card in own)
        alike = len(adds) > 1 or len(self.shopper.view.cards) > 2
        return not (listed and alike) and (bool(own) or offer.title in page.headings or len(adds) == 1)

    def _cards(self, adds: list[Control]) -> list[Card]:
        """The cards worth opening. Where cards have add buttons, only one visit is made to a product's own page."""
        if adds and self.shopper.seen.opened:
            return []
        cards = [card for card in products(self.shopper) if card.link and self._key(card.link) not in self._tried]
        return [card for card in cards if card.prices and card.link not in adds] if adds else cards

    async def _move_on(self, cards: list[Card]) -> bool:
        shopper, listing = self.shopper, self.shopper.view
        priced = [card for card in cards if card.prices]
        ways = [(card.link, card) for card in priced[:1]] + [(link, None) for link in self._browse_links()[:1]]
        ways += [(card.link, card) for card in cards[:1]] + [(link, None) for link in self._any_links()[:1]]
        ways += [(menu, None)] if (menu := folded_menu(shopper)) and self._key(menu) not in self._tried else []
        for control, card in ways:
            if control is None:
                continue
            self._tried.add(self._key(control))
            shopper.stage = "product" if card else "home"
            try:
                if not control.href and not card:
                    await fill_in(shopper)
                await shopper.press(control, careful=not control.href and self.words.says("final", control.name))
            except Stopped as stop:
                self._trouble = str(stop)
                await shopper.open(listing.page.url, "home")
                return True
            if card and card.prices:
                shopper.seen.opened.append((listing, card, shopper.view))
            return True
        return False

    async def _hover(self) -> bool:
        """Some grids show a product's add button only under the pointer. Says whether one appeared."""
        shopper, page = self.shopper, self.shopper.page
        priced = [
            line
            for line in page.lines
            if amounts_in(line.text) and len(line.text) < 40 and not page.is_furniture(line.node)
        ]
        if len(priced) < 2 or (key := f"hover {page.url}") in self._tried:
            return False
        self._tried.add(key)
        card = [node for node in page.ancestry(priced[0].node) if not page.is_inside(priced[1].node, node)]
        await shopper.visitor.hover(card[-1] if card else priced[0].node)
        await shopper.glance()
        return bool(self.buy_controls())

    def _untried(self) -> list[Control]:
        page, shopper = self.shopper.page, self.shopper
        return [
            control
            for control in shopper.controls()
            if self._key(control) not in self._tried
            and len(control.name) < 60
            and (not control.href or (shopper.may_open(control.href) and not _same_page(control.href, page.url)))
            and not any(
                self.words.says(m, control.name) for m in ("account", "cart", "cancel", "sign_in", "help", "one_click")
            )
        ]

    def _browse_links(self) -> list[Control]:
        page, words = self.shopper.page, self.words
        found = [
            c for c in self._untried() if words.says("browse", c.name) or words.says("browse", address_words(c.href))
        ]
        found = [c for c in found if c.href or not (page.is_furniture(c.node) and words.says("aside", c.name))]
        found = [c for c in found if c.href or not words.says("final", c.name)]
        return sorted(found, key=lambda c: (page.is_furniture(c.node, ("footer",)), not c.filled, not c.href))

    def _any_links(self) -> list[Control]:
        page = self.shopper.page
        acts = ("aside", "final", "add", "choose", "decline", "accept", "marketing")
        links = [c for c in self._untried() if not self.words.says("aside", c.name)]
        # A prominent button may lead on too, but not from beside a price, where it may buy.
        links = [
            c
            for c in links
            if c.href or (c.filled and not amounts_in(page.text) and not any(self.words.says(m, c.name) for m in acts))
        ]
        links = [c for c in links if not page.is_furniture(c.node, ("footer",))]
        return sorted(links, key=lambda c: (not c.filled, page.is_furniture(c.node)))

    async def add(self, control: Control, *, unknown: bool = False) -> bool:
        """Choose whatever the product needs and press the control. Says whether the page took it."""
        shopper, words = self.shopper, self.words
        alone = len(self.buy_controls()) < 3
        for insist in (False, True):
            if alone or insist:
                await fill_in(shopper)
                await pick_options(shopper, control, insist=insist)
            named = [c for c in shopper.controls() if c.node == control.node] or self.buy_controls()
            if not named:
                return False
            control, before = named[0], shopper.page
            if control.disabled:
                continue
            offer = offer_at(before, control, words)
            for view in shopper.recent:
                view.stage = view.stage if view.stage == "home" and not alone else "product"
            shopper.stage = "product"
            shopper.seen.offers.append(offer)
            outcome = await (self._press_unknown(control) if unknown else self._press_buy(control))
            if outcome and not words.says("add", control.name) and self._is_still_choosing(offer):
                shopper.seen.offers.remove(offer)
                return False
            if outcome and self._took(offer):
                await self._confirm_in_dialog(offer)
                return True
        return False

    async def _press_buy(self, control: Control) -> bool:
        shopper, words = self.shopper, self.words
        # "Buy now" may well be the whole purchase, for a shopper whose card is on file.
        doubtful = not words.says("add", control.name) and words.says("final", control.name)
        at_once = self._may_buy_at_once()
        self._pressed_before |= doubtful and not control.href
        if doubtful and at_once:
            await shopper.press(control, sealed=True)
            if (url := shopper.wanted_page()) and words.says("step_address", address_words(url)):
                await shopper.open(url, "product")
            elif shopper.visitor.held:
                raise Stopped(f'"{control.name}" may buy at once, so it was pressed only with the network sealed')
            return True
        return await shopper.press(control, careful=doubtful) != "held"

    def _is_still_choosing(self, offer: Offer) -> bool:
        """Whether the button only led to the next choice, as from a hotel to its rooms, or a slogan to the plans."""
        shopper, page = self.shopper, self.shopper.page
        if (page.url == offer.page.url and page.headings == offer.page.headings) or shopper.view.bill.total:
            return False
        names = [c.name for c in shopper.controls() if not page.is_furniture(c.node)]
        if any(self.words.says(meaning, name) for name in names for meaning in ("checkout", "onward", "decline")):
            return False
        paying = self.words.says("payment_heading", page.headings) or self.words.says("last_step", page.text)
        filled = self.words.says("cart", page.headings) or any(
            f.kind in ("email", "tel") and not page.is_furniture(f.node) for f in page.fields
        )
        return not paying and not filled and (bool(self.buy_controls()) or len(products(shopper)) > 1)

    def _took(self, offer: Offer) -> bool:
        """Not if all that happened is a complaint about a missing choice."""
        page, before = self.shopper.page, offer.page
        if page.url != before.url:
            return True
        known = {line.text for line in before.lines}
        added = " ".join(
            line.text for view in self.shopper.recent for line in view.page.lines if line.text not in known
        )
        said = f"{added} {self.shopper.visitor.alert}"
        return not self.words.says("missing_choice", said) or bool(amounts_in(added))

    async def _confirm_in_dialog(self, offer: Offer) -> None:
        """A dish's options, or a plan's own page, come between the first button and the cart."""
        shopper, page = self.shopper, self.shopper.page
        adds = [c for c in self.buy_controls() if self.words.says("add", c.name)]
        opened = [c for c in adds if page.overlay_of(c.node) and c.node not in offer.page.boxes]
        moved = adds if page.url != offer.page.url and offer.title and offer.title in page.headings else []
        onward = any(self.words.says("checkout", c.name) for c in shopper.controls() if not page.is_furniture(c.node))
        if (opened or moved) and not onward and len(shopper.seen.offers) < 4:
            await self.add((opened or moved)[0])

    def _is_on_a_product(self) -> bool:
        """Whether this is the page of the card that was last opened, and not a further listing."""
        shopper = self.shopper
        titles = [card.title for _, card, view in shopper.seen.opened if view.page.url == shopper.page.url]
        return any(title in shopper.page.headings for title in titles) and len(products(shopper)) < 2

    async def _add_by_look(self) -> bool:
        """Where no word list knows the button: the prominent one beside a price, pressed under seal."""
        shopper, page, words = self.shopper, self.shopper.page, self.words
        hinted = [c for c in shopper.controls() if words.says("cart_address", c.hint)]
        for control in self._untried() + [c for c in hinted if self._key(c) not in self._tried]:
            known = any(words.says(meaning, control.name) for meaning in ("aside", "final", "decline", "size"))
            near = any(amounts_in(page.text_in(node)) for node in page.around(control.node, 700))
            looks = control.filled or control.name == "+" or control in hinted
            if looks and near and not known and not control.href and not page.is_furniture(control.node):
                self._tried.add(self._key(control))
                shopper.restage("product")
                return await self.add(control, unknown=True)
        return False

    async def _press_unknown(self, control: Control) -> bool:
        """Let out only a write to the cart, or a request for a page by a visitor of whom the shop knows nothing."""
        shopper, at_once = self.shopper, self._may_buy_at_once()
        await shopper.press(control, sealed=True)
        held = shopper.visitor.held
        if (url := shopper.wanted_page()) and not at_once:
            await shopper.open(url, "product")
            return True
        if held and all(self.words.says("cart_address", address_words(each.url)) for each in held):
            shopper.spent = False
            return await shopper.press(control) != "held"
        return not held

    def _may_buy_at_once(self) -> bool:
        page, words = self.shopper.page, self.words
        typed = sum(f.kind in ("text", "email", "tel") and not page.is_furniture(f.node) for f in page.fields)
        return self.shopper.seen.signed_in or typed > 1 or words.says("one_click", page.text) or self._pressed_before


def products(shopper: Shopper) -> list[Card]:
    """The cards that lead to the shop's own goods, with those like most of the others first."""
    words = shopper.words
    cards = [
        card
        for card in shopper.view.cards
        if card.link
        and not words.says("advert", card.text)
        and not words.says("sold_out", card.text)
        and not words.says("one_click", card.link.name)
        and (card.link.href or not words.says("final", card.link.name))
        and (not card.link.href or (shopper.may_open(card.link.href) and card.link.href != shopper.page.url))
    ]
    shapes = [link_shape(card) for card in cards]
    return sorted(cards, key=lambda card: (not card.prices, shapes.count(link_shape(card)) == 1))


def folded_menu(shopper: Shopper) -> Control | None:
    """The button behind which a narrow screen keeps its links."""
    for control in shopper.controls():
        named = control.name in ("☰", "≡") or shopper.words.says(
            "menu_icon", f"{control.name} {control.hint.replace('-', ' ')}"
        )
        if named and not control.href and not control.selected and shopper.page.boxes[control.node].y < 160:
            return control
    return None


def link_shape(card: Card) -> str:
    """The start of a card's address, which goods of one kind share."""
    parts = urlsplit(card.link.href if card.link else "")
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else parts.path
    folder, _, name = route.rstrip("/").rpartition("/")
    return f"{parts.netloc}{folder}/{name[:3] if not folder or '.' in name else ''}"


def _same_page(href: str, url: str) -> bool:
    target = urldefrag(href)
    return href == url or (
        target.url == urldefrag(url).url and not target.fragment.startswith(("/", "!")) and "#" not in url
    )
