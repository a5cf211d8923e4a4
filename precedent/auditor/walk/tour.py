"""One audit in the browser: a visitor who buys, one who looks around and tries to cancel, and the probes."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from typing import get_args
from urllib.parse import urljoin

from playwright.async_api import Error

from precedent.auditor.browser.camera import Camera
from precedent.auditor.browser.guard import Guard
from precedent.auditor.browser.visitor import Site, Stopped, Visitor
from precedent.auditor.detectors import detect
from precedent.auditor.detectors.disguised_ad import disguised_ad
from precedent.auditor.page.cards import Card, is_buy_control, link_shape
from precedent.auditor.page.observations import Observations, Probe, View
from precedent.auditor.page.page import Control
from precedent.auditor.walk.account import Account, no_account
from precedent.auditor.walk.cart import EmptyCart
from precedent.auditor.walk.checkout import Checkout
from precedent.auditor.walk.guide import sign_in, take_steps
from precedent.auditor.walk.journey import Journey
from precedent.auditor.walk.obstacles import look_over
from precedent.auditor.walk.probes import Prober
from precedent.auditor.walk.products import Search
from precedent.auditor.walk.shopper import Down, Shopper, Unpressed
from precedent.auditor.wording.text import address_words
from precedent.record.sightings import Coverage, Stage

_PURCHASE: tuple[Stage, ...] = ("home", "product", "cart", "checkout", "payment")
_MOST_CARDS = 9
_ODD_CARDS = 4
_MOST_PROBED_VIEWS = 8
_MOST_DEAD_CARDS = 3
_MOST_PLAN_PAGES = 2
_NOTICE_HEADINGS = 2
"""A holding page has a title, and perhaps a line under it."""
_SLOW_SECONDS = 10
"""Once so long has gone on cards that did not load, the rest of the time is kept for the account."""


class _Arrived(Exception):
    """A retraced purchase has come to the claim that it was looking for."""


def _takes_bookings(view: View) -> bool:
    """A holding page may offer a newsletter or an app, but has no button that books or buys."""
    names = [control.name for control in view.page.body(view.page.controls) if control.role == "button"]
    return any(view.words.says("checkout_or_final", name) for name in names)


class Tour:
    def __init__(
        self,
        site: Site,
        start: str,
        journey: Journey,
        seen: Observations,
        progress: Callable[[str], None],
        revisit: Sequence[tuple[Stage, str]] = (),
    ) -> None:
        self.site, self.start, self.journey, self.seen = site, start, journey, seen
        self.camera = Camera(seen)
        self.unloaded = ""
        """Why the start page gave nothing at all: no answer, an error, or a holding page."""
        self._progress, self._revisit = progress, revisit
        self._coverage: dict[Stage, Coverage] = {}
        self._probers: list[asyncio.Task[None]] = []
        self._spoilt: dict[Stage, str] = {}
        self._announced: set[Stage] = set()
        self._shoppers: list[Shopper] = []
        self._scouted = asyncio.Event()

    async def run(self) -> list[Coverage]:
        """Whatever goes wrong, the stages that were not finished come back as missed."""
        cause = "the walk ended early"
        tasks: list[asyncio.Task[None]] = []
        try:
            async with asyncio.timeout(self.journey.seconds):
                if self.journey.sign_in:
                    await sign_in(self.site, self.start, self.journey.sign_in)
                tasks = [asyncio.create_task(part) for part in (self._buy(), self._scout())]
                await asyncio.gather(*tasks)
                self._progress("Testing timers and counts")
                await asyncio.gather(*self._probers)
                # A page fails before its browser is known to be gone, so only a round trip tells.
                await self.site.browser.new_browser_cdp_session()
                cause = "the limit on tests was reached"
        except Stopped as stop:
            cause = str(stop)
        except TimeoutError:
            cause = f"the time budget of {self.journey.seconds} seconds was spent"
        except Error as error:
            cause = f"Chromium stopped during the audit ({error.message.splitlines()[0][:80]})"
            self.site.warnings.append(f"{cause}.")
        finally:
            for task in tasks + self._probers:
                task.cancel()
            await asyncio.gather(*tasks, *self._probers, return_exceptions=True)
        self.site.warnings[:0] = [shopper.completed for shopper in self._shoppers if shopper.completed]
        for probe in self.seen.probes:
            if not probe.done:
                self._spoilt[probe.view.stage] = probe.trouble or f"{cause} before a claim there was tested"
        missed = {stage: cause for stage in get_args(Stage) if stage not in self._coverage} | self._spoilt
        self._coverage |= {stage: Coverage(stage=stage, outcome="missed", reason=why) for stage, why in missed.items()}
        return [self._coverage[stage] for stage in get_args(Stage)]

    async def _arrive(self, *, buying: bool) -> Shopper:
        shopper = Shopper(await Visitor.arrive(self.site), self.seen, self._noticed, buying)
        self._shoppers.append(shopper)
        return shopper

    async def _buy(self) -> None:
        shopper = await self._arrive(buying=True)
        stopped = "the walk ended early"
        try:
            await self._purchase(shopper)
            stopped = ""
        except Stopped as stop:
            stopped = str(stop)
            views = [view for view in self.seen.views if view.buying and view.sound]
            if not views and (isinstance(stop, Down) or "did not load" in stopped):
                self.unloaded = stopped
            elif views and self._is_only_a_notice(views) and not await self._is_open_to_members(views[0]):
                books = any(map(_takes_bookings, views))
                stopped = stopped if books else f"{views[0].page.url} shows next to nothing, and leads to no shop"
                # A members' site may greet in one line, and still have a way to cancel.
                await self._scouted.wait()
                leaves = len(self.seen.leaving.steps) > 1
                self._spoilt |= dict.fromkeys(_PURCHASE if leaves else get_args(Stage), stopped)
                self.unloaded = "" if books or leaves or any(detect(self.seen)) else stopped
        finally:
            self._cover_purchase(shopper, stopped)
        await self._leave(shopper)

    def _is_only_a_notice(self, views: list[View]) -> bool:
        """Whether all that the buyer came to was a holding page, in whatever words."""
        guided = self.journey.steps or self.journey.pages or self.seen.signed_in
        walled = any(field.kind == "password" for view in views for field in view.page.fields)
        contents = {" ".join(line.text for line in view.page.body(view.page.lines) if line.heading) for view in views}
        bare = all(view.page.is_bare for view in views) and len(contents) == 1
        return bare and not self.seen.offers and not guided and not walled

    async def _is_open_to_members(self, home: View) -> bool:
        """Whether a short start page lists several things and has a working account behind it, as a journal's may."""
        if sum(bool(line.heading) for line in home.page.body(home.page.lines)) <= _NOTICE_HEADINGS:
            return False
        await self._scouted.wait()
        accounts = [view for view in self.seen.views if view.stage == "account" and view.sound]
        return any(view.page.url.partition("#")[0] == home.page.url and not view.page.is_bare for view in accounts)

    async def _leave(self, shopper: Shopper) -> None:
        """The last page is known for the last only now."""
        with suppress(Stopped):
            await self.camera.cover(shopper.visitor, shopper.view)
        await shopper.visitor.leave()

    async def _purchase(self, shopper: Shopper) -> None:
        await shopper.open(self.start, "home")
        await take_steps(shopper, self.start, self.journey.steps)
        if shopper.seen.offers or shopper.stage not in ("home", "product"):
            await self._check_out(shopper)
            return
        search, first = Search(shopper), shopper.page.url
        if given := self.journey.pages.get("product"):
            await shopper.open(first := urljoin(self.start, given), "product")
        try:
            await search.find_and_add()
        except Unpressed as stop:
            await look_over(shopper)
            if stop.is_last:
                return
            raise
        try:
            await self._check_out(shopper)
        except EmptyCart as empty:
            shopper.seen.offers.clear()
            await shopper.open(first, "home")
            try:
                await search.find_and_add()
            except Stopped:
                raise empty from None
            await self._check_out(shopper)

    async def _check_out(self, shopper: Shopper) -> None:
        for stage in ("cart", "checkout", "payment"):
            if given := self.journey.pages.get(stage):
                await shopper.open(urljoin(self.start, given), "cart" if stage == "cart" else "checkout")
        await Checkout(shopper).run()

    def _cover_purchase(self, shopper: Shopper, stopped: str) -> None:
        views = [view for view in self.seen.views if view.buying]
        # Where the walk broke off, a page with next to nothing on it may have stood in for the real one.
        seen = {
            view.stage for view in views if view.sound and not (stopped and view.page.is_bare and view.stage != "home")
        }
        seen |= {"home"} if seen else set()
        if self.seen.offers:
            seen.add("product")
        if stopped and "checkout" in seen:
            # More of it may lie beyond where the walk stopped.
            seen.remove("checkout")
        totals = [view.bill.total for view in views if view.stage == "cart"]
        empty = bool(stopped) and all(total and not total.value for total in totals)
        if empty or "cart was still empty" in stopped or any(view.stage == "cart" and not view.sound for view in views):
            seen.discard("cart")
        for stage in _PURCHASE:
            if stage in seen or (not stopped and stage in ("home", "checkout", "payment")):
                self._coverage[stage] = Coverage(stage=stage, outcome="reached")
            elif not stopped:
                self._coverage[stage] = Coverage(stage=stage, outcome="absent", reason="the purchase has no such step")
            elif stopped != "the walk ended early":
                self._coverage[stage] = Coverage(stage=stage, outcome="missed", reason=stopped)

    async def _scout(self) -> None:
        shopper = await self._arrive(buying=False)
        try:
            await shopper.open(self.start, "home")
            plans = self._plan_links(shopper)
            await self._browse(shopper)
            await self._look_at_plans(shopper, plans)
            found = await self._account(shopper)
        except Stopped as stop:
            found = no_account(str(stop))
        self._coverage |= {coverage.stage: coverage for coverage in found}
        self._scouted.set()
        await self._leave(shopper)
        await self._look_again()

    async def _look_again(self) -> None:
        known = {view.page.url for view in self.seen.views}
        if wanted := [(stage, url) for stage, url in self._revisit if url not in known]:
            async with await Visitor.arrive(self.site) as visitor:
                shopper = Shopper(visitor, self.seen, self._noticed, buying=False)
                for stage, url in wanted:
                    with suppress(Stopped):
                        await shopper.open(url, stage)

    async def _browse(self, shopper: Shopper) -> None:
        """Look at the goods. A start page shows only a few, so there one more listing is opened."""
        search, home = Search(shopper), shopper.view
        with suppress(Stopped):
            await search.find_listing()
        more = search.other_listing() if shopper.view is home else None
        await self._open_cards(shopper, search.cards(), _MOST_CARDS)
        if more and more not in {view.page.url for view in shopper.views} and shopper.lost < _SLOW_SECONDS:
            try:
                await shopper.open(more, "home")
            except Stopped:
                await shopper.open(self.start, "home")
            else:
                known = {card.title for card in home.cards}
                await self._open_cards(shopper, [c for c in search.cards() if c.title not in known], _ODD_CARDS)

    async def _open_cards(self, shopper: Shopper, cards: list[Card], most: int) -> None:
        """Of the listing in view, first those whose addresses are unlike their neighbours'."""
        listing = shopper.view
        shapes = [link_shape(card) for card in cards]
        usual = max(shapes, key=shapes.count, default="")
        odd = [card for card in cards if link_shape(card) != usual]
        dead = 0
        for card in (odd[:_ODD_CARDS] + [card for card in cards[1:] if card not in odd])[:most]:
            try:
                dead += not await self._open_card(shopper, listing, card)
            except Stopped:
                dead += card not in odd
            if dead >= _MOST_DEAD_CARDS or shopper.lost > _SLOW_SECONDS:
                break
        # A card is known for an advert only once its own page has been read.
        adverts = [hit for hit in disguised_ad(self.seen) if not self.camera.picture("disguised_ad", hit)]
        if adverts or shopper.page.modal or not shopper.view.sound:
            await shopper.open(listing.page.url if adverts else self.start, "home")
        for hit, card in product(adverts, shopper.view.cards):
            if card.text == hit.quote:
                await self.camera.retake(shopper.visitor, "disguised_ad", hit, card.node)

    async def _open_card(self, shopper: Shopper, listing: View, card: Card) -> bool:
        """False if pressing it did nothing."""
        if not (link := card.link):
            return True
        if link.href:
            await shopper.open(link.href, "product")
        elif card.title[:30] in link.name and not is_buy_control(listing.page, link, shopper.words):
            if shopper.view is not listing:
                await shopper.open(listing.page.url, "home")
            if not (same := [c for c in shopper.page.controls if c.name == link.name]):
                return True
            shopper.stage = "product"
            outcome = await shopper.press(same[0], Guard.CAREFUL)
            shopper.spent = False
            if outcome == "unchanged":
                return False
        else:
            return True
        self.seen.opened += [(listing, card, view) for view in shopper.recent]
        return True

    def _plan_links(self, shopper: Shopper) -> list[str]:
        """The pages about plans, a membership or a trial that the page in view links to, those in its menu first."""
        page, words = shopper.page, shopper.words

        def is_about_plans(link: Control) -> bool:
            said = f"{link.name} {address_words(link.href, query=False)}"
            named = words.says("plans trial" if page.is_furniture(link.node) else "trial", said)
            return named and not words.says("own account_address cancel help", said)

        links = [c for c in page.controls if c.href and c.href != page.url and shopper.may_open(c.href)]
        links = sorted(filter(is_about_plans, links), key=lambda link: not page.is_furniture(link.node, ("menu",)))
        return list(dict.fromkeys(link.href for link in links))[:_MOST_PLAN_PAGES]

    async def _look_at_plans(self, shopper: Shopper, urls: list[str]) -> None:
        """A trial may be offered far from anything that goes in a cart, and its terms one link further on."""
        words = shopper.words
        for url in urls:
            with suppress(Stopped):
                await shopper.open(url, "home")
                trials = [c for c in shopper.own_controls() if c.href and words.says("trial", c.name)]
                # For a member with a card on file, following the link may be all that it takes.
                if trials and trials[0].href != url and shopper.may_press(trials[0]) and not self.seen.signed_in:
                    await shopper.press(trials[0], Guard.CAREFUL)
                    shopper.spent = False
        if urls and (not shopper.view.sound or shopper.visitor.guard != Guard.OPEN):
            await shopper.open(self.start, "home")

    async def _account(self, shopper: Shopper) -> list[Coverage]:
        account = Account(shopper)
        if given := self.journey.pages.get("cancel") or self.journey.pages.get("account"):
            await shopper.open(urljoin(self.start, given), "account")
        elif not await account.enter() and shopper.page.url != self.start:
            await shopper.open(self.start, "home")
            await account.enter()
        return await (account.explore() if shopper.stage == "account" else account.look_around())

    async def _noticed(self, shopper: Shopper, view: View, node: int | None) -> None:
        if node is not None:
            await self.camera.shoot(shopper.visitor, view, node)
            return
        if view.stage not in self._announced:
            self._announced.add(view.stage)
            self._progress(f"Looking at the {view.stage} page")
        for url in shopper.visitor.failed_frames:
            if url in self.site.origins:
                self._spoilt[view.stage] = f"a frame did not load ({url})"
            else:
                self.site.warnings.append(f"A frame from another site did not load, and was not checked: {url}")
        known = {(probe.claim.kind, probe.claim.element) for probe in self.seen.probes}
        probes = [Probe(view, claim) for claim in view.claims if (claim.kind, claim.element) not in known]
        if not view.buying and view.stage == "product" and (modal := view.page.modal):
            # No address brings a product's dialog back, and only the buyer's way to it can be retraced.
            probes = [probe for probe in probes if not view.page.is_inside(probe.claim.node, modal)]
        if all(probe.claim.hinted for probe in probes) and len(self._probers) >= _MOST_PROBED_VIEWS // 2:
            probes = []
        self.seen.probes += probes
        if probes and len(self._probers) < _MOST_PROBED_VIEWS:
            prober = Prober(self.site, view, probes, self._retrace)
            await prober.remember(shopper.visitor)
            self._probers.append(asyncio.create_task(prober.run()))
        await self.camera.cover(shopper.visitor, view)

    async def _retrace(self, visitor: Visitor, probe: Probe) -> None:
        async def noticed(_: Shopper, view: View, node: int | None) -> None:
            if any(claim.key == probe.claim.key for claim in view.claims):
                raise _Arrived

        apart = Observations(self.seen.words, self.seen.today, self.seen.signed_in)
        with suppress(_Arrived):
            await self._purchase(Shopper(visitor, apart, noticed, buying=True))
