"""From a filled cart to the last step of buying, where the walk stops."""

import re
from typing import Literal

from precedent.auditor.finding import folded_menu
from precedent.auditor.forms import choose, fill_in, pick_options
from precedent.auditor.lexicon import words_of
from precedent.auditor.money import amounts_in, without_amounts
from precedent.auditor.observations import View
from precedent.auditor.page import Control, Field
from precedent.auditor.requests import address_words
from precedent.auditor.shopper import Outcome, Shopper
from precedent.auditor.visitor import Stopped
from precedent.auditor.wording import is_decline, is_final

_MOST_STEPS = 18
_MOST_ICONS = 4

Way = Literal["named", "onward", "doubtful"]
"""`named` says where it leads ("Checkout"); `onward` only goes on ("Continue"); `doubtful` may be final."""


class Checkout:
    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words = shopper, shopper.words
        self._tried: set[tuple[str, str, int]] = set()
        self._opened_cart = False
        self._trouble = ""
        self._consents: list[tuple[View, Field]] = []

    async def run(self) -> None:
        """Returns on the page with the final control. Raises Stopped anywhere short of it."""
        shopper = self.shopper
        self._place()
        for _ in range(_MOST_STEPS):
            if self.words.says("bought", shopper.page.headings):
                raise Stopped("a page confirmed an order, although nothing was sent")
            if not self._opened_cart and shopper.stage in ("product", "cart") and await self._open_cart():
                continue
            if shopper.stage == "checkout" or (shopper.stage == "cart" and self._final()):
                await fill_in(shopper)
            ways = self._ways()
            if self._final() and shopper.stage != "product" and not ways:
                return await self._finish()
            if ways:
                unnamed_last = (
                    ways[0][1] == "doubtful"
                    and shopper.stage == "checkout"
                    and self._may_be_last()
                    and shopper.view.bill.total
                )
                if unnamed_last and len(ways) == 1:
                    return await self._finish()
                await self._advance(*ways[0])
            elif not await shopper.wait_for_more():
                break
        if any(field.kind == "password" for field in shopper.page.fields):
            raise Stopped("the checkout needs a sign-in, which a journey file can give")
        if shopper.visitor.failed_frames:
            raise Stopped(f"a frame did not load ({shopper.visitor.failed_frames[0]})")
        raise Stopped(self._trouble or f"no way onward was found on {shopper.page.url}")

    async def _finish(self) -> None:
        """Unfold the bill, where the last page keeps its lines behind a toggle."""
        shopper = self.shopper
        shopper.restage("payment")
        folded = [c for c in shopper.controls() if self.words.says("breakdown", c.name) and not self._is_final(c)]
        for control in [c for c in folded if not c.href and not c.selected][:2]:
            await shopper.press(control, sealed=True)

    def _place(self) -> None:
        """Settle where the last press has led, while the walk is not yet in the checkout."""
        shopper, words, page = self.shopper, self.words, self.shopper.page
        offer = shopper.seen.offers[-1].page if shopper.seen.offers else None
        heading = page.headings or address_words(page.url)
        moved = offer is None or page.url != offer.url or page.headings != offer.headings
        summed = shopper.view.bill.total is not None
        in_drawer = any(page.overlay_of(row.node) for row in shopper.view.bill.rows)
        leads_on = any(words.says("checkout", c.name) and not page.is_furniture(c.node) for c in shopper.controls())
        if moved and (words.says("cart", heading) or words.says("cart_address", address_words(page.url))):
            shopper.restage("cart")
            self._opened_cart = not page.modal or summed
        elif (in_drawer or (not moved and summed)) and (summed or leads_on):
            shopper.restage("cart")
        elif moved and not page.modal and len(shopper.view.cards) < 3 and not self._adds():
            shopper.restage("cart" if leads_on and summed and not self._has_form() else "checkout")
        elif moved and summed:
            shopper.restage("cart" if leads_on else "checkout")

    def _adds(self) -> bool:
        return any(self.words.says("add", c.name) for c in self.shopper.controls())

    def _has_form(self) -> bool:
        page = self.shopper.page
        typed = [
            f for f in page.fields if f.kind in ("text", "email", "tel", "textarea") and not page.is_furniture(f.node)
        ]
        return sum(not self.words.says("field_skip", f"{field.label} {field.hint}") for field in typed) > 1

    async def _open_cart(self) -> bool:
        shopper, words, page = self.shopper, self.words, self.shopper.page
        controls = [c for c in shopper.controls() if self._is_untried(c) and not words.says("add", c.name)]
        controls = [
            c for c in controls if not any(words.says(meaning, c.name) for meaning in ("aside", "close", "added"))
        ]
        named = [
            c
            for c in controls
            if words.says("cart", c.name) and len(words_of(c.name)) < 6 and not words.says("final", c.name)
        ]
        named += [
            c
            for c in controls
            if c.href
            and words.says("cart_address", address_words(c.href, query=False) + " " + c.href.partition("#")[2])
        ]
        named = [c for c in named if c.href != page.url and (not c.href or shopper.may_open(c.href))]
        if shopper.stage == "cart":
            # A drawer is open. The cart's own page, if it has one, may hold more.
            named = [c for c in named if c.href and page.overlay_of(c.node)]
            self._opened_cart = not named
        elif not named and not any(way == "named" for _, way in self._ways()):
            named = self._icons(controls) or [c for c in controls if c == folded_menu(shopper)]
        if not named:
            return bool(page.modal) and shopper.stage == "product" and not self._ways() and await self._close_dialog()
        control = min(named, key=lambda c: (not c.href, page.overlay_of(c.node) is None, not page.is_furniture(c.node)))
        self._mark(control)
        if await shopper.press(control) == "changed":
            self._place_cart(control, moved=shopper.page.url != page.url)
        if shopper.stage == "cart" and words.says("empty_cart", shopper.page.text) and not shopper.view.bill.parts:
            raise Stopped("the cart was still empty after adding a product")
        if shopper.stage == "product" and shopper.page.url != page.url:
            # Going back keeps a cart that lives only in the page's memory.
            await shopper.visitor.everywhere("back()")
            await shopper.look()
        return True

    def _place_cart(self, pressed: Control, moved: bool) -> None:
        """Settle whether a control that might have opened the cart did."""
        shopper, words = self.shopper, self.words
        said = f"{pressed.name} {address_words(pressed.href)} {shopper.page.headings}"
        named = words.says("cart", said) or words.says("cart_address", said)
        leads_on = any(
            words.says("checkout", c.name) for c in shopper.controls() if not shopper.page.is_furniture(c.node)
        )
        if (moved and named) or leads_on or shopper.view.bill.total or words.says("empty_cart", shopper.page.text):
            shopper.restage("cart")
            self._opened_cart = moved

    def _icons(self, controls: list[Control]) -> list[Control]:
        """Controls with no words that may open the cart: by the icon's name, then a counter, then the corner."""
        page, words = self.shopper.page, self.words
        bare = [
            c
            for c in controls
            if not words_of(without_amounts(c.name)) or re.fullmatch(r"\W*\d+ \w+\W*", without_amounts(c.name))
        ]
        bare = [c for c in bare if not c.href or self.shopper.may_open(c.href)]
        placed = [
            c
            for c in bare
            if page.is_furniture(c.node, ("menu",)) or page.overlay_of(c.node) or page.boxes[c.node].y < 120
        ]
        hinted = [
            c
            for c in bare
            if words.says("cart_address", re.sub(r"(?<=[a-z])(?=[A-Z])|[-_]", " ", c.hint))
            or "🛒" in c.name
            or "🛍" in c.name
        ]
        ranked = sorted(placed, key=lambda c: (c not in hinted, not re.search("[1-9]", c.name), -page.boxes[c.node].x))
        return (ranked or hinted)[:1] if len(self._tried) < _MOST_ICONS else []

    async def _close_dialog(self) -> bool:
        for control in self.shopper.controls():
            if self._is_untried(control) and any(self.words.says(m, control.name) for m in ("close", "keep_shopping")):
                self._mark(control)
                await self.shopper.press(control)
                return True
        return False

    def _final(self) -> Control | None:
        page = self.shopper.page
        found = [c for c in self.shopper.controls() if self._is_final(c) and not page.is_furniture(c.node)]
        return next((c for c in found if c.role != "link" or c.filled or self.words.says("final_link", c.name)), None)

    def _is_final(self, control: Control) -> bool:
        return len(control.name) <= 90 and is_final(control.name, self.words)

    def _may_be_last(self) -> bool:
        """Whether the page has the marks of a last step, on which any button may place the order."""
        page, words = self.shopper.page, self.words
        lines = [line.text for line in page.lines if not page.is_furniture(line.node)]
        step = words.find("step_of", " ".join(lines))
        if step and (numbers := [int(n) for n in step.groups() if n]):
            return numbers[0] >= numbers[1]
        if any(words.says("last_step", text) and not words.says("review_step", text) for text in lines):
            return True
        if any(words.says("review_step", line.text) and not line.heading for line in page.lines) and not words.says(
            "review_step", page.headings
        ):
            return False
        if self.shopper.stage != "checkout" and not self._has_form():
            return False
        if (
            self.shopper.view.bill.total
            and not any(not page.is_furniture(field.node) for field in page.fields)
            and not any(is_decline(c.name, words) for c in page.controls)
        ):
            return True
        paying = words.says("payment_heading", page.headings) or any(
            words.says("field_card", f.label) for f in page.fields
        )
        return paying or any(words.says("payment_method", text) for text in lines)

    def _ways(self) -> list[tuple[Control, Way]]:
        shopper, words, page = self.shopper, self.words, self.shopper.page
        final, ranked = self._final(), []
        declinable = any(is_decline(c.name, words) and not page.is_furniture(c.node) for c in shopper.controls())
        early = shopper.stage in ("product", "cart")
        for control in filter(self._is_untried, shopper.controls()):
            name, furniture = control.name, page.is_furniture(control.node)
            if len(name) > 120 or (control.href and (not shopper.may_open(control.href) or control.href == page.url)):
                continue
            way: Way = "onward"
            if self._is_final(control):
                from_cart = (
                    shopper.stage == "cart"
                    and words.says("checkout_or_final", without_amounts(name))
                    and not self._has_form()
                )
                from_form = words.says("bare_final", name) and not shopper.view.bill.total
                if (
                    not (from_cart or from_form)
                    or self._may_be_last()
                    or words.says("payment_method", page.text)
                    or words.says("one_click", page.text)
                ):
                    continue
                rank, way = 5, "doubtful"
            elif words.says("guest", name):
                rank, way = 0, "named"
            elif is_decline(name, words) and not furniture:
                if final or (
                    early and not words.says("onward", name) and not page.modal and shopper.stage == "product"
                ):
                    continue
                rank = 4 if early else 0
            elif (declinable and words.says("takes_extra", name)) or (
                words.says("aside", name) and not words.says("checkout", name)
            ):
                continue
            elif words.says("checkout", name) and (early or not furniture) and not words.says("back", name):
                rank, way = 2 if furniture else 1, "named"
                if not early and not words.says("next_step", name):
                    way = "onward"
            elif words.says("onward", name) and not furniture:
                rank = 3
            elif control.filled and not furniture and not final and shopper.stage != "product" and words_of(name):
                if words.says("add", name) or words.says("accept", name):
                    continue
                rank, way = 6, "doubtful"
            else:
                continue
            if final and not early and (control.href or control.disabled or rank > 3) and rank != 5:
                continue
            ranked.append(
                ((rank, page.overlay_of(control.node) is None, control.disabled, not control.filled), control, way)
            )
        return [(control, way) for _, control, way in sorted(ranked, key=lambda entry: entry[0])]

    async def _advance(self, control: Control, way: Way) -> None:
        shopper = self.shopper
        self._mark(control)
        if shopper.stage == "cart" and any(field.required for field in shopper.page.fields):
            await fill_in(shopper)
        stage = shopper.stage
        for remedy in ("none", "terms", "options", "consent"):
            if not await self._remedy(remedy, control):
                continue
            same = [c for c in shopper.controls() if c.name == control.name]
            control = next((c for c in same if c.node == control.node), same[0] if same else control)
            before = shopper.page
            if control.disabled:
                continue
            outcome = await self._press(control, way)
            names = {c.name for c in before.controls}
            stayed = shopper.page.url == before.url and shopper.page.headings == before.headings
            stayed &= {c.name for c in shopper.page.controls} <= names and any(
                c.name == control.name for c in shopper.page.controls
            )
            stayed &= {f.label[:4] for f in shopper.page.fields} == {f.label[:4] for f in before.fields}
            if outcome == "held":
                raise Stopped(self._why_held(control))
            if not stayed:
                if remedy == "consent":
                    shopper.seen.demanded += self._consents
                shopper.seen.steps_to_join += 1
                if stage == "product" or (stage == "cart" and shopper.page.url == before.url and way != "named"):
                    self._place()
                return
            shopper.restage(stage)
        self._trouble = f'pressing "{control.name}" on {shopper.page.url} led nowhere'

    async def _remedy(self, remedy: str, control: Control) -> bool:
        """Do one more thing that a page may be waiting for. False if there was nothing of the kind to do."""
        shopper, before = self.shopper, self.shopper.view
        if remedy == "terms":
            await fill_in(shopper, insist=True)
        elif remedy == "options" and shopper.stage == "checkout":
            chosen = len(shopper.seen.chosen)
            await pick_options(shopper, control, insist=True)
            return len(shopper.seen.chosen) > chosen
        elif remedy == "consent":
            # A server that refuses a form may send it back empty.
            await fill_in(shopper, insist=True)
            page = shopper.page
            boxes = [f for f in page.fields if f.is_tick and not f.checked and self._asks_consent(page.wording(f))]
            self._consents = [(shopper.view, field) for field in boxes]
            for field in boxes:
                await shopper.picture(field.node)
                await choose(shopper, field)
            await shopper.glance()
            return bool(boxes)
        return remedy == "none" or shopper.view is not before

    def _asks_consent(self, label: str) -> bool:
        return not amounts_in(label) and (self.words.says("marketing", label) or self.words.says("unrelated", label))

    async def _press(self, control: Control, way: Way) -> Outcome:
        shopper, words = self.shopper, self.words
        last = self._may_be_last() or (self._final() is not None and shopper.stage == "checkout")
        sealed = way == "doubtful" or (last and way != "named")
        if way == "named" and last and not words.says("next_step", control.name):
            sealed = True
        numbered = words.says("step_of", shopper.page.text)
        careful = shopper.stage == "checkout" and way == "onward" and bool(shopper.view.bill.total) and not numbered
        if words.says("takes_extra", control.name):
            shopper.seen.chosen.add(control.name)
        if shopper.stage != "product" or way == "named":
            shopper.stage = "checkout"
        outcome = await shopper.press(control, sealed=sealed, careful=careful)
        if outcome == "held" and sealed and (url := shopper.wanted_page()):
            # A plain link to a page is no order, unless its words say that it may be one.
            linked = bool(control.href) and not self._is_final(control) and not last
            if linked or words.says("step_address", address_words(url)):
                await shopper.open(url, "checkout")
                return "changed"
        return outcome

    def _why_held(self, control: Control) -> str:
        attempt = next(
            (each for each in self.shopper.visitor.held if each.kind == "document"), self.shopper.visitor.held[0]
        )
        if attempt.kind == "document" and attempt.url not in self.shopper.visitor.site.origins:
            return f'"{control.name}" leads to {attempt.url}, which is outside the site; a journey can add its origin'
        return f'"{control.name}" may place the order, so its request ({attempt.method} {attempt.url}) was not sent'

    def _is_untried(self, control: Control) -> bool:
        return self._key(control) not in self._tried

    def _mark(self, control: Control) -> None:
        self._tried.add(self._key(control))

    def _key(self, control: Control) -> tuple[str, str, int]:
        page = self.shopper.page
        place = f"{page.url} {page.headings} {[field.label[:4] for field in page.fields]} {len(self.shopper.view.bill.rows)}"
        return place, control.name, 0 if words_of(control.name) else round(page.boxes[control.node].x)
